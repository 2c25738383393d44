#include "mapfile/tiled/tiled_files.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/texture_file.hpp"
#include "mapfile/map_file.hpp"
#include "mapfile/tiled/tiled_xml.hpp"

namespace rayreel {

const Json& TiledFiles::document(const Path& path) {
    if (const auto known = documents_.find(path); known != documents_.end()) return known->second;
    const Bytes file = host_.read(path);
    const std::string_view text = at_place(path.string(), [&] { return map_text(file); });
    Json json = trim(text).starts_with('<')
                    ? at_place(path.string(), [&] { return tiled_json_of(text); })
                    : parse_json(text, path.string());
    return documents_[path] = std::move(json);
}

const Image& TiledFiles::image(const Path& path) {
    constexpr std::size_t kMostBytes = 4 * limits::kFileBytes;
    if (const auto known = images_.find(path); known != images_.end()) return known->second;
    const Bytes file = host_.read(path);
    Image image = at_place(path.string(), [&] { return decode_texture(file); });
    image_bytes_ += image.pixels.size();
    if (image_bytes_ > kMostBytes) {
        throw InputError("{}: unpacked, the tilesets' images are larger than the limit of {} MiB",
                         path.string(), kMostBytes >> 20);
    }
    return images_[path] = std::move(image);
}

}  // namespace rayreel
