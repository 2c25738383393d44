#pragma once

#include <map>
#include <optional>

#include "base/vec2.hpp"
#include "mapfile/tiled/tiled_files.hpp"

namespace rayreel {

/// A tile of a tileset.
struct Tile {
    struct Picture {
        const Image* image = nullptr;
        Box box;
        /// The colour that stands for transparent.
        std::optional<Rgb> key;
    };

    struct Frame {
        Picture picture;
        /// In milliseconds from the animation's start.
        std::int64_t end = 0;
    };

    const Json* tileset = nullptr;
    /// Its entry among the tileset's tiles, or a null.
    const Json* entry = nullptr;
    /// Where the names of files in those start from.
    Path folder;
    /// For messages.
    std::string place;
    /// In pixels.
    Vec2 size;
    Vec2 offset;
    /// A still tile has one, which ends at 0.
    std::vector<Frame> frames;
};

/// Finds a map's tiles, and reads only the files that those need. Each function throws an
/// InputError.
class Tilesets {
public:
    Tilesets(const Json& map, Path folder, TiledFiles& files);

    /// By a global id, whose flips do not count.
    const Tile& tile(std::uint32_t id);
    /// The same for a template in `folder`, which has its own `reference` to a tileset.
    const Tile& tile(std::uint32_t id, const Json& reference, const Path& folder);

private:
    struct Tileset {
        const Json* json = nullptr;
        Path folder;
        std::map<std::int64_t, const Json*> entries;
        std::map<std::int64_t, Tile> tiles;

        const Json& entry(std::int64_t id) const;
    };

    Tileset& open(const Json& reference, const Path& folder);
    Tile make_tile(const Tileset& tileset, std::int64_t id);
    Tile::Picture picture(const Tileset& tileset, std::int64_t id);

    Path folder_;
    TiledFiles& files_;
    std::map<std::int64_t, const Json*> by_first_id_;
    std::map<const Json*, Tileset> opened_;
};

}  // namespace rayreel
