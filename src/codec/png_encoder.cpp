#include "codec/png_encoder.hpp"

#include "codec/png_chunks.hpp"
#include "codec/row_residuals.hpp"
#include "codec/stb_encoder.hpp"

namespace rayreel {

void PngEncoder::encode(const Picture& picture, Bytes& file, Encoder encoder) {
    // Enough to pay for a code of their own, and few enough to stay in the cache.
    constexpr std::uint32_t kBatch = 60'000;
    // stb cannot write 16 bits.
    if (encoder == Encoder::kStb && picture.format.channels != 2)
        return encode_with_stb(picture.paint(pixels_), file);
    stream_.start(picture.format);
    if (picture.runs != nullptr) {
        of_runs_.find(*picture.runs, residuals_);
        stream_.add(residuals_, /*is_flat=*/true);
    } else {
        residuals_.size = residuals_.end = 0;
        picture.for_each_row([&](const StripRow& row) {
            add_residuals(picture, row, residuals_);
            if (residuals_.size < kBatch && row.y + 1 < picture.format.height) return;
            stream_.add(residuals_, /*is_flat=*/false);
            residuals_.size = 0;
        });
    }
    png::start_file(file, picture.format);
    png::append_chunk(file, "IDAT", stream_.finish());
    png::append_chunk(file, "IEND", {});
}

}  // namespace rayreel
