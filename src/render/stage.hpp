#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/rgb.hpp"
#include "image/image.hpp"
#include "render/shot.hpp"
#include "render/viewport.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Rises with every change to the pixels of an unchanged scene. CHANGELOG.md explains each one.
constexpr int kRendererRevision = 2;

/// The camera's way through the whole scene, for the map view.
class MapTrail {
public:
    MapTrail() : MapTrail(std::vector<Vec2>()) {}
    explicit MapTrail(std::vector<Vec2> points);

    const std::vector<Vec2>& points() const { return *points_; }
    std::uint64_t digest() const { return digest_; }

private:
    std::shared_ptr<const std::vector<Vec2>> points_;
    std::uint64_t digest_ = 0;
};

enum class Falloff { kLinear, kExponential, kDoom };
constexpr std::array<std::string_view, 3> kFalloffNames{"linear", "exponential", "doom"};

/// A colour, or a panorama.
struct Sky {
    Surface surface;
    /// How often it goes round.
    double repeat = 1;
    /// The share of its height that lies above the horizon.
    double horizon = 1;
    /// How much taller it is drawn than its proportions say.
    double stretch = 1;
    /// Otherwise its last row goes on below it.
    bool repeats_below = false;
};

/// All that the frames of a scene have in common. With a Shot, it settles every pixel.
struct Stage {
    std::shared_ptr<const Map> map;
    Viewport viewport;
    Rgb tint;
    Rgb fog;
    Surface ceiling;
    Surface floor;
    bool fog_planes = false;
    /// One for each sprite of a Shot, of cutouts.
    std::vector<Surface> sprites;
    MapTrail trail;
    Sky sky;
    Falloff falloff = Falloff::kLinear;
    bool blends_edges = true;
    /// Whether a texture with no size of its own is as wide as its proportions say.
    bool keeps_proportions = false;
    /// How much taller than wide the texels of sprites and of the sky are drawn.
    double stretch = 1;

    Rgb colour_of(const Surface& surface) const { return surface.colour.value_or(tint); }

    const Surface& floor_of(const Area& area) const {
        return area.floor == kNoWall ? floor : map->surfaces()[area.floor];
    }
    const Surface& ceiling_of(const Area& area) const {
        return area.ceiling == kNoWall ? ceiling : map->surfaces()[area.ceiling];
    }
    /// Gray if everything on the stage is, and else RGB.
    ImageFormat format() const;

    /// Quick, since its large parts are hashed when they are made.
    std::uint64_t digest() const;
};

/// Stands for all that the pixels of a frame depend on.
std::uint64_t frame_digest(std::uint64_t stage_digest, int frame, const Shot& shot);

}  // namespace rayreel
