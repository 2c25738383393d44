#include "render/tracer.hpp"

#include <algorithm>

namespace rayreel {
namespace {

/// The rows of a stretch that show nothing yet, and where their rays have got to.
struct Window {
    /// Indices into the trace's edges.
    std::uint32_t tops;
    std::uint32_t bottoms;
    const Section* here;
    /// How high the last sky was. A roof lies at least there.
    double sky;
    /// Whether the rays pass above the ceiling of `here`, and the depths at which they came in.
    bool is_over = false;
    std::uint32_t entries = 0;
    bool is_shut = false;

    double roof_of(const Section& section) const { return at_least(section.lintel, sky); }
};

RAYREEL_VECTORISED void find_depths(const RayFan& fan, const SeenLine& line, int first, int lanes,
                                    double* __restrict depths) {
    for (int i = 0; i < lanes; ++i)
        depths[i] = line.plane.depth_along(fan.ray(first + i)) * line.favour;
}

RAYREEL_VECTORISED void find_units(const Projection& view, const double* depths, int lanes,
                                   double* __restrict units) {
    for (int i = 0; i < lanes; ++i) units[i] = view.unit(depths[i]);
}

/// Whether some of a window lies above an edge, and whether some lies below.
struct Parting {
    int above = 0;
    int below = 0;
};

RAYREEL_VECTORISED Parting part_window(const Projection& projection, double height,
                                       const double* units, const int* tops, const int* bottoms,
                                       int lanes, int* __restrict edges) {
    const Projection view = projection;
    Parting parting;
    for (int i = 0; i < lanes; ++i) {
        edges[i] = bounded(view.edge(height, units[i]), tops[i], bottoms[i]);
        parting.above |= edges[i] - tops[i];
        parting.below |= bottoms[i] - edges[i];
    }
    return parting;
}

/// Walks a stretch of rays through its crossings. Each line takes rows off the top and the bottom
/// of a window, and a roof under the sky splits the window in two.
class StretchWalker {
public:
    StretchWalker(const Hits& hits, Crossings& crossings, Patches& patches,
                  Tracer::Scratch& scratch, Trace& trace)
        : hits_(hits),
          crossings_(crossings),
          patches_(patches),
          scratch_(scratch),
          trace_(trace),
          view_(trace.projection) {}

    void walk_all(bool is_open_above) {
        is_open_above_ = is_open_above;
        for (int first = 0; first < trace_.fan.count; first += stretch_.count) {
            along_ = crossings_.along(first);
            const int end = crossings_.steady_end(first, end_of_face(first), along_);
            stretch_ = {first, end - first, static_cast<std::uint32_t>(trace_.layers.size())};
            lanes_ = stretch_.lanes();
            const Section& start = patches_.section(crossings_.start_of(first));
            // Spare lanes have a window of no height.
            Window window{new_edges(), new_edges(), &start, start.ceiling};
            std::fill_n(&trace_.edges[window.tops], 2 * lanes_, 0);
            std::fill_n(&trace_.edges[window.bottoms], stretch_.count, view_.rows * kWholeRow);
            window.is_over = is_open_above && !start.is_unroofed && view_.eye > start.lintel;
            window.entries = new_depths();
            std::fill_n(&trace_.depths[window.entries], lanes_, 0);
            walk(0, window);
            stretch_.end_layer = trace_.layers.size();
            trace_.layers.push_back({0, window.bottoms});
            trace_.stretches.push_back(stretch_);
            list_panes();
        }
    }

private:
    int end_of_face(int first) {
        const std::vector<std::uint32_t>& faces = hits_.face_of_ray;
        if (first < face_end_) return std::min(face_end_, first + Stretch::kLongest);
        face_ = hits_.faces[faces[first]];
        wall_slot_ = {};
        for (face_end_ = first + 1; face_end_ < trace_.fan.count; ++face_end_) {
            if (faces[face_end_] != faces[face_end_ - 1] && hits_.faces[faces[face_end_]] != face_)
                break;
        }
        return end_of_face(first);
    }

    std::uint32_t new_edges() {
        if (trace_.edges.size() < edges_used_ + lanes_)
            trace_.edges.resize(2 * (edges_used_ + lanes_));
        return std::exchange(edges_used_, edges_used_ + lanes_);
    }

    std::uint32_t new_depths() {
        if (trace_.depths.size() < depths_used_ + lanes_)
            trace_.depths.resize(2 * (depths_used_ + lanes_));
        return std::exchange(depths_used_, depths_used_ + lanes_);
    }

    void move_to(std::uint32_t depths) {
        depths_ = depths;
        find_units(view_, &trace_.depths[depths], lanes_, units_.data());
    }

