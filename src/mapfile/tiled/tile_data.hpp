#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace rayreel {

constexpr std::uint32_t kFlipsX = 0x8000'0000;
constexpr std::uint32_t kFlipsY = 0x4000'0000;
constexpr std::uint32_t kSwapsAxes = 0x2000'0000;

/// Tiled keeps a tile's flips and turns in the four highest bits of its id.
constexpr std::uint32_t without_flips(std::uint32_t tile) {
    return tile & 0x0fff'ffff;
}

/// The `count` tiles in the `data` of a Tiled layer or chunk: a list, or base64 of little-endian
/// words, packed as `compression` says. Throws an InputError if there are more or fewer.
std::vector<std::uint32_t> decode_tiles(const Json& data, std::string_view compression,
                                        std::size_t count);

}  // namespace rayreel
