#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motion/keyed_way.hpp"
#include "scene/scene.hpp"
#include "world/collision.hpp"

namespace rayreel {

struct Collision {
    Vec2 place;
    std::string message;
};

/// Finds a camera that is, or goes, where it cannot: in a wall, a floor or a ceiling.
class CameraCheck {
public:
    explicit CameraCheck(const Scene& scene);

    /// What is wrong with the camera of `frame`, whose values are in range, or with its way there.
    std::optional<Collision> fault_in(int frame, const Shot& shot);

private:
    using Fault = std::optional<std::string>;

    /// Where a way is stopped, and a point just beyond.
    struct Stop {
        Vec2 place;
        Vec2 beyond;
    };

    /// What is let through is more than what a route would choose.
    Walker walker_in(const Shot& shot) const;
    /// `subject` and `number` name the place, as in "frame" 3.
    std::optional<Collision> fault_at(const Shot& shot, std::string_view subject, int number,
                                      bool is_height_known) const;
    std::optional<Collision> fault_in_rows(int frame, Shot shot, const Course& log) const;
    Fault wall_at(const Shot& shot) const;
    Fault linedef_at(const Shot& shot) const;
    Fault plane_at(const Shot& shot) const;
    std::optional<Collision> wall_on_course(int frame, const Course& course) const;
    std::optional<Collision> fault_on_way(int frame, const Shot& shot);
    std::optional<Stop> stop_on(const std::vector<Vec2>& points);
    std::string obstacle_at(const Stop& stop) const;

    const Motion& motion_;
    const Map& map_;
    Collider collider_;
    KeyedWay keyed_way_;
};

}  // namespace rayreel
