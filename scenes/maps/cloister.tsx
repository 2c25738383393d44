<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cloister" tilewidth="64" tileheight="64" tilecount="15" columns="0">
 <tile id="0">
  <image width="64" height="64" source="../textures/sandstone.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="../textures/brick.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../textures/ivy.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="64" source="../textures/flagstones.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="ceiling" value="sky"/>
   <property name="light" type="float" value="2"/>
   <property name="ceilingHeight" type="float" value="1.6"/>
  </properties>
  <image width="64" height="64" source="../textures/cobbles.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="ceiling" value="sky"/>
   <property name="light" type="float" value="2"/>
   <property name="ceilingHeight" type="float" value="1.6"/>
   <property name="floorHeight" type="float" value="-0.08"/>
   <property name="wall" type="file" value="../textures/stone.png"/>
  </properties>
  <image width="64" height="64" source="../textures/water.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="ceilingHeight" type="float" value="1.25"/>
   <property name="wall" type="file" value="../textures/brick.png"/>
   <property name="light" type="float" value="1.8"/>
  </properties>
  <image width="64" height="64" source="../textures/planks.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="door" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="../textures/door.png"/>
 </tile>
 <tile id="8">
  <image width="64" height="64" source="../textures/tiles.png"/>
 </tile>
 <tile id="9">
  <image width="24" height="64" source="../textures/cypress.png"/>
 </tile>
 <tile id="10">
  <image width="64" height="64" source="../textures/barrel.png"/>
 </tile>
 <tile id="11">
  <image width="32" height="64" source="../textures/torch0.png"/>
  <animation>
   <frame tileid="11" duration="100"/>
   <frame tileid="12" duration="150"/>
   <frame tileid="13" duration="100"/>
   <frame tileid="14" duration="150"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="32" height="64" source="../textures/torch1.png"/>
 </tile>
 <tile id="13">
  <image width="32" height="64" source="../textures/torch2.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="64" source="../textures/torch3.png"/>
 </tile>
</tileset>
