#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/map.hpp"
#include "world/sight.hpp"

namespace rayreel {

/// A boundary or a linedef that some rays of a fan pass.
struct SeenLine {
    LinePlane plane;
    Rays rays;
    double favour = 1;
    /// Of a boundary.
    AreaId front = 0;
    AreaId back = 0;
    /// Null for a boundary.
    const Linedef* linedef = nullptr;
    /// Where its texture's left edge lies.
    Vec2 anchor;
    /// Null where the areas give the textures.
    const Side* side = nullptr;
};

struct Crossing {
    double depth = 0;
    /// An index into `Crossings::lines`.
    std::uint32_t line = 0;
};

/// The lines that each ray of a fan passes before its sight ends. Holds scratch memory.
class Crossings {
public:
    /// `walls` holds the depth at which each ray ends, and `eye` is in map units. `map` and `fan`
    /// must outlive the use.
    void find(const Map& map, const WorldState& state, const RayFan& fan, double eye,
              const std::vector<double>& walls);

    const std::vector<SeenLine>& lines() const { return lines_; }
    AreaId start_of(int ray) const;
    /// The depth past which no wall or plane shows.
    double reach_of(int ray) const { return reaches_[ray]; }
    bool is_empty() const { return lines_.empty(); }

    /// From the nearest. Rays are asked for in order, and the result is valid until the next.
    std::span<const Crossing> along(int ray);
    /// Where the rays after `ray`, up to `end`, stop passing the `crossings` that it does.
    int steady_end(int ray, int end, std::span<const Crossing> crossings) const;

private:
    void add_boundary(const Boundary& boundary, Rays rays, const Sight& sight,
                      const WorldState& state);
    void add_linedef(const Linedef& linedef, Rays rays, const Sight& sight);
    /// Shortens the sight of the last line's rays, given that it is opaque up to `top`.
    void hide_behind_last(double top);
    void order_ties(int ray, std::span<Crossing> crossings) const;

    const Map* map_ = nullptr;
    const RayFan* fan_ = nullptr;
    double eye_ = 0;
    Interval ceilings_;
    AreaId start_ = 0;
    bool is_eye_on_a_line_ = false;
    /// Lines nearer than this are those that the eye is on.
    double least_depth_ = 0;
    std::vector<double> reaches_;
    /// By first ray.
    std::vector<SeenLine> lines_;
    std::uint32_t next_line_ = 0;
    std::vector<Crossing> active_;
};

}  // namespace rayreel
