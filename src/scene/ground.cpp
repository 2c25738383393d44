#include "scene/ground.hpp"

#include <algorithm>

#include "motion/door_times.hpp"
#include "motion/eye.hpp"

namespace rayreel {

Body read_body(const Json& camera, const Map& map) {
    constexpr double kUsualStep = 0.3;
    return {.wall_height = map.wall_height(),
            .step_height = camera.value("stepHeight", kUsualStep * map.wall_height()),
            .headroom = camera["headroom"],
            .follows_floor = !camera.contains("z")};
}

void put_on_ground(const std::shared_ptr<const Map>& map, Motion& motion) {
    if (std::ranges::any_of(map->areas(), [](const Area& area) { return area.door != 0; }))
        motion.doors = std::make_shared<const DoorTimes>(*map, motion);
    if (motion.body.follows_floor && (!map->boundaries().empty() || motion.body.headroom > 0))
        motion.eye = std::make_shared<const Eye>(map, motion);
}

}  // namespace rayreel
