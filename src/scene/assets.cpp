#include "scene/assets.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "codec/texture_file.hpp"

namespace rayreel {

std::shared_ptr<const Texture> TexturePool::get(const Path& path, Texture::Use use) {
    // Scenes in different folders reach one file by different paths.
    std::error_code unresolved;
    const Path real = canonical(path, unresolved);
    const std::scoped_lock guard(mutex_);
    auto& known = textures_[{unresolved ? path : real, use}];
    auto texture = known.lock();
    if (!texture) {
        const Bytes file = read_input(path);
        known = texture = std::make_shared<const Texture>(
            at_place(path.string(), [&] { return decode_texture(file); }), use);
    }
    return texture;
}

Assets::Assets(const Path& scene_file, Path folder, std::shared_ptr<TexturePool> pool)
    : folder_(std::move(folder)),
      pool_(std::move(pool)),
      paths_{scene_file == "-" ? "/dev/stdin" : scene_file} {}

Path Assets::locate(const Path& folder, std::string_view name) {
    // Scenes travel between systems, and "-" names standard input only on the command line.
    const Path path = folder / replace_all(name, "\\", "/");
    return path == "-" ? "./-" : path;
}

Bytes Assets::read(const Path& path) {
    const std::scoped_lock guard(mutex_);
    paths_.insert(path);
    return read_input(path);
}

std::shared_ptr<const Texture> Assets::texture(const Path& path, Texture::Use use) {
    const std::scoped_lock guard(mutex_);
    auto& texture = textures_[{path, use}];
    if (!texture) {
        paths_.insert(path);
        texture = pool_->get(path, use);
    }
    return texture;
}

bool Assets::is_opaque(const Path& path) {
    const std::scoped_lock guard(mutex_);
    if (const auto known = opaque_.find(path); known != opaque_.end()) return known->second;
    paths_.insert(path);
    auto cutout = pool_->get(path, Texture::Use::kCutout);
    const bool is_opaque = cutout->is_opaque();
    if (!is_opaque) textures_[{path, Texture::Use::kCutout}] = std::move(cutout);
    return opaque_[path] = is_opaque;
}

std::vector<Path> Assets::paths() const {
    const std::scoped_lock guard(mutex_);
    return {paths_.begin(), paths_.end()};
}

}  // namespace rayreel
