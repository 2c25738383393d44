#include "mapfile/tiled/tilesets.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/tiled/tile_data.hpp"
#include "mapfile/tiled/tiled_values.hpp"

namespace rayreel {

namespace {

int pixels_in(const Json& object, const char* name, int least,
              std::optional<double> fallback = {}) {
    return static_cast<int>(integer_in(object, name, least, limits::kTextureSide, fallback));
}

Box box_in_sheet(const Json& tileset, ImageFormat sheet, std::int64_t id) {
    const int width = pixels_in(tileset, "tilewidth", 1);
    const int height = pixels_in(tileset, "tileheight", 1);
    const int margin = pixels_in(tileset, "margin", 0, 0);
    const int spacing = pixels_in(tileset, "spacing", 0, 0);
    const int columns = std::max(sheet.width - margin + spacing, 0) / (width + spacing);
    const int rows = std::max(sheet.height - margin + spacing, 0) / (height + spacing);
    if (id >= std::int64_t{columns} * rows)
        throw InputError("out of range: the image holds {}",
                         counted(std::int64_t{columns} * rows, "tile"));
    return {margin + static_cast<int>(id % columns) * (width + spacing),
            margin + static_cast<int>(id / columns) * (height + spacing), width, height};
}

Box box_in_own_image(const Json& entry, ImageFormat image) {
    const Box box{pixels_in(entry, "x", 0, 0), pixels_in(entry, "y", 0, 0),
                  pixels_in(entry, "width", 1, image.width),
                  pixels_in(entry, "height", 1, image.height)};
    if (box.x + box.width <= image.width && box.y + box.height <= image.height) return box;
    throw InputError("its rectangle leaves its image of {}×{}", image.width, image.height);
}

std::string name_of_tileset(const Json& reference) {
    return "tileset " +
           in_quotes(text_in(reference, reference.contains("source") ? "source" : "name"));
}

/// Returns what `read` does. A map often travels without its tilesets, so a fault offers a way on.
template <class Read>
const auto& needed_for_pictures(const Read& read) {
    try {
        return *read();
    } catch (const InputError& error) {
        throw InputError("{}; set map.tilesets to false to do without pictures", error.what());
    }
}

}  // namespace

const Json& Tilesets::Tileset::entry(std::int64_t id) const {
    static const Json none;
    const auto found = entries.find(id);
    return found != entries.end() ? *found->second : none;
}

Tilesets::Tilesets(const Json& map, Path folder, TiledFiles& files)
    : folder_(std::move(folder)), files_(files) {
    for (const Json& reference : list_in(map, "tilesets"))
        by_first_id_[at_place(name_of_tileset(reference),
                              [&] { return id_in(reference, "firstgid"); })] = &reference;
}

const Tile& Tilesets::tile(std::uint32_t id) {
    const auto next = by_first_id_.upper_bound(without_flips(id));
    if (next == by_first_id_.begin()) {
        throw InputError("tile {} is in no tileset; add one, or set map.tilesets to false",
                         without_flips(id));
    }
    return tile(id, *std::prev(next)->second, folder_);
}

const Tile& Tilesets::tile(std::uint32_t id, const Json& reference, const Path& folder) {
    const std::string place =
        fmt::format("tile {} of {}", without_flips(id), name_of_tileset(reference));
    return *at_place(place, [&] {
        const std::int64_t own_id = std::int64_t{without_flips(id)} - id_in(reference, "firstgid");
        if (own_id < 0) throw InputError("out of range: it lies before firstgid");
        Tileset& tileset = open(reference, folder);
        if (!tileset.tiles.contains(own_id))
            tileset.tiles.emplace(own_id, make_tile(tileset, own_id)).first->second.place = place;
        return &tileset.tiles[own_id];
    });
}

Tilesets::Tileset& Tilesets::open(const Json& reference, const Path& folder) {
    Tileset tileset{&reference, folder};
    if (reference.contains("source")) {
        const Path path = files_.locate(folder, text_in(reference, "source"));
        tileset = {&needed_for_pictures([&] { return &files_.document(path); }),
                   path.parent_path()};
    }
    if (const auto known = opened_.find(tileset.json); known != opened_.end()) return known->second;
    // Before Tiled 1.2 the ids were an object's keys.
    const Json& tiles = member_of(*tileset.json, "tiles");
    for (const auto& item : tiles.items()) {
        const auto key = parse_number<std::uint32_t>(tiles.is_object() ? item.key() : "");
        tileset.entries[key ? *key : id_in(item.value(), "id")] = &item.value();
    }
    const Json* const json = tileset.json;
    return opened_[json] = std::move(tileset);
}

Tile Tilesets::make_tile(const Tileset& tileset, std::int64_t id) {
    const Tile::Picture still = picture(tileset, id);
    const Json& offset = member_of(*tileset.json, "tileoffset");
    Tile tile{.tileset = tileset.json,
              .entry = &tileset.entry(id),
              .folder = tileset.folder,
              .size = {1.0 * still.box.width, 1.0 * still.box.height},
              .offset = {number_in(offset, "x", 0), number_in(offset, "y", 0)}};
    std::int64_t end = 0;
    for (const Json& frame : list_in(*tile.entry, "animation")) {
        at_place("its animation", [&] {
            const std::int64_t duration = integer_in(frame, "duration", 0, INT32_MAX);
            if (duration > 0)
                tile.frames.push_back({picture(tileset, id_in(frame, "tileid")), end += duration});
        });
    }
    if (tile.frames.empty()) tile.frames.push_back({still});
    return tile;
}

Tile::Picture Tilesets::picture(const Tileset& tileset, std::int64_t id) {
    const bool is_sheet = tileset.json->contains("image");
    const Json& owner = is_sheet ? *tileset.json : tileset.entry(id);
    if (owner.is_null())
        throw InputError("out of range: the tileset has no tile with the id {}", id);
    const std::string name = text_in(owner, "image");
    if (name.empty()) throw InputError("it names no image file");
    const Image& image =
        needed_for_pictures([&] { return &files_.image(files_.locate(tileset.folder, name)); });
    const auto key = colour_in(owner, "transparentcolor");
    return {
        &image,
        is_sheet ? box_in_sheet(owner, image.format, id) : box_in_own_image(owner, image.format),
        key ? std::optional(Rgb((*key)[0], (*key)[1], (*key)[2])) : std::nullopt};
}

}  // namespace rayreel
