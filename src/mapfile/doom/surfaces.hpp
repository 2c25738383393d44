#pragma once

#include "mapfile/doom/cycles.hpp"
#include "mapfile/doom/wall_textures.hpp"
#include "mapfile/map_builder.hpp"

namespace rayreel::doom {

/// Makes surfaces of flats and wall textures, decoding each when it is first asked for.
class Surfaces {
public:
    enum class Kind { kFlat, kWall, kGrate };

    Surfaces(Wads wads, Painter& painter, MapBuilder& builder);

    /// Throws an InputError if it is missing or damaged.
    SurfaceId id_of(Kind kind, const std::string& name);
    /// The same, without adding it.
    Surface surface_of(Kind kind, std::string_view name);
    bool has(Kind kind, std::string_view name) const;
    /// Whether a texture is the one that heads a game's list, and is never drawn.
    bool is_dummy(std::string_view name) const;

private:
    using Key = std::pair<Kind, std::string>;

    std::shared_ptr<const Texture> picture(Kind kind, std::string_view name);

    Wads wads_;
    Painter& painter_;
    MapBuilder& builder_;
    WallTextures walls_;
    Cycles flat_cycles_;
    Cycles wall_cycles_;
    std::map<Key, SurfaceId> ids_;
    std::map<Key, std::shared_ptr<const Texture>> pictures_;
};

}  // namespace rayreel::doom
