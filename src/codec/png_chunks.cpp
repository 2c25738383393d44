#include "codec/png_chunks.hpp"

#include <isa-l/crc.h>

namespace rayreel::png {

namespace {

std::uint32_t crc_of(ByteView bytes) {
    return crc32_gzip_refl(0, bytes.data(), bytes.size());
}

}  // namespace

bool Chunk::is_intact() const {
    return crc_of(whole.subspan(4, whole.size() - 8)) == read_big_endian(whole.last(4));
}

std::optional<Chunk> first_chunk(ByteView bytes) {
    if (bytes.size() < kChunkOverhead) return std::nullopt;
    const std::size_t size = kChunkOverhead + read_big_endian(bytes);
    if (bytes.size() < size) return std::nullopt;
    return Chunk{bytes.first(size)};
}

void start_file(Bytes& file, ImageFormat format) {
    const std::uint8_t bit_depth = format.channels == 2 ? 16 : 8;
    const std::uint8_t colour_type = format.channels < 3 ? 0 : 2;
    Bytes header;
    header.reserve(13);
    append_big_endian(header, format.width);
    append_big_endian(header, format.height);
    header.push_back(bit_depth);
    header.push_back(colour_type);
    header.resize(13);  // Zeros: deflate, the standard filters, no interlace.
    file.assign(kSignature.begin(), kSignature.end());
    append_chunk(file, "IHDR", header);
}

void append_chunk(Bytes& file, std::string_view type, ByteView data) {
    append_big_endian(file, data.size());
    file.append_range(bytes_of(type));
    file.append_range(data);
    append_big_endian(file, crc_of(ByteView(file).last(type.size() + data.size())));
}

}  // namespace rayreel::png
