#pragma once

#include "base/bytes.hpp"
#include "codec/run_residuals.hpp"
#include "codec/sparse_stream.hpp"
#include "image/picture.hpp"

namespace rayreel {

enum class Encoder {
    kAuto,
    kStb,  ///< Through whole pixels and stb_image_write: slower, and independent.
};

/// Turns pictures into PNGs. Under the Paeth filter nearly every byte is zero, so it finds the
/// others and spends no time on the rest. Holds scratch memory, so each thread needs its own.
class PngEncoder {
public:
    /// Replaces `file`.
    void encode(const Picture& picture, Bytes& file, Encoder encoder = Encoder::kAuto);

private:
    RunResiduals of_runs_;
    Residuals residuals_;
    SparseStream stream_;
    Image pixels_;
};

}  // namespace rayreel
