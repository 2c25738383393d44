#pragma once

#include <optional>
#include <string_view>

#include "base/bytes.hpp"
#include "image/image.hpp"

/// The container of a PNG file (PNG specification, section 5): a signature, then chunks of
///     length (4 bytes) | type (4) | data | CRC of type and data (4)
namespace rayreel::png {

constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t kChunkOverhead = 12;
/// The signature and the IHDR chunk.
constexpr std::size_t kHeaderBytes = kSignature.size() + kChunkOverhead + 13;

/// Goes by the part of the signature that survives a conversion of line ends.
inline bool is_meant_as_png(ByteView file) {
    return text_of(file).starts_with(kSignature.substr(0, 4));
}

struct Chunk {
    ByteView whole;

    std::string_view type() const { return text_of(whole.subspan(4, 4)); }
    ByteView data() const { return whole.subspan(8, whole.size() - kChunkOverhead); }
    bool is_intact() const;
};

/// The chunk that `bytes` start with, unless they end before it does.
std::optional<Chunk> first_chunk(ByteView bytes);

/// Replaces `file` with the signature and the IHDR chunk.
void start_file(Bytes& file, ImageFormat format);

void append_chunk(Bytes& file, std::string_view type, ByteView data);

}  // namespace rayreel::png
