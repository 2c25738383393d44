#include "mapfile/tiled/tile_data.hpp"

#include <isa-l/igzip_lib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "base/bytes.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

Bytes from_base64(std::string_view text) {
    static constexpr auto kValues = [] {
        constexpr std::string_view kDigits =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> values{};
        values.fill(-1);
        for (int value = 0; value < 64; ++value) values[kDigits[value]] = value;
        return values;
    }();
    Bytes bytes(text.size() * 3 / 4);
    std::uint8_t* out = bytes.data();
    std::uint32_t bits = 0;
    int count = 0;
    for (const std::uint8_t letter : bytes_of(text)) {
        if (letter == '=' || letter <= ' ') continue;
        if (kValues[letter] < 0) throw InputError("the data is not base64");
        bits = bits << 6 | kValues[letter];
        count += 6;
        if (count >= 8) *out++ = bits >> (count -= 8);
    }
    bytes.resize(out - bytes.data());
    return bytes;
}

/// Whether `packed` is whole, and fills `out` exactly.
bool unpack(Bytes packed, std::string_view compression, std::span<std::uint8_t> out) {
    if (compression.empty()) {
        if (packed.size() == out.size()) std::ranges::copy(packed, out.begin());
        return packed.size() == out.size();
    }
    if (compression == "zstd")
        return ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size()) == out.size();
    if (compression != "zlib" && compression != "gzip") {
        throw InputError("expected zlib, gzip or zstd as the compression, found {}",
                         in_quotes(compression));
    }
    const auto state = std::make_unique_for_overwrite<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = compression == "zlib" ? ISAL_ZLIB : ISAL_GZIP;
    state->next_in = packed.data();
    state->avail_in = packed.size();
    state->next_out = out.data();
    state->avail_out = out.size();
    return isal_inflate(state.get()) == ISAL_DECOMP_OK && state->block_state == ISAL_BLOCK_FINISH &&
           state->avail_out == 0;
}

}  // namespace

std::vector<std::uint32_t> decode_tiles(const Json& data, std::string_view compression,
                                        std::size_t count) {
    if (!data.is_string()) {
        const auto is_id = [](const Json& item) {
            return item.is_number_unsigned() && item.get<std::uint64_t>() <= UINT32_MAX;
        };
        if (!data.is_array() || !std::ranges::all_of(data, is_id))
            throw InputError("expected a list of tile ids as the data");
        if (data.size() == count) return data.get<std::vector<std::uint32_t>>();
        throw InputError("the data has {}, but its size needs {}",
                         counted(std::ssize(data), "tile"), count);
    }
    std::vector<std::uint32_t> tiles(count);
    const std::span bytes(reinterpret_cast<std::uint8_t*>(tiles.data()),
                          count * sizeof(std::uint32_t));
    if (unpack(from_base64(data.get_ref<const std::string&>()), compression, bytes)) return tiles;
    throw InputError("the data is damaged, or does not hold the {} tiles that its size needs",
                     count);
}

}  // namespace rayreel
