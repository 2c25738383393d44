#include "scene/validate.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/errors.hpp"
#include "scene/keyed_way.hpp"
#include "world/collision.hpp"

namespace rayreel {

namespace {

class FrameValidator {
public:
    explicit FrameValidator(const Scene& scene)
        : scene_(scene),
          animator_(scene.motion),
          collider_(*scene.stage.map),
          keyed_way_(scene.motion) {}

    void check(int frame) {
        Shot shot = animator_.shot(frame);
        if (!tracks_are_in_range(frame, shot)) return;
        if (shot.shading.min_level > shot.shading.max_level) {
            report("shading.minLevel", "frame {} gives {}, above shading.maxLevel ({})", frame,
                   shot.shading.min_level, shot.shading.max_level);
        }
        if (scene_.noclip) return;
        check_position(frame, shot.camera.position);
        const auto& course = scene_.motion.course;
        if (course && !course->crossings.empty()) check_way_to(frame, *course);
        if (const auto place = keyed_way_.crossing_before(frame, collider_)) {
            report("camera",
                   "frame {} is reached through a wall at ({:.2f}, {:.2f}); move the keys, cut "
                   R"(with "ease": "step", or set camera.noclip)",
                   frame, place->x, place->y);
        }
    }

    void finish() const { faults_.throw_if_any(); }

private:
    bool tracks_are_in_range(int frame, Shot& shot) {
        bool all_in_range = true;
        for (const Track& track : scene_.motion.tracks) {
            const double value = track.target(shot);
            if (track.range.contains(value)) continue;
            all_in_range = false;
            if (reported_.contains(track.field)) continue;
            report(track.field, "frame {} gives {}; expected a {}number{}", frame,
                   std::isnan(value) ? "NaN" : fmt::format("{}", value),
                   std::isfinite(value) ? "" : "finite ", track.range.words_against(value));
        }
        return all_in_range;
    }

    void check_position(int frame, Vec2 position) {
        const Grid& grid = scene_.stage.map->grid();
        if (grid.floor_at(position)) return check_off_linedefs(frame, position);
        const Cell cell = cell_at(position);
        report("camera",
               "frame {} is at ({:.2f}, {:.2f}), {} at column {}, row {}; move it, or set "
               "{}camera.noclip{}",
               frame, position.x, position.y,
               grid.contains(cell) ? "inside the wall" : "outside the grid", cell.column, cell.row,
               scene_.motion.course && scene_.motion.course->may_cross_walls
                   ? "camera.path.route or "
                   : "",
               grid.reading.empty() ? "" : fmt::format(" (the map was read as {})", grid.reading));
    }

    void check_off_linedefs(int frame, Vec2 position) {
        constexpr double kRounding = 1e-9;
        linedefs_.clear();
        scene_.stage.map->linedefs().for_each_near(
            {position, position}, kRounding,
            [&](const Linedef& wall) { linedefs_.push_back(wall.line); });
        for (const Segment& wall : linedefs_) {
            if (distance_between(position, wall) > kRounding) continue;
            report("camera",
                   "frame {} is at ({:.2f}, {:.2f}), in the linedef from ({}, {}) to ({}, {}); "
                   "move it, or set camera.noclip",
                   frame, position.x, position.y, wall.start.x, wall.start.y, wall.end.x,
                   wall.end.y);
        }
    }

    /// The way from the frame before, and for the last frame of a loop the way on to the first.
    void check_way_to(int frame, const Course& course) {
        const Motion& motion = scene_.motion;
        const bool loops = course.is_closed && frame == motion.frames - 1;
        for (int to = std::max(frame, 1); to <= frame + (loops ? 1 : 0); ++to) {
            double start = (to - 1) / motion.fps;
            if (course.is_closed) start = std::fmod(start, course.seconds());
            auto next = std::ranges::lower_bound(course.crossings, start, {}, &Waypoint::seconds);
            if (next == course.crossings.end()) {
                if (!course.is_closed) return;
                next = course.crossings.begin();
                start -= course.seconds();
            }
            if (next->seconds > start + 1 / motion.fps) continue;
            report("camera",
                   "frame {} is reached through a wall at ({:.2f}, {:.2f}); move the points, or "
                   "set camera.path.route or camera.noclip",
                   to % motion.frames, next->position.x, next->position.y);
        }
    }

    template <class... Args>
    void report(std::string_view field, fmt::format_string<Args...> format, Args&&... args) {
        if (reported_.contains(field)) return;
        reported_.emplace(field);
        faults_.add(fmt::format("{}: {}", scene_.source, field),
                    fmt::format(format, std::forward<Args>(args)...));
    }

    const Scene& scene_;
    Animator animator_;
    Collider collider_;
    KeyedWay keyed_way_;
    std::vector<Segment> linedefs_;
    std::set<std::string, std::less<>> reported_;
    Faults faults_;
};

}  // namespace

void validate_frames(const Scene& scene, const FrameSet& frames) {
    FrameValidator validator(scene);
    for (const int frame : frames) validator.check(frame);
    validator.finish();
}

}  // namespace rayreel
