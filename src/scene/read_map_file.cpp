#include "scene/read_map_file.hpp"

#include <array>
#include <fstream>

#include "base/errors.hpp"
#include "mapfile/doom/doom.hpp"
#include "mapfile/map_file.hpp"
#include "mapfile/picture_grid.hpp"
#include "mapfile/text/cub.hpp"
#include "mapfile/text/text_grid.hpp"
#include "mapfile/tiled/tiled.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

/// The stated format, or else the one that the content shows, which is none for rows of text. A
/// file of JSON is parsed into `json`.
std::optional<MapFormat> format_of(const MapSource& source, Json& json) {
    std::optional<MapFormat> format;
    if (source.fields.contains("format"))
        format = choice_of<MapFormat>(source.fields["format"], kMapFormatNames);
    if (!format && is_doom_file(source.bytes)) return MapFormat::kDoom;
    if (!format && is_picture(source.bytes)) return MapFormat::kPicture;
    if (format && format != MapFormat::kTiled && format != MapFormat::kJson) return format;
    const std::string name = source.path.string();
    const std::string_view text = at_place(name, [&] { return map_text(source.bytes); });
    if (format != MapFormat::kJson && is_xml_map(text)) return MapFormat::kTiled;
    if (!format && !is_json_map(source.path, text))
        return is_cub(source.path, text) ? std::optional(MapFormat::kCub) : std::nullopt;
    json = parse_json(text, name, /*grid_key=*/"data");
    return format.value_or(json.contains("layers") ? MapFormat::kTiled : MapFormat::kJson);
}

MapFileContent read_as(std::optional<MapFormat> format, const MapSource& source, Json json) {
    check_fields_suit(source.fields, format);
    if (format == MapFormat::kDoom) return {read_doom(source)};
    if (format == MapFormat::kJson) return {.map = std::make_optional(std::move(json))};
    if (format == MapFormat::kPicture) {
        PictureGrid picture = read_picture_grid(source);
        return {.grid = std::move(picture.grid), .unexplored = std::move(picture.unexplored)};
    }
    const std::string_view text = map_text(source.bytes);
    if (format == MapFormat::kTiled)
        return {is_xml_map(text) ? read_tiled_xml(text, source) : read_tiled_json(json, source)};
    if (format == MapFormat::kCub) {
        CubLevel level = read_cub(text, source);
        if (level.start) source.builder.set_start(*level.start);
        return {std::move(level.facts), std::move(level.grid)};
    }
    return {.grid = read_text_grid(text, format, source.legend, source.outside)};
}

}  // namespace

bool is_wad(const Path& path) {
    const Path found = find_wad(path);
    std::error_code unreadable;
    if (!is_regular_file(found, unreadable)) return false;
    std::array<char, 4> magic{};
    std::ifstream(found, std::ios::binary).read(magic.data(), magic.size());
    return is_doom_file(Bytes(magic.begin(), magic.end()));
}

MapFileContent read_map_file(const MapSource& source) {
    Json json;
    const std::optional<MapFormat> format = format_of(source, json);
    return at_place(source.path.string(), [&] { return read_as(format, source, std::move(json)); });
}

}  // namespace rayreel
