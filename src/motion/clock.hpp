#pragma once

namespace rayreel {

/// A frame's place in its scene.
struct Clock {
    double frame = 0;
    double seconds = 0;
    double progress = 0;  ///< frame / frames, so it never reaches 1.
    double heading = 0;   ///< The way that the path faces, in degrees.
};

}  // namespace rayreel