    /// Layers from the top go straight to their place, and those from the bottom wait on a stack.
    void walk(std::size_t next, Window window) {
        const std::size_t waiting = scratch_.lower.size();
        for (; next < along_.size() && !window.is_shut; ++next) cross(next, window);
        if (!window.is_shut) {
            const std::uint32_t depths = new_depths();
            std::fill_n(&trace_.depths[depths + lanes_ - Stretch::kLanes], Stretch::kLanes, 1);
            std::copy_n(&hits_.depths[stretch_.first], stretch_.count, &trace_.depths[depths]);
            move_to(depths);
            // What was left out as hidden hides the sprites beyond it.
            if (!crossings_.is_empty()) {
                depths_ = new_depths();
                for (int i = 0; i < lanes_; ++i)
                    trace_.depths[depths_ + i] =
                        crossings_.reach_of(stretch_.first + at_most(i, stretch_.count - 1));
            }
            fill_planes(window);
            depths_ = depths;
        }
        if (!window.is_shut) {
            const bool has_wall = face_.surface != kNoWall;
            trace_.layers.push_back(
                {has_wall ? patches_.wall(wall_slot_, face_, *window.here) : Patches::kSky,
                 window.tops, depths_});
        }
        for (; scratch_.lower.size() > waiting; scratch_.lower.pop_back())
            trace_.layers.push_back(scratch_.lower.back());
    }

    /// Gives the rows of `window` that lie above or below `height` to the caller, if there are any.
    /// Returns their tops.
    std::optional<std::uint32_t> take(Window& window, double height, bool takes_above) {
        if (window.is_shut) return std::nullopt;
        const std::uint32_t edges = new_edges();
        int* const all = trace_.edges.data();
        const auto [above, below] = part_window(view_, height, units_.data(), all + window.tops,
                                                all + window.bottoms, lanes_, all + edges);
        if ((takes_above ? above : below) == 0) {
            edges_used_ = edges;
            return std::nullopt;
        }
        window.is_shut = (takes_above ? below : above) == 0;
        return takes_above ? std::exchange(window.tops, edges) : window.bottoms = edges;
    }

    /// `patch` is asked for only if it shows.
    template <class Patch>
    void fill_down(Window& window, double height, const Patch& patch) {
        if (const auto tops = take(window, height, true))
            trace_.layers.push_back({patch(), *tops, depths_});
    }

    template <class Patch>
    void fill_up(Window& window, double height, const Patch& patch) {
        if (const auto tops = take(window, height, false))
            scratch_.lower.push_back({patch(), *tops, depths_});
    }

    void fill_planes(Window& window) {
        const Section& here = *window.here;
        if (!window.is_over) {
            if (!here.is_unroofed)
                fill_down(window, here.ceiling, [&] { return here.ceiling_patch; });
            fill_up(window, here.floor, [&] { return here.floor_patch; });
        } else if (const auto tops = take(window, window.roof_of(here), false)) {
            scratch_.lower.push_back(
                {patches_.roof(here, window.roof_of(here)), *tops, window.entries});
        }
    }

    void cross(std::size_t index, Window& window) {
        const SeenLine& line = crossings_.lines()[along_[index].line];
        Tracer::LineSlots& slots = scratch_.slots[along_[index].line];
        const std::uint32_t depths = new_depths();
        find_depths(trace_.fan, line, stretch_.first, lanes_, &trace_.depths[depths]);
        move_to(depths);
        if (line.linedef != nullptr) return pass_linedef(line, slots[0], window);

        // The line knows best, should an outline be unclosed.
        const Section& front = patches_.section(line.front);
        const Section& back = patches_.section(line.back);
        if (line.side != nullptr || (front.area->is_solid && !is_open_above_))
            return cross_side(line, slots, front, back, window);
        window.here = &front;
        fill_planes(window);
        if (front.area->is_sky) window.sky = front.ceiling;
        const double ground_before = window.is_over ? window.roof_of(front) : front.floor;
        window.here = &back;
        window.entries = depths;
        window.is_over = window.is_over && !back.is_unroofed;
        double ground = window.is_over ? window.roof_of(back) : back.floor;
        if (back.area->is_solid && !front.area->is_solid) ground = at_least(ground, front.ceiling);
        if (ground > ground_before)
            fill_up(window, ground, [&] {
                return patches_.lower_step(slots[0], line.plane.normal, front, back, ground);
            });
        if (back.is_unroofed || window.is_over) return;

        const double top = front.is_unroofed ? window.roof_of(back) : front.ceiling;
        if (const auto tops = front.is_unroofed ? take(window, top, true) : std::nullopt) {
            walk(index + 1, {*tops, window.tops, &back, window.sky, true, depths});
            move_to(depths);
        }
        if (back.ceiling < top)
            fill_down(window, back.ceiling, [&] {
                return patches_.upper_step(slots[1], line.plane.normal, front, back, top);
            });
    }

