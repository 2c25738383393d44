#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/file.hpp"

namespace rayreel {

enum class MapFormat { kTiled, kText, kCsv, kTiledCsv, kMovingAi, kJson };
constexpr std::array<std::string_view, 6> kMapFormatNames{"tiled",    "text",     "csv",
                                                          "tiledCsv", "movingAi", "json"};

constexpr std::string_view name_of(MapFormat format) {
    return kMapFormatNames[static_cast<std::size_t>(format)];
}

/// The text of a map file, less its byte-order mark. Throws an InputError for what no reader takes.
std::string_view map_text(ByteView file);

/// Whether a file of no stated format is JSON, Tiled's or rayreel's.
bool is_json_map(const Path& path, std::string_view text);

}  // namespace rayreel
