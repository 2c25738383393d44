#pragma once

#include <vector>

#include "base/file.hpp"
#include "base/json.hpp"
#include "world/surface.hpp"

namespace rayreel {

/// The files of one scene.
class Assets {
public:
    explicit Assets(const Path& scene_file);

    /// From a surface in canonical form.
    Surface surface(const Json& value);

    /// Every file read so far, the scene's own included.
    const std::vector<Path>& paths() const { return paths_; }

private:
    std::vector<Path> paths_;
};

}  // namespace rayreel
