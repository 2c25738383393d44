#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/range.hpp"
#include "motion/motion.hpp"

namespace rayreel {

/// A field of an area or of a surface that changes with time, and is yet to become a Track.
struct MovingValue {
    std::string field;
    Range range;
    /// An expression or keyframes, in canonical form.
    Json value;
    Track::Target target;
};

/// What moves in the map and on the stage.
struct MovingParts {
    /// Every slot, with those of its values that never change.
    WorldState still;
    std::vector<MovingValue> values;
    bool plays_pictures = false;
};

/// What an animated field in canonical form always is, if that is one number within `range`.
std::optional<double> constant_of(const Json& value, const Range& range);

}  // namespace rayreel
