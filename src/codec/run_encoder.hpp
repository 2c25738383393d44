#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.hpp"
#include "codec/bit_writer.hpp"
#include "codec/paeth_residuals.hpp"
#include "image/run_image.hpp"

namespace rayreel {

/// Turns a RunImage into a PNG without making its pixels, in time that grows with the number of
/// runs and rows.
///
/// Holds scratch memory, so each thread needs its own.
class RunEncoder {
public:
    /// Replaces `file`.
    void encode(const RunImage& image, Bytes& file);

private:
    template <int kChannels>
    ByteView compress(ImageFormat format);
    void prepare_zeros(ImageFormat format);

    PaethResiduals residuals_;
    /// The bits for each number of zeros that a row can hold.
    std::vector<Bits> zeros_;
    int zeros_channels_ = 0;
    Bytes stream_;
};

}  // namespace rayreel
