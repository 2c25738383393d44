#include "codec/run_encoder.hpp"

#include "codec/png_chunks.hpp"
#include "codec/png_filter.hpp"
#include "codec/sparse_code.hpp"

namespace rayreel {

namespace {

constexpr std::uint64_t kAdlerModulus = 65521;

}  // namespace

void RunEncoder::prepare_zeros(ImageFormat format) {
    if (zeros_channels_ != format.channels) zeros_.clear();
    zeros_channels_ = format.channels;
    const SparseCode& code = SparseCode::for_channels(format.channels);
    while (zeros_.size() <= format.row_bytes()) zeros_.push_back(code.zeros(zeros_.size()));
}

/// The zlib stream (RFC 1950) of the filtered rows.
template <int kChannels>
ByteView RunEncoder::compress(ImageFormat format) {
    const SparseCode& code = SparseCode::for_channels(kChannels);
    const Bits* const literals = code.literals();
    prepare_zeros(format);
    const Bits* const zeros = zeros_.data();
    const auto* const residuals = residuals_.entries();
    const std::uint32_t row_bytes = format.row_bytes();

    // A write takes 7 bytes at most, and 2 bits more for each 258 zeros.
    const std::size_t writes = code.block_header().size() + residuals_.size() + format.height;
    stream_.assign(7 * writes + format.bytes() / 1000 + 32, 0);
    BitWriter writer(stream_.data());
    writer.put({0x0178, 16});
    for (const Bits bits : code.block_header()) writer.put(bits);

    // Adler-32 in closed form: `sum` adds every byte, and `weighted` adds each one as many times
    // as there are bytes from it to the end, so zeros cost nothing.
    std::uint64_t to_end = std::uint64_t{row_bytes + 1} * format.height;
    std::uint64_t sum = 1;
    std::uint64_t weighted = to_end;
    for (const std::uint32_t first : residuals_.first_in_row()) {
        Bits pending = literals[png::kPaeth];
        sum += png::kPaeth;
        weighted += png::kPaeth * to_end--;
        std::uint32_t written = 0;
        for (std::uint32_t index = first; index != 0; index = residuals[index].next) {
            const auto [bytes, offset, next] = residuals[index];
            writer.put(pending.then(zeros[offset - written]));
            written = offset + kChannels;
            pending = literals[bytes[0]];
            for (int c = 1; c < kChannels; ++c) pending = pending.then(literals[bytes[c]]);
            const int pixel_sum = kChannels == 1 ? bytes[0] : bytes[0] + bytes[1] + bytes[2];
            sum += pixel_sum;
            weighted +=
                pixel_sum * (to_end - offset) - (kChannels == 1 ? 0 : bytes[1] + 2 * bytes[2]);
        }
        writer.put(pending.then(zeros[row_bytes - written]));
        to_end -= row_bytes;
        if (weighted >> 62 != 0) weighted %= kAdlerModulus;
    }
    writer.put(code.end_of_block());
    stream_.resize(writer.end() - stream_.data());
    append_big_endian(stream_, (weighted % kAdlerModulus) << 16 | sum % kAdlerModulus);
    return stream_;
}

void RunEncoder::encode(const RunImage& image, Bytes& file) {
    const ImageFormat format = image.format;
    residuals_.find(image);
    png::start_file(file, format);
    png::append_chunk(file, "IDAT",
                      format.channels == 1 ? compress<1>(format) : compress<3>(format));
    png::append_chunk(file, "IEND", {});
}

}  // namespace rayreel
