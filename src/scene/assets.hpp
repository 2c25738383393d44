#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "base/file.hpp"
#include "base/json.hpp"
#include "world/surface.hpp"

namespace rayreel {

/// The files of one scene. Each function throws an InputError that names the file.
class Assets {
public:
    explicit Assets(const Path& scene_file);

    /// Where the names in the scene itself start from.
    const Path& folder() const { return folder_; }
    /// The file that a file in `folder` means by `name`.
    static Path locate(const Path& folder, std::string_view name);

    Bytes read(const Path& path);
    /// Decoded once, however often it is asked for.
    std::shared_ptr<const Texture> texture(const Path& path, Texture::Use use);
    /// From a surface in canonical form, which stands in a file in `folder`.
    Surface surface(const Json& value, const Path& folder);

    /// Every file read so far, the scene's own included.
    std::vector<Path> paths() const { return {paths_.begin(), paths_.end()}; }

private:
    Path folder_;
    std::set<Path> paths_;
    std::map<std::pair<Path, Texture::Use>, std::shared_ptr<const Texture>> textures_;
};

}  // namespace rayreel
