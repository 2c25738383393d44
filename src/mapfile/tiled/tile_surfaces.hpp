#pragma once

#include <map>
#include <vector>

#include "mapfile/map_builder.hpp"
#include "mapfile/tiled/tilesets.hpp"

namespace rayreel {

/// A tile as it is drawn on a picture.
struct Stamp {
    const Tile* tile = nullptr;
    /// The bits of its global id that flip it.
    std::uint32_t flips = 0;
    /// What it covers, in the picture's pixels.
    Box box;
    /// Multiplies its colour and its opacity.
    Rgb tint;

    auto key() const {
        return std::tuple(tile, flips, box.x, box.y, box.width, box.height, tint.bits);
    }
    friend bool operator<(const Stamp& a, const Stamp& b) { return a.key() < b.key(); }
};

/// Tiles drawn over each other, the lowest first.
struct Collage {
    int width = 0;
    int height = 0;
    Texture::Use use = Texture::Use::kSurface;
    std::vector<Stamp> stamps;

    auto key() const { return std::tie(width, height, use, stamps); }
    friend bool operator<(const Collage& a, const Collage& b) { return a.key() < b.key(); }
};

/// Makes one surface for each distinct collage.
class TileSurfaces {
public:
    /// `background` shows where the tiles of a wall or a plane are transparent. With none, their
    /// mean colour does.
    TileSurfaces(MapBuilder& builder, std::optional<Rgb> background)
        : builder_(builder), background_(background) {}

    /// It covers one cell. Throws an InputError past the limit.
    SurfaceId id_of(const Collage& collage);

private:
    using Frames = std::vector<const Tile::Frame*>;

    std::shared_ptr<const Texture> draw(const Collage& collage, const Frames& frames);
    void spend(std::int64_t texels);

    MapBuilder& builder_;
    std::optional<Rgb> background_;
    std::map<Collage, SurfaceId> ids_;
    std::int64_t texels_ = 0;
};

}  // namespace rayreel
