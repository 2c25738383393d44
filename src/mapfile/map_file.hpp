#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "base/file.hpp"
#include "base/json.hpp"

namespace rayreel {

enum class MapFormat { kTiled, kText, kCsv, kTiledCsv, kMovingAi, kJson, kDoom, kPicture, kCub };
constexpr std::array<std::string_view, 9> kMapFormatNames{
    "tiled", "text", "csv", "tiledCsv", "movingAi", "json", "doom", "picture", "cub"};

constexpr std::string_view name_of(MapFormat format) {
    return kMapFormatNames[std::to_underlying(format)];
}

/// Whether a file starts as a WAD does, or as a zip, which Doom's ports take in a WAD's place.
bool is_doom_file(ByteView start);

/// The text of a map file, less its byte-order mark. Throws an InputError for what no reader takes.
std::string_view map_text(ByteView file);

bool is_xml_map(std::string_view text);
/// Whether a file of no stated format is JSON, Tiled's or rayreel's.
bool is_json_map(const Path& path, std::string_view text);

/// Throws an InputError if the map has a field that is for another kind of file than `format`.
void check_fields_suit(const Json& map, std::optional<MapFormat> format);

}  // namespace rayreel
