#include "scene/validate.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/errors.hpp"
#include "scene/camera_check.hpp"

namespace rayreel {

namespace {

class FrameValidator {
public:
    explicit FrameValidator(const Scene& scene) : scene_(scene), camera_check_(scene) {
        for (const Area& area : scene.stage.map->areas()) {
            if (area.slot >= 0) moving_areas_.push_back(&area);
        }
    }

    void check(int frame) {
        Shot shot = scene_.motion.shot(frame);
        if (!tracks_are_in_range(frame, shot)) return;
        if (shot.shading.min_level > shot.shading.max_level) {
            report("shading.minLevel", "frame {} gives {}, above shading.maxLevel ({})", frame,
                   shot.shading.min_level, shot.shading.max_level);
        }
        if (!ceilings_are_above_floors(frame, shot) || scene_.noclip ||
            reported_.contains("camera"))
            return;
        if (const auto fault = camera_check_.fault_in(frame, shot))
            report("camera", "{}; rayreel preview shows where", fault->message);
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

    bool ceilings_are_above_floors(int frame, const Shot& shot) {
        bool all_are = true;
        for (const Area* area : moving_areas_) {
            const Levels& levels = shot.world.levels[area->slot];
            if (levels.ceiling >= levels.floor) continue;
            all_are = false;
            report(area->place,
                   "frame {} gives a ceilingHeight of {:g}, under the floorHeight of {:g}; keep "
                   "the ceiling at or above the floor",
                   frame, levels.ceiling, levels.floor);
        }
        return all_are;
    }

    template <class... Args>
    void report(std::string_view field, fmt::format_string<Args...> format, Args&&... args) {
        if (reported_.contains(field)) return;
        reported_.emplace(field);
        faults_.add(fmt::format("{}: {}", scene_.source, field),
                    fmt::format(format, std::forward<Args>(args)...));
    }

    const Scene& scene_;
    CameraCheck camera_check_;
    std::vector<const Area*> moving_areas_;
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
