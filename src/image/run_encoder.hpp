#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.hpp"
#include "image/bit_writer.hpp"
#include "image/run_image.hpp"

namespace rayreel {

/// Turns a RunImage into a PNG without making its pixels, in time that grows with the number of
/// runs and rows. Under the Paeth filter only the first pixel of a strip can be non-zero, and only
/// in a row where that strip or its left neighbour starts a run.
///
/// Holds scratch memory, so each thread needs its own.
class RunEncoder {
public:
    /// Replaces `file`.
    void encode(const RunImage& image, Bytes& file);

private:
    /// A filtered pixel that is not zero, in a list that runs along its row.
    struct Residual {
        std::uint32_t bytes;
        std::uint32_t offset;  // In the row, in bytes.
        std::uint32_t next;    // 0 ends the list.
    };

    template <int kChannels>
    std::size_t find_residuals(const RunImage& image);
    template <int kChannels>
    ByteView compress(ImageFormat format, std::size_t residual_count);
    void prepare_zeros(ImageFormat format);

    std::vector<Residual> residuals_;
    std::vector<std::uint32_t> first_in_row_;
    std::vector<Bits> zeros_;
    int zeros_channels_ = 0;
    Bytes stream_;
};

}  // namespace rayreel
