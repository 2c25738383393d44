#pragma once

#include <optional>
#include <vector>

#include "render/shot.hpp"
#include "render/texturing.hpp"

namespace rayreel {

/// What a cutout shows in one strip, were nothing in front of it.
struct CutoutColumn {
    Slice slice;
    Light light;
    double depth = 0;
    /// The edges that it is cut to.
    int top = 0;
    int bottom = 0;
};

/// A sprite, or part of a see-through wall, across some strips.
struct Cutout {
    int first_strip = 0;
    int end_strip = 0;
    RowRange rows;
    const Surface* surface = nullptr;
    bool is_sprite = false;
    /// A sprite's column in strip 0. A wall has only the index of its first pane hit.
    CutoutColumn column;
    std::uint32_t first_hit = 0;
    /// Of a sprite under a sky. A ceiling up to this height always hides it, and a roof never.
    double foot = -kEndless;
};

/// The sprites and see-through walls in sight, in an order in which each may cover those before.
/// Holds scratch memory.
class Cutouts {
public:
    /// The arguments must outlive the use.
    void find(const Stage& stage, const Shot& shot, const Trace& trace);
    void clear() { cutouts_.clear(); }

    const std::vector<Cutout>& all() const { return cutouts_; }
    CutoutColumn column(const Cutout& cutout, int strip) const;

    /// Edges between which nothing hides a column, and how many rays of its strip they hold for.
    struct Opening {
        int top = 0;
        int bottom = 0;
        int rays = 0;
    };

    /// A column may show through several, such as over a roof and through a window.
    Opening opening(const Cutout& cutout, const CutoutColumn& column, int strip, int which) const;

private:
    void find_prop(const Prop& prop);
    /// `shift` moves it to the right, in map units.
    void find_sprite(const Surface& surface, const SpritePose& pose, double shift = 0);
    void add_panes(int first_strip, int end_strip, double beyond);
    int middle_ray(int strip) const { return strip * samples_ + samples_ / 2; }

    const Stage* stage_ = nullptr;
    const WorldState* state_ = nullptr;
    const Trace* trace_ = nullptr;
    int samples_ = 1;
    std::vector<Cutout> sprites_;
    std::vector<Cutout> cutouts_;
    /// For each strip: the greatest depth that shows, and where its pane hits that are left end.
    std::vector<double> reaches_;
    std::vector<std::uint32_t> panes_left_;
    /// Indices into the trace's panes, cutout after cutout.
    std::vector<std::uint32_t> hits_;
};

}  // namespace rayreel
