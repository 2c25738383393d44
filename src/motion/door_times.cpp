#include "motion/door_times.hpp"

#include <algorithm>
#include <map>

#include "base/maths.hpp"
#include "motion/strides.hpp"
#include "world/outlines.hpp"

namespace rayreel {

namespace {

// In seconds.
constexpr double kDoorTravel = 1.2;
/// A door is wide open for this long before and after a visit.
constexpr double kDoorWait = 0.6;
/// A longer stay is split, which bounds the search for the visits of a frame.
constexpr double kLongestVisit = 4;

/// In frames, or 0 for no loop. Keyframes that come back to their start repeat the first frame as
/// the last. That is a loop too, unless the camera waits there until the doors have shut.
int lap_of(const Strides& strides, const Motion& motion) {
    if (strides.loops()) return motion.frames;
    const int last = motion.frames - 1;
    const Vec2 start = strides.place_in(0);
    const auto is_at_start = [&](int frame) {
        return length(strides.place_in(frame) - start) <= tolerance_at(start);
    };
    if (!is_at_start(last)) return 0;
    const double shutting = (kDoorWait + kDoorTravel) * motion.fps;
    for (int frame = last - 1; frame > 0 && last - frame <= shutting; --frame) {
        if (!is_at_start(frame)) return last;
    }
    return 0;
}

/// Finds the doors that strides touch.
class DoorFinder {
public:
    DoorFinder(const Map& map, const Motion& motion) : map_(map), heights_(heights_of(motion)) {
        std::vector<Boundary> edges;
        for (const Boundary& boundary : map.boundaries().all()) {
            if (is_door(boundary.left) || is_door(boundary.right)) edges.push_back(boundary);
        }
        edges_ = Boundaries(std::move(edges));
    }

    const std::vector<AreaId>& touched_by(const Stride& stride) {
        const Segment way = stride.is_cut ? Segment{stride.way.end, stride.way.end} : stride.way;
        const double tolerance = tolerance_at(way.end);
        touched_.clear();
        edges_.for_each_near(way, tolerance, [&](const Boundary& edge) {
            if (distance_between(way, edge.line) <= tolerance)
                touched_.insert(touched_.end(), {edge.left, edge.right});
        });
        if (stride.is_cut || !touched_.empty()) last_area_ = map_.area_at(way.end);
        touched_.push_back(last_area_);
        std::erase_if(touched_, [&](AreaId id) {
            return !is_door(id) ||
                   (is_over(id, stride.frame) && (stride.is_cut || is_over(id, stride.frame - 1)));
        });
        return touched_;
    }

private:
    bool is_door(AreaId id) const { return map_.areas()[id].door != 0; }

    bool is_over(AreaId id, int frame) const {
        if (!map_.is_open_above()) return false;
        const Walker walker = walker_at(heights_, frame);
        const double floor = map_.open_levels_of(id, walker.world).floor;
        return is_over_door(map_, id, walker.world, walker.z.value_or(floor + walker.eye));
    }

    const Map& map_;
    Motion heights_;
    Boundaries edges_;
    /// Up to date as far as doors go.
    AreaId last_area_ = 0;
    std::vector<AreaId> touched_;
};

}  // namespace

DoorTimes::DoorTimes(const Map& map, const Motion& motion) : fps_(motion.fps) {
    const Strides strides(motion);
    lap_ = lap_of(strides, motion);
    DoorFinder finder(map, motion);
    std::map<std::uint32_t, std::size_t> latest;
    strides.for_each([&](const Stride& stride) {
        const int first = stride.is_cut ? stride.frame : stride.frame - 1;
        for (const AreaId id : finder.touched_by(stride)) {
            const std::uint32_t door = map.areas()[id].door;
            const auto [known, is_new] = latest.try_emplace(door);
            if (is_new || first > visits_[known->second].last ||
                first - visits_[known->second].first > kLongestVisit * fps_) {
                known->second = visits_.size();
                visits_.push_back({first, first, door});
            }
            visits_[known->second].last = stride.frame;
        }
    });
    std::ranges::stable_sort(visits_, {}, &Visit::last);
}

void DoorTimes::add_doors_at(int frame, std::vector<OpenDoor>& doors) const {
    const double reach = (kDoorWait + kDoorTravel) * fps_;
    const double end = frame + reach + kLongestVisit * fps_ + 1;
    for (auto visit = std::ranges::lower_bound(visits_, frame - reach, {}, &Visit::last);
         visit != visits_.end() && visit->last <= end; ++visit) {
        const int away = std::max(visit->first - frame, frame - visit->last);
        if (away >= reach) continue;
        const double share = maths::smooth(std::min((reach - away) / (kDoorTravel * fps_), 1.0));
        auto open = std::ranges::lower_bound(doors, visit->door, {}, &OpenDoor::door);
        if (open == doors.end() || open->door != visit->door)
            open = doors.insert(open, {visit->door, 0});
        // Unlike the greater of the two, this turns a falling door round without a kink.
        open->share = 1 - (1 - open->share) * (1 - share);
    }
}

std::vector<OpenDoor> DoorTimes::at(int frame) const {
    std::vector<OpenDoor> doors;
    if (lap_ > 0) add_doors_at(frame + lap_, doors);
    add_doors_at(frame, doors);
    if (lap_ > 0) add_doors_at(frame - lap_, doors);
    return doors;
}

}  // namespace rayreel
