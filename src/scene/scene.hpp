#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/file.hpp"
#include "motion/motion.hpp"
#include "render/data_pass.hpp"
#include "scene/frame_set.hpp"

namespace rayreel {

/// A scene whose fields are valid. Values that change with time still need `validate_frames`.
struct Scene {
    /// The file's stem. It names the output, and marks the frames as this scene's.
    std::string name;
    /// Starts each message about the scene.
    std::string source;
    /// The files that it was read from.
    std::vector<Path> inputs;
    /// What the map's file says of itself, if anything.
    std::string map_summary;
    Stage stage;
    Motion motion;
    std::vector<Pass> passes{Pass::kColour};
    double depth_scale = 1000;
    bool noclip = false;
    /// The text of `check.frames`.
    std::optional<std::string> check_choice;

    /// The frames that `check` guards. Throws an InputError if they are past the end.
    FrameSet check_frames() const;
};

}  // namespace rayreel
