#pragma once

#include <string>
#include <vector>

#include "base/file.hpp"
#include "motion/motion.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// A scene whose fields are valid. Values that change with time still need `validate_frames`.
struct Scene {
    /// The file's stem. It names the output, and marks the frames as this scene's.
    std::string name;
    /// Starts each message about the scene.
    std::string source;
    /// The files that it was read from.
    std::vector<Path> inputs;
    Stage stage;
    Motion motion;
    bool noclip = false;
};

}  // namespace rayreel
