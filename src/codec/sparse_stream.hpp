#pragma once

#include <cstdint>
#include <optional>

#include "base/bytes.hpp"
#include "codec/residuals.hpp"
#include "codec/sparse_code.hpp"
#include "image/image.hpp"

namespace rayreel {

/// The zlib stream (RFC 1950) of a picture's filtered rows, written from what is not zero. Each
/// batch of rows is one deflate block. Holds scratch memory.
class SparseStream {
public:
    void start(ImageFormat format);
    /// Appends the next rows. Those of a flat picture are not worth a code of their own.
    void add(const Residuals& residuals, bool is_flat);
    /// After the last row. The bytes are valid until the next `start`.
    ByteView finish();

private:
    const SparseCode& flat_code();
    void add_block(const Residuals& residuals, const SparseCode& code);

    ImageFormat format_;
    /// Of the filtered rows: the bytes in all, and those written.
    std::uint64_t size_ = 0;
    std::uint64_t written_ = 0;
    /// Adler-32 in closed form: `sum_` adds every byte, and `weighted_` adds each as often as there
    /// are bytes from it to the end, so zeros cost nothing.
    std::uint64_t sum_ = 0;
    std::uint64_t weighted_ = 0;
    BitWriter writer_;
    Bytes bytes_;
    /// Made for `flat_format_`'s rows.
    std::optional<SparseCode> flat_code_;
    ImageFormat flat_format_;
};

}  // namespace rayreel
