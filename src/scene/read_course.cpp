#include "scene/read_course.hpp"

#include "base/errors.hpp"
#include "motion/key_script.hpp"
#include "scene/values.hpp"

namespace rayreel {

CameraPath read_path(const Json& camera, const Map& map) {
    const Json& path = camera["path"];
    return within("camera.path", [&] {
        return CameraPath(
            {points_of(path["points"]), path["smooth"], path["closed"], path["route"]}, map);
    });
}

Course read_keys(const Json& camera, const Map& map) {
    for (const char* name : {"x", "y", "angle"}) {
        if (camera[name].is_number()) continue;
        throw InputError("camera.{}: expected a plain number, where camera.keys starts, found {}",
                         name, summary_of(camera[name]));
    }
    const Json& keys = camera["keys"];
    KeyScript script{{}, keys["moveSpeed"], keys["turnSpeed"], keys["radius"]};
    for (const Json& press : keys["script"]) {
        script.presses.push_back(
            {HeldKeys::parse(press[0].get_ref<const std::string&>()), press[1]});
    }
    const Pose start{point_of(camera), camera["angle"]};
    return within("camera.keys",
                  [&] { return play(script, start, camera["noclip"] == true ? nullptr : &map); });
}

}  // namespace rayreel
