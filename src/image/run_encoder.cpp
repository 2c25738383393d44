#include "image/run_encoder.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "image/png_chunks.hpp"
#include "image/sparse_code.hpp"

namespace rayreel {

namespace {

constexpr std::uint8_t kPaethFilter = 4;
constexpr std::uint64_t kAdlerModulus = 65521;

/// PNG specification, section 9.4.
int paeth(int left, int above, int corner) {
    const int from_left = std::abs(above - corner);
    const int from_above = std::abs(left - corner);
    const int from_corner = std::abs(left + above - 2 * corner);
    const int other = from_above <= from_corner ? above : corner;
    return from_left <= std::min(from_above, from_corner) ? left : other;
}

template <int kChannels>
std::uint32_t residual_of(Rgb pixel, Rgb left, Rgb above, Rgb corner) {
    std::uint32_t bytes = 0;
    for (int c = 0; c < kChannels; ++c) {
        bytes |= ((pixel[c] - paeth(left[c], above[c], corner[c])) & 0xff) << (8 * c);
    }
    return bytes;
}

}  // namespace

/// Walks up each strip beside its left neighbour, from the last strip to the first, so that
/// pushing onto the front of a row's list leaves it in order.
template <int kChannels>
std::size_t RunEncoder::find_residuals(const RunImage& image) {
    const int height = image.format.height;
    residuals_.resize(std::max(residuals_.size(), 2 * image.runs.size() + 1));
    first_in_row_.assign(height, 0);
    Residual* const residuals = residuals_.data();
    std::uint32_t* const first_in_row = first_in_row_.data();
    std::uint32_t count = 1;

    const auto add = [&](int row, std::uint32_t offset, std::uint32_t bytes) {
        if (bytes == 0) return;
        residuals[count] = {bytes, offset, first_in_row[row]};
        first_in_row[row] = count++;
    };

    const std::array<Run, 2> outside{{{0, {}}, {height, {}}}};
    const Run* last_run = &image.runs.back() - 1;
    for (int strip = image.strip_count() - 1; strip >= 0; --strip) {
        const std::uint32_t offset = strip * image.strip_width * kChannels;
        const Run* here = last_run;
        last_run = outside.data();
        if (strip > 0) {
            for (last_run = here; last_run->row != 0;) --last_run;
            last_run -= 2;
        }
        const Run* left = last_run;
        for (int row = 0; (row = std::max(here->row, left->row)) > 0;) {
            const Rgb pixel = here->colour;
            const Rgb beside = left->colour;
            if (here->row == row) --here;
            if (left->row == row) --left;
            add(row, offset, residual_of<kChannels>(pixel, beside, here->colour, left->colour));
        }
        add(0, offset, residual_of<kChannels>(here->colour, left->colour, {}, {}));
    }
    return count;
}

void RunEncoder::prepare_zeros(ImageFormat format) {
    if (zeros_channels_ != format.channels) zeros_.clear();
    zeros_channels_ = format.channels;
    const SparseCode& code = SparseCode::for_channels(format.channels);
    while (zeros_.size() <= format.row_bytes()) zeros_.push_back(code.zeros(zeros_.size()));
}

/// The zlib stream (RFC 1950) of the filtered rows.
template <int kChannels>
ByteView RunEncoder::compress(ImageFormat format, std::size_t residual_count) {
    const SparseCode& code = SparseCode::for_channels(kChannels);
    prepare_zeros(format);
    const Bits* const zeros = zeros_.data();
    const Residual* const residuals = residuals_.data();
    const std::uint32_t row_bytes = format.row_bytes();

    // A write takes 7 bytes at most, and 2 bits more for each 258 zeros.
    const std::size_t writes = code.block_header().size() + residual_count + format.height;
    stream_.assign(7 * writes + format.bytes() / 1000 + 32, 0);
    BitWriter writer(stream_.data());
    writer.put({0x0178, 16});
    for (const Bits bits : code.block_header()) writer.put(bits);

    // Adler-32 in closed form: `sum` adds every byte, and `weighted` adds each one as many times
    // as there are bytes from it to the end, so zeros cost nothing.
    std::uint64_t to_end = std::uint64_t{row_bytes + 1} * format.height;
    std::uint64_t sum = 1;
    std::uint64_t weighted = to_end;
    for (const std::uint32_t first : first_in_row_) {
        Bits pending = code.literal(kPaethFilter);
        sum += kPaethFilter;
        weighted += kPaethFilter * to_end--;
        std::uint32_t written = 0;
        for (std::uint32_t index = first; index != 0; index = residuals[index].next) {
            const auto [bytes, offset, next] = residuals[index];
            writer.put(pending.then(zeros[offset - written]));
            written = offset + kChannels;
            pending = {};
            for (int c = 0; c < kChannels; ++c) {
                const std::uint8_t byte = bytes >> (8 * c);
                pending = pending.then(code.literal(byte));
                sum += byte;
                weighted += byte * (to_end - offset - c);
            }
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
    png::start_file(file, image.format);
    png::append_chunk(file, "IDAT",
                      image.format.channels == 1
                          ? compress<1>(image.format, find_residuals<1>(image))
                          : compress<3>(image.format, find_residuals<3>(image)));
    png::append_chunk(file, "IEND", {});
}

}  // namespace rayreel
