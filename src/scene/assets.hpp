#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "base/file.hpp"
#include "world/surface.hpp"

namespace rayreel {

/// Lets the scenes of a run share each texture, for as long as one of them uses it.
class TexturePool {
public:
    /// Throws an InputError that names the file.
    std::shared_ptr<const Texture> get(const Path& path, Texture::Use use);

private:
    std::mutex mutex_;
    std::map<std::pair<Path, Texture::Use>, std::weak_ptr<const Texture>> textures_;
};

/// The files of one scene, for any number of threads. Each function throws an InputError that names
/// the file.
class Assets {
public:
    Assets(const Path& scene_file, Path folder, std::shared_ptr<TexturePool> pool);

    /// Where the names in the scene itself start from.
    const Path& folder() const { return folder_; }
    /// The file that a file in `folder` means by `name`.
    static Path locate(const Path& folder, std::string_view name);

    Bytes read(const Path& path);
    /// Decoded once, however often it is asked for.
    std::shared_ptr<const Texture> texture(const Path& path, Texture::Use use);
    /// Whether a picture lets no light through.
    bool is_opaque(const Path& path);

    /// Every file read so far, the scene's own included.
    std::vector<Path> paths() const;

private:
    Path folder_;
    std::shared_ptr<TexturePool> pool_;
    mutable std::mutex mutex_;
    std::set<Path> paths_;
    std::map<Path, bool> opaque_;
    std::map<std::pair<Path, Texture::Use>, std::shared_ptr<const Texture>> textures_;
};

}  // namespace rayreel
