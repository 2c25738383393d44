#pragma once

#include <map>

#include "image/image.hpp"
#include "mapfile/map_source.hpp"

namespace rayreel {

/// The files that a Tiled map names, each read once. Each function throws an InputError that
/// names the file.
class TiledFiles {
public:
    explicit TiledFiles(MapHost& host) : host_(host) {}

    Path locate(const Path& folder, std::string_view name) const {
        return host_.locate(folder, name);
    }
    /// A tileset or a template, from XML or JSON.
    const Json& document(const Path& path);
    const Image& image(const Path& path);

private:
    MapHost& host_;
    std::map<Path, Json> documents_;
    std::map<Path, Image> images_;
    std::size_t image_bytes_ = 0;
};

}  // namespace rayreel
