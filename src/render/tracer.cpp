#include "render/tracer.hpp"

#include <algorithm>

#include "base/maths.hpp"

namespace rayreel {
namespace {

/// The rows of a column that show nothing yet, and where their rays have got to.
struct Window {
    int top;
    int bottom;
    const Section* here;
    /// How high the last sky was. A roof lies at least there.
    double sky;
    /// Whether the rays pass above the ceiling of `here`.
    bool is_over = false;
    /// The depth at which they came in.
    double entry = 0;

    double roof_of(const Section& section) const { return at_least(section.lintel, sky); }
};

/// Walks one ray after another through its crossings. Each line takes rows off the top and the
/// bottom of a window, and a roof under the sky splits the window in two.
class ColumnWalker {
public:
    ColumnWalker(const Hits& hits, Crossings& crossings, Patches& patches, Tracer::LineSlots* slots,
                 Trace& trace)
        : hits_(hits),
          crossings_(crossings),
          patches_(patches),
          slots_(slots),
          trace_(trace),
          view_(trace.projection) {}

    void walk_all(bool is_open_above) {
        const bool is_plain = crossings_.is_plain();
        const Section* start = &patches_.section(crossings_.start_of(0));
        for (int ray = 0; ray < trace_.fan.count; ++ray) {
            if (!is_plain) {
                start = &patches_.section(crossings_.start_of(ray));
                along_ = crossings_.along(ray);
            }
            if (std::exchange(face_, hits_.face_of_ray[ray]) != face_) wall_slot_ = {};
            wall_depth_ = hits_.depths[ray];
            reach_ = is_plain ? wall_depth_ : crossings_.reach_of(ray);
            Window window{0, view_.rows * kWholeRow, start, start->ceiling};
            window.is_over = is_open_above && !start->is_unroofed && view_.eye > start->lintel;
            walk(0, window);
            *out_++ = {view_.rows * kWholeRow};
            trace_.first_bands[ray + 1] = out_ - trace_.bands.data();
            if (!is_plain) order_panes(trace_.first_panes[ray]);
            trace_.first_panes[ray + 1] = trace_.panes.size();
        }
    }

private:
    /// Bands from the top go straight to their place, and those from the bottom wait on a stack.
    [[gnu::always_inline]] void walk(std::size_t next, Window window) {
        make_room();
        const std::size_t waiting = lower_count_;
        for (; next < along_.size() && window.top < window.bottom; ++next) cross(next, window);
        if (window.top < window.bottom) {
            fill_planes(window, reach_, view_.unit(wall_depth_));
            if (window.top < window.bottom) {
                const std::uint32_t patch =
                    face_ == 0 ? Patches::kSky
                               : patches_.wall(wall_slot_, hits_.faces[face_], *window.here);
                *out_++ = {window.top, patch, wall_depth_};
            }
        }
        while (lower_count_ > waiting) *out_++ = lower_[--lower_count_];
    }

    [[gnu::noinline]] void walk_above(std::size_t next, const Window& window) {
        walk(next, window);
        make_room();
    }

    void make_room() {
        const std::size_t most = lower_count_ + 4 * along_.size() + 4;
        if (out_ + most <= room_end_ && most <= lower_.size()) return;
        const std::size_t used = out_ - trace_.bands.data();
        trace_.bands.resize(std::max(trace_.bands.size(), 2 * (used + most)));
        lower_.resize(std::max(lower_.size(), 2 * most));
        out_ = trace_.bands.data() + used;
        room_end_ = trace_.bands.data() + trace_.bands.size();
    }

    /// `patch` is asked for only if it shows.
    template <class Patch>
    [[gnu::always_inline]] void fill_down(Window& window, int edge, double depth,
                                          const Patch& patch) {
        if (edge <= window.top || window.top == window.bottom) return;
        *out_++ = {window.top, patch(), depth};
        window.top = at_most(edge, window.bottom);
    }

    template <class Patch>
    [[gnu::always_inline]] void fill_up(Window& window, int edge, double depth,
                                        const Patch& patch) {
        if (edge >= window.bottom || window.top == window.bottom) return;
        window.bottom = at_least(edge, window.top);
        lower_[lower_count_++] = {window.bottom, patch(), depth};
    }

    [[gnu::always_inline]] void fill_planes(Window& window, double depth, double unit) {
        const Section& here = *window.here;
        if (window.is_over) {
            const double roof = window.roof_of(here);
            return fill_up(window, view_.edge(roof, unit), window.entry,
                           [&] { return patches_.roof(here, roof); });
        }
        if (!here.is_unroofed)
            fill_down(window, view_.edge(here.ceiling, unit), depth,
                      [&] { return here.ceiling_patch; });
        fill_up(window, view_.edge(here.floor, unit), depth, [&] { return here.floor_patch; });
    }

