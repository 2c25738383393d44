#include "codec/sparse_stream.hpp"

namespace rayreel {
namespace {

constexpr std::uint64_t kAdlerModulus = 65521;

template <int kChannels>
RAYREEL_INLINE inline BitWriter write_with(const Residuals& residuals, const SparseCode& code,
                                           BitWriter writer) {
    const SparseCode::Literals& literals = code.literals();
    const Bits* const zeros = code.zeros().data();
    const std::uint32_t most_zeros = code.zeros().size() - 1;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(residuals.bytes.data());
    // Each is written with the zeros up to the next place. One more place marks the end.
    for (const std::uint32_t *place = residuals.places.data(), *end = place + residuals.size;
         place < end; ++place, bytes += 4) {
        Bits bits = literals[bytes[0]];
        std::uint32_t gap = place[1] - place[0] - 1;
        if (kChannels > 1 && bytes[3] == 0) {
            for (int c = 1; c < kChannels; ++c) bits = bits.then(literals[bytes[c]]);
            gap -= kChannels - 1;
        }
        for (; gap > most_zeros; gap -= most_zeros) [[unlikely]]
            writer.put(std::exchange(bits, {}).then(zeros[most_zeros]));
        writer.put(bits.then(zeros[gap]));
    }
    return writer;
}

RAYREEL_VECTORISED BitWriter write_residuals(const Residuals& residuals, const SparseCode& code,
                                             int channels, BitWriter writer) {
    if (channels == 2) return write_with<2>(residuals, code, writer);
    return channels == 1 ? write_with<1>(residuals, code, writer)
                         : write_with<3>(residuals, code, writer);
}

/// Of bytes, and of each times its place.
struct ByteSums {
    std::uint64_t plain = 0;
    std::uint64_t placed = 0;
};

RAYREEL_VECTORISED ByteSums sum_bytes(const std::uint32_t* bytes, const std::uint32_t* places,
                                      int count) {
    std::uint32_t plain = 0;
    std::uint32_t within_pixels = 0;
    std::uint64_t placed = 0;
    for (int i = 0; i < count; ++i) {
        const Rgb pixel = Rgb::from_bits(bytes[i]);
        const std::uint32_t sum = pixel[0] + pixel[1] + pixel[2];
        plain += sum;
        within_pixels += pixel[1] + 2 * pixel[2];
        placed += std::uint64_t{sum} * places[i];
    }
    return {plain, placed + within_pixels};
}

/// Counts the symbols of some of them.
SymbolCounts sample_of(const Residuals& residuals, int channels) {
    constexpr std::uint32_t kEnough = 2500;
    SymbolCounts counts;
    for (std::uint32_t i = 0; i < residuals.size; i += residuals.size / kEnough | 1) {
        const int size = residuals.bytes[i] == Residuals::kRowStart ? 1 : channels;
        for (int c = 0; c < size; ++c) counts.add_byte(Rgb::from_bits(residuals.bytes[i])[c]);
        counts.add_zeros(residuals.places[i + 1] - residuals.places[i] - size);
    }
    return counts;
}

}  // namespace

void SparseStream::start(ImageFormat format) {
    format_ = format;
    size_ = (format.row_bytes() + 1) * format.height;
    written_ = 0;
    sum_ = 1;
    weighted_ = size_ % kAdlerModulus;
    bytes_.assign(16, 0);
    writer_ = BitWriter(bytes_.data());
    writer_.put({0x0178, 16});
}

const SparseCode& SparseStream::flat_code() {
    if (!flat_code_ || flat_format_ != format_)
        flat_code_ = SparseCode::for_flat(format_.channels, format_.row_bytes());
    flat_format_ = format_;
    return *flat_code_;
}

void SparseStream::add(const Residuals& residuals, bool is_flat) {
    // Fitting a code takes about as long as writing this many.
    constexpr std::size_t kFew = 3000;
    constexpr std::size_t kLongGap = 200;
    if (is_flat || residuals.size < std::max(kFew, (residuals.end - written_) / kLongGap)) {
        add_block(residuals, flat_code());
    } else {
        add_block(residuals, SparseCode::fitted_to(sample_of(residuals, format_.channels)));
    }
    // In parts, whose sums cannot overflow.
    constexpr std::uint32_t kPart = 1 << 20;
    for (std::uint32_t first = 0; first < residuals.size; first += kPart) {
        const auto [plain, placed] = sum_bytes(&residuals.bytes[first], &residuals.places[first],
                                               std::min(kPart, residuals.size - first));
        sum_ += plain;
        weighted_ = (weighted_ + plain * size_ - placed) % kAdlerModulus;
    }
    written_ = residuals.end;
}

void SparseStream::add_block(const Residuals& residuals, const SparseCode& code) {
    const std::size_t used = writer_.cursor() - bytes_.data();
    // A write takes 7 bytes at most, and a longest match adds what the code says.
    bytes_.resize(used + 8);
    bytes_.resize(used + 7 * (code.block_header().size() + residuals.size) +
                  code.bytes_for_long_gaps(residuals.end - written_) + 32);
    writer_.move_to(&bytes_[used]);
    writer_.put({residuals.end == size_ ? 1U : 0U, 1});  // BFINAL
    for (const Bits bits : code.block_header()) writer_.put(bits);
    writer_ = write_residuals(residuals, code, format_.channels, writer_);
    writer_.put(code.end_of_block());
}

ByteView SparseStream::finish() {
    bytes_.resize(writer_.end() - bytes_.data());
    append_big_endian(bytes_, weighted_ << 16 | sum_ % kAdlerModulus);
    return bytes_;
}

}  // namespace rayreel
