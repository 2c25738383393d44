#pragma once

#include <vector>

#include "mapfile/tiled/tiled_layers.hpp"
#include "mapfile/tiled/tilesets.hpp"

namespace rayreel {

/// An object of a Tiled map, with what its template gives it. Each function throws an InputError.
class TiledObject {
public:
    /// `cell` is the size of a cell in pixels, and `folder` is the map's.
    TiledObject(const Json& own, const TiledLayer& layer, Vec2 cell, const Path& folder,
                TiledFiles& files);

    const Json& json() const { return whole_.is_null() ? own_ : whole_; }
    bool is_closed() const { return !json().contains("polyline"); }
    /// In cells. None for shapes that are no walls.
    std::vector<Vec2> corners() const;
    /// Its custom properties that are an area's fields.
    Json area_fields() const;
    /// Null unless it is a tile object.
    const Tile* tile(Tilesets& tilesets) const;

    // These take the object's tile, or null.

    bool is_start(const Tile* tile) const;
    /// In pixels.
    Vec2 size(const Tile* tile) const;
    /// In cells: its middle, but for a tall tile the middle of the lowest cell that it covers.
    Vec2 position(const Tile* tile) const;

private:
    /// From pixels in the object's own frame to the map's cells.
    Vec2 placed(Vec2 point) const;

    const Json& own_;
    Vec2 offset_;
    Vec2 cell_;
    Path folder_;
    /// These stay empty without a template.
    const Json* template_ = nullptr;
    Path template_folder_;
    Json whole_;
};

}  // namespace rayreel