    [[gnu::always_inline]] void cross(std::size_t index, Window& window) {
        const double depth = along_[index].depth;
        const SeenLine& line = crossings_.lines()[along_[index].line];
        Tracer::LineSlots& slots = slots_[along_[index].line];
        const double unit = view_.unit(depth);
        if (line.linedef != nullptr) return pass_linedef(line, slots[0], depth, unit, window);

        // The line knows best, should an outline be unclosed.
        const Section& front = patches_.section(line.front);
        const Section& back = patches_.section(line.back);
        window.here = &front;
        fill_planes(window, depth, unit);
        if (front.area->is_sky) window.sky = front.ceiling;
        window.here = &back;
        window.entry = depth;
        window.is_over = window.is_over && !back.is_unroofed;
        double ground = window.is_over ? window.roof_of(back) : back.floor;
        if (back.area->is_solid && !front.area->is_solid) ground = at_least(ground, front.ceiling);
        fill_up(window, view_.edge(ground, unit), depth, [&] {
            return patches_.lower_step(slots[0], line.plane.normal, front, back, ground);
        });
        if (back.is_unroofed || window.is_over) return;

        const double top = front.is_unroofed ? window.roof_of(back) : front.ceiling;
        if (const int roof = at_most(view_.edge(top, unit), window.bottom);
            front.is_unroofed && roof > window.top) {
            walk_above(index + 1,
                       {std::exchange(window.top, roof), roof, &back, window.sky, true, depth});
        }
        fill_down(window, view_.edge(back.ceiling, unit), depth, [&] {
            return patches_.upper_step(slots[1], line.plane.normal, front, back, top);
        });
    }

    void pass_linedef(const SeenLine& line, Patches::Slot& slot, double depth, double unit,
                      Window& window) {
        const Section& here = *window.here;
        if (window.is_over || here.area->is_solid) return;
        const auto patch = [&] {
            return patches_.wall(slot, {line.plane.normal, line.anchor, line.linedef->surface},
                                 here);
        };
        if (line.linedef->is_see_through) return trace_.panes.push_back({patch(), depth});
        fill_planes(window, depth, unit);
        fill_up(window, view_.edge(here.ceiling, unit), depth, patch);
    }

    /// Several windows may have come upon one pane.
    void order_panes(std::size_t first) {
        std::vector<PaneHit>& panes = trace_.panes;
        if (panes.size() < first + 2) return;
        const auto key = [](const PaneHit& hit) { return std::pair(hit.depth, hit.patch); };
        std::sort(panes.begin() + first, panes.end(),
                  [&](const PaneHit& a, const PaneHit& b) { return key(a) < key(b); });
        panes.erase(
            std::unique(panes.begin() + first, panes.end(),
                        [&](const PaneHit& a, const PaneHit& b) { return key(a) == key(b); }),
            panes.end());
    }

    const Hits& hits_;
    Crossings& crossings_;
    Patches& patches_;
    Tracer::LineSlots* slots_;
    Trace& trace_;
    const Projection view_;

    std::span<const Crossing> along_;
    std::uint32_t face_ = 0;
    double wall_depth_ = 0;
    double reach_ = 0;
    Patches::Slot wall_slot_;
    Band* out_ = trace_.bands.data();
    Band* room_end_ = out_ + trace_.bands.size();
    std::vector<Band> lower_;
    std::size_t lower_count_ = 0;
};

}  // namespace

RayFan fan_of(const Camera& camera, const Map& map, int count) {
    const Vec2 forward = maths::direction(camera.angle);
    const double reach = maths::slope(camera.fov / 2);
    // Walls and boundaries would each choose their own way round a corner that a ray meets exactly.
    const double left = map.boundaries().empty() ? 1 : 1 - 1e-7;
    return {camera.position, forward, right_of(forward) * (map.y_is_up() ? -reach : reach), count,
            left};
}

Projection projection_of(const Stage& stage, const Camera& camera) {
    const double rows = stage.viewport.height;
    const double wall = stage.map->wall_height();
    // Dividing would not always give the share back.
    const double eye = camera.z == camera.eye_height * wall ? camera.eye_height : camera.z / wall;
    return {stage.viewport.height, rows * camera.horizon, rows * camera.wall_scale * wall, eye,
            stage.blends_edges};
}

const Trace& Tracer::trace(const Stage& stage, const Shot& shot, const RayFan& fan,
                           const Projection& projection) {
    const Map& map = *stage.map;
    trace_.fan = fan;
    trace_.projection = projection;
    trace_.lighting = Lighting(stage, shot.shading);
    trace_.first_bands.resize(fan.count + 1);
    trace_.first_panes.resize(fan.count + 1);
    trace_.bands.resize(std::max<std::size_t>(trace_.bands.size(), 16));
    trace_.panes.clear();
    // Under a sky, walls end no ray, and are among the crossings.
    map.is_open_above() ? hits_.reset(fan.count) : map.cast(fan, hits_);
    crossings_.find(map, shot.world, trace_.fan, shot.camera.z, hits_.depths);
    patches_.start(stage, shot.world, trace_);
    slots_.assign(crossings_.lines().size(), {});
    ColumnWalker(hits_, crossings_, patches_, slots_.data(), trace_).walk_all(map.is_open_above());
    return trace_;
}

}  // namespace rayreel
