#include "scene/validate.hpp"

#include <cmath>
#include <set>

#include "base/errors.hpp"

namespace rayreel {

namespace {

class FrameValidator {
public:
    explicit FrameValidator(const Scene& scene) : scene_(scene), animator_(scene.motion) {}

    void check(int frame) {
        Shot shot = animator_.shot(frame);
        if (!tracks_are_in_range(frame, shot)) return;
        if (shot.shading.min_level > shot.shading.max_level) {
            report("shading.minLevel", "frame {} gives {}, above shading.maxLevel ({})", frame,
                   shot.shading.min_level, shot.shading.max_level);
        }
        if (!scene_.noclip) check_position(frame, shot.camera.position);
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
                   std::isfinite(value) ? "" : "finite ", track.range.words());
        }
        return all_in_range;
    }

    void check_position(int frame, Vec2 position) {
        const Grid& grid = scene_.stage.map->grid();
        if (grid.floor_at(position)) return;
        const Cell cell = cell_at(position);
        report("camera",
               "frame {} is at ({:.2f}, {:.2f}), {} at column {}, row {}; move it, or set "
               "camera.noclip",
               frame, position.x, position.y,
               grid.contains(cell) ? "inside the wall" : "outside the grid", cell.column, cell.row);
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
