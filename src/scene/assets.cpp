#include "scene/assets.hpp"

#include "base/text.hpp"
#include "codec/texture_file.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

Assets::Assets(const Path& scene_file)
    : folder_(scene_file.parent_path()), paths_{scene_file == "-" ? "/dev/stdin" : scene_file} {}

Path Assets::locate(const Path& folder, std::string_view name) {
    // Scenes travel between systems, and "-" names standard input only on the command line.
    const Path path = folder / replace_all(name, "\\", "/");
    return path == "-" ? "./-" : path;
}

Bytes Assets::read(const Path& path) {
    paths_.insert(path);
    return read_input(path);
}

std::shared_ptr<const Texture> Assets::texture(const Path& path, Texture::Use use) {
    auto& texture = textures_[{path, use}];
    if (!texture) {
        const Bytes file = read(path);
        texture = std::make_shared<const Texture>(
            within(path.string(), [&] { return decode_texture(file); }), use);
    }
    return texture;
}

Surface Assets::surface(const Json& value, const Path& folder) {
    if (value.is_string()) return {types::parse_colour(value)};
    auto picture =
        texture(locate(folder, value["texture"].get<std::string>()), Texture::Use::kSurface);
    return {picture->mean(), std::move(picture)};
}

}  // namespace rayreel
