#include "codec/sparse_stream.hpp"

#include "codec/paeth.hpp"

namespace rayreel {
namespace {

constexpr std::uint64_t kAdlerModulus = 65521;

template <int kChannels, class Residuals>
[[gnu::always_inline]] inline SparseStream::State write_rows(const Residuals& residuals,
                                                             const SparseCode& code,
                                                             std::uint32_t row_bytes,
                                                             SparseStream::State state) {
    const Bits* const literals = code.literals();
    const Bits* const zeros = code.zeros().data();
    const std::uint32_t most_zeros = code.zeros().size() - 1;
    BitWriter writer = state.writer;
    for (int row = 0; row < residuals.rows(); ++row) {
        Bits pending = literals[kPaethFilter];
        std::uint32_t written = 0;
        const auto put_zeros_until = [&](std::uint32_t offset) {
            std::uint32_t count = offset - written;
            for (; count > most_zeros; count -= most_zeros)
                [[unlikely]] writer.put(std::exchange(pending, {}).then(zeros[most_zeros]));
            writer.put(pending.then(zeros[count]));
        };
        std::uint64_t sum = 0;
        std::uint64_t moment = 0;
        residuals.for_each_in(row, [&](std::uint32_t offset, Rgb bytes) {
            put_zeros_until(offset);
            written = offset + kChannels;
            pending = literals[bytes[0]];
            std::uint64_t pixel_sum = bytes[0];
            for (int c = 1; c < kChannels; ++c) {
                pending = pending.then(literals[bytes[c]]);
                pixel_sum += bytes[c];
                moment += c * bytes[c];
            }
            sum += pixel_sum;
            moment += pixel_sum * offset;
        });
        put_zeros_until(row_bytes);
        state.sum += kPaethFilter + sum;
        state.weighted += kPaethFilter * state.to_end + sum * (state.to_end - 1) - moment;
        state.to_end -= row_bytes + 1;
        if (state.weighted >> 62 != 0) state.weighted %= kAdlerModulus;
    }
    state.writer = writer;
    return state;
}

template <class Residuals>
[[gnu::always_inline]] inline SparseStream::State write_any_rows(const Residuals& residuals,
                                                                 const SparseCode& code,
                                                                 ImageFormat format,
                                                                 SparseStream::State state) {
    const std::uint32_t row_bytes = format.row_bytes();
    return format.channels == 1 ? write_rows<1>(residuals, code, row_bytes, state)
                                : write_rows<3>(residuals, code, row_bytes, state);
}

RAYREEL_VECTORISED SparseStream::State write_residuals(const RunResiduals& residuals,
                                                       const SparseCode& code, ImageFormat format,
                                                       SparseStream::State state) {
    return write_any_rows(residuals, code, format, state);
}

RAYREEL_VECTORISED SparseStream::State write_residuals(const RowResiduals& residuals,
                                                       const SparseCode& code, ImageFormat format,
                                                       SparseStream::State state) {
    return write_any_rows(residuals, code, format, state);
}

/// Counts the symbols of some of the rows.
SymbolCounts sample_of(const RowResiduals& residuals, ImageFormat format) {
    constexpr int kEnough = 4000;
    SymbolCounts counts;
    const int step = std::min<int>(residuals.size() / kEnough | 1, residuals.rows());
    for (int row = step / 2; row < residuals.rows(); row += step) {
        std::uint32_t written = 0;
        residuals.for_each_in(row, [&](std::uint32_t offset, Rgb bytes) {
            counts.add_zeros(offset - std::exchange(written, offset + format.channels));
            for (int c = 0; c < format.channels; ++c) counts.add_byte(bytes[c]);
        });
        counts.add_zeros(format.row_bytes() - written);
        counts.add_byte(kPaethFilter);
    }
    return counts;
}

}  // namespace

void SparseStream::start(ImageFormat format) {
    format_ = format;
    const std::uint64_t size = (format.row_bytes() + 1) * format.height;
    bytes_.assign(16, 0);
    state_ = {BitWriter(bytes_.data()), size, 1, size};
    state_.writer.put({0x0178, 16});
}

const SparseCode& SparseStream::flat_code() {
    if (!flat_code_ || flat_format_ != format_)
        flat_code_ = SparseCode::for_flat(format_.channels, format_.row_bytes());
    flat_format_ = format_;
    return *flat_code_;
}

template <class Residuals>
void SparseStream::add_block(const Residuals& residuals, const SparseCode& code) {
    const std::size_t filtered = (format_.row_bytes() + 1) * residuals.rows();
    const std::size_t writes = code.block_header().size() + residuals.size() + residuals.rows();
    const std::size_t used = state_.writer.cursor() - bytes_.data();
    // A write takes 7 bytes at most, and a longest match adds what the code says.
    bytes_.resize(used + 8);
    bytes_.resize(used + 7 * writes + code.bytes_for_long_gaps(filtered) + 32);
    state_.writer.move_to(&bytes_[used]);
    state_.writer.put({state_.to_end == filtered ? 1U : 0U, 1});  // BFINAL
    for (const Bits bits : code.block_header()) state_.writer.put(bits);
    state_ = write_residuals(residuals, code, format_, state_);
    state_.writer.put(code.end_of_block());
}

void SparseStream::add(const RunResiduals& residuals) {
    add_block(residuals, flat_code());
}

void SparseStream::add(const RowResiduals& residuals) {
    // Fitting a code takes about as long as writing this many.
    constexpr std::size_t kFew = 3000;
    constexpr std::size_t kLongGap = 200;
    if (residuals.size() < std::max(kFew, format_.row_bytes() * residuals.rows() / kLongGap))
        return add_block(residuals, flat_code());
    add_block(residuals, SparseCode::fitted_to(sample_of(residuals, format_)));
}

ByteView SparseStream::finish() {
    bytes_.resize(state_.writer.end() - bytes_.data());
    append_big_endian(bytes_, (state_.weighted % kAdlerModulus) << 16 | state_.sum % kAdlerModulus);
    return bytes_;
}

}  // namespace rayreel