    /// Here walls end every ray, so a sky comes down to its own height where it meets one.
    void cross_side(const SeenLine& line, Tracer::LineSlots& slots, const Section& front,
                    const Section& back, Window& window) {
        window.here = &front;
        if (!front.area->is_solid) fill_planes(window);
        window.here = &back;
        if (front.area->is_solid) return;
        const auto faced = [&](int slot, const Facing& facing, Interval extent) {
            return [&, slot, extent] {
                return patches_.faced(slots[slot], line, facing, front, back, extent);
            };
        };
        const auto& [upper, middle, lower, shift] = *line.side;
        if (front.area->is_sky && !back.area->is_sky)
            fill_down(window, front.ceiling, [] { return Patches::kSky; });
        const double ground = back.area->is_solid ? front.ceiling : back.floor;
        if (ground > front.floor && lower.surface != kNoWall)
            fill_up(window, ground, faced(0, lower, {front.floor, ground}));
        if (back.area->is_solid) {
            if (!window.is_shut) trace_.layers.push_back({Patches::kSky, window.tops, depths_});
            window.is_shut = true;
            return;
        }
        if (back.ceiling < front.ceiling && upper.surface != kNoWall &&
            !(front.area->is_sky && back.area->is_sky))
            fill_down(window, back.ceiling, faced(1, upper, {back.ceiling, front.ceiling}));
        if (middle.surface != kNoWall && !window.is_shut) {
            const Interval gap{at_least(front.floor, back.floor),
                               at_most(front.ceiling, back.ceiling)};
            scratch_.panes.push_back({faced(2, middle, gap)(), 0, depths_});
        }
    }

    void pass_linedef(const SeenLine& line, Patches::Slot& slot, Window& window) {
        const Section& here = *window.here;
        if (window.is_over || here.area->is_solid) return;
        const auto patch = [&] {
            return patches_.wall(slot, {line.plane.normal, line.anchor, line.linedef->surface},
                                 here);
        };
        if (line.linedef->is_see_through) return scratch_.panes.push_back({patch(), 0, depths_});
        fill_planes(window);
        fill_up(window, here.ceiling, patch);
    }

    void list_panes() {
        std::vector<Layer>& panes = scratch_.panes;
        // Several windows may have come upon one.
        std::ranges::sort(panes, {}, [&](const Layer& pane) {
            return std::pair(trace_.depths[pane.depths], pane.patch);
        });
        panes.erase(std::ranges::unique(panes, {}, &Layer::patch).begin(), panes.end());
        std::uint32_t* const ends = &trace_.first_panes[stretch_.first + 1];
        std::fill_n(ends, stretch_.count, trace_.panes.size());
        for (int i = 0; i < stretch_.count && !panes.empty(); ++i) {
            for (const Layer& pane : panes)
                trace_.panes.push_back({pane.patch, trace_.depths[pane.depths + i]});
            ends[i] = trace_.panes.size();
        }
        panes.clear();
    }

    const Hits& hits_;
    Crossings& crossings_;
    Patches& patches_;
    Tracer::Scratch& scratch_;
    Trace& trace_;
    const Projection& view_;

    bool is_open_above_ = false;
    Face face_;
    int face_end_ = 0;
    Patches::Slot wall_slot_;
    Stretch stretch_;
    int lanes_ = 0;
    std::span<const Crossing> along_;
    std::uint32_t edges_used_ = 0;
    std::uint32_t depths_used_ = 0;
    /// Of the line that the walk has got to.
    std::uint32_t depths_ = 0;
    std::array<double, Stretch::kLongest> units_{};
};

}  // namespace

Trace& Tracer::trace(const Stage& stage, const Shot& shot, const RayFan& fan,
                     const Projection& projection) {
    const Map& map = *stage.map;
    trace_.fan = fan;
    trace_.projection = projection;
    trace_.lighting = Lighting(stage, shot.shading);
    trace_.stretches.clear();
    trace_.layers.clear();
    trace_.bands.clear();
    trace_.panes.clear();
    trace_.first_panes.resize(fan.count + 1);
    // Under a sky, walls end no ray, and are among the crossings.
    map.is_open_above() ? hits_.reset(fan.count) : map.cast(fan, hits_);
    crossings_.find(map, shot.world, trace_.fan, shot.camera.z, hits_.depths);
    patches_.start(stage, shot.world, trace_);
    scratch_.slots.assign(crossings_.lines().size(), {});
    StretchWalker(hits_, crossings_, patches_, scratch_, trace_).walk_all(map.is_open_above());
    return trace_;
}

}  // namespace rayreel
