<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="room" tests="1" failures="1">
    <testcase classname="room" name="frame 0"><failure message="100 pixels differ from golden/room/frame_00000.png, by up to 151 at (4, 4)"/></testcase>
  </testsuite>
</testsuites>
<!-- rayreel:7ef3c926947dd4dd -->
