#pragma once

#include <cstdint>
#include <optional>

#include "base/bytes.hpp"
#include "codec/row_residuals.hpp"
#include "codec/run_residuals.hpp"
#include "codec/sparse_code.hpp"

namespace rayreel {

/// The zlib stream (RFC 1950) of a picture's filtered rows, written from the pixels that are not
/// zero. Each batch of rows is one deflate block. Holds scratch memory.
class SparseStream {
public:
    void start(ImageFormat format);
    /// Each appends the next rows.
    void add(const RunResiduals& residuals);
    void add(const RowResiduals& residuals);
    /// After the last row. The bytes are valid until the next `start`.
    ByteView finish();

    /// How far the stream has got. Adler-32 is kept in closed form: `sum` adds every byte, and
    /// `weighted` adds each as often as there are bytes from it to the end, so zeros cost nothing.
    struct State {
        BitWriter writer;
        std::uint64_t to_end = 0;
        std::uint64_t sum = 0;
        std::uint64_t weighted = 0;
    };

private:
    const SparseCode& flat_code();
    template <class Residuals>
    void add_block(const Residuals& residuals, const SparseCode& code);

    ImageFormat format_;
    State state_;
    Bytes bytes_;
    /// Made for `flat_format_`'s rows.
    std::optional<SparseCode> flat_code_;
    ImageFormat flat_format_;
};

}  // namespace rayreel
