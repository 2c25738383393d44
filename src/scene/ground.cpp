#include "scene/ground.hpp"

namespace rayreel {

void put_on_ground(const Json& camera, const std::shared_ptr<const Map>& map, Motion& motion) {
    if (!camera.contains("z")) motion.wall_height = map->wall_height();
}

}  // namespace rayreel
