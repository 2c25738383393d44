#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/range.hpp"
#include "motion/course.hpp"
#include "motion/expression.hpp"
#include "motion/keyframes.hpp"
#include "render/shot.hpp"
#include "world/walker.hpp"

namespace rayreel {

/// One number of a Shot that changes with time.
struct Track {
    using Source = std::variant<Keyframes, Expression>;
    using Target = std::function<double&(Shot&)>;

    std::string field;
    Range range;
    Source source;
    Target target;

    /// Null for an expression.
    const Keyframes* keys() const { return std::get_if<Keyframes>(&source); }
    double at(const Clock& clock) const;
};

/// The camera's measures, in map units.
struct Body {
    double wall_height = 1;
    double step_height = 0;
    double headroom = 0;
    /// False if the scene gives the eye's height outright.
    bool follows_floor = true;
};

class DoorTimes;
class Eye;

/// How a scene changes from frame to frame.
struct Motion {
    double fps = 1;
    int frames = 1;
    /// The values that never change. Tracks overwrite the others.
    Shot still;
    std::vector<Track> tracks;
    /// Gives the camera's position, from a path, a key script or a log.
    std::shared_ptr<const Course> course;
    bool course_turns_camera = true;
    /// Whether the camera faces its Shot's `look_at`.
    bool looks_at_point = false;
    /// Width / height, if the wall scale follows the field of view to keep cells square.
    std::optional<double> square_aspect;
    /// Whether any list of pictures plays, so that a Shot needs the time.
    bool plays_pictures = false;
    Body body;
    /// These follow from the rest and the map. Each is null where the map gives it nothing to do.
    std::shared_ptr<const DoorTimes> doors;
    std::shared_ptr<const Eye> eye;

    Clock clock_at(double frame) const { return {frame, frame / fps, frame / frames}; }
    /// Null if that field is a plain number.
    const Track* track_of(std::string_view field) const;
    /// Any frame, in any order and from any thread. Values are not checked against their ranges.
    Shot shot(int frame) const;
    /// What the tracks alone give, at any time.
    Shot tracked(double frame) const;
};

void add_track(Digest& digest, const Track& track);
void add_body(Digest& digest, const Body& body);

/// The part of `motion` that moves floors, ceilings and the eye up and down.
Motion heights_of(const Motion& motion);

/// The camera of `shot` as a key script moves it.
Walker walker_of(const Body& body, const Shot& shot);
/// The same from the tracks alone, at any time.
Walker walker_at(const Motion& motion, double frame);

/// Where the camera goes in the whole scene: its course, or else its place in many of the frames.
std::vector<Vec2> places_visited(const Motion& motion);

}  // namespace rayreel
