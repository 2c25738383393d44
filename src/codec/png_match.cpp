#include "codec/png_match.hpp"

#include <isa-l/igzip_lib.h>

#include <array>
#include <cstring>
#include <memory>
#include <span>

#include "base/vectorised.hpp"
#include "codec/png_chunks.hpp"
#include "codec/png_filter.hpp"

namespace rayreel {

namespace {

/// The pixels that one pass of a file holds (PNG specification, section 8.2).
struct Pass {
    int left, top, step_x, step_y;
};
constexpr std::array<Pass, 1> kWhole{{{0, 0, 1, 1}}};
constexpr std::array<Pass, 7> kInterlaced{{{0, 0, 8, 8},
                                           {4, 0, 8, 8},
                                           {0, 4, 4, 8},
                                           {2, 0, 4, 4},
                                           {0, 2, 2, 4},
                                           {1, 0, 2, 2},
                                           {0, 1, 1, 2}}};

struct Layout {
    int colours;
    bool has_alpha;
    int sample_bytes;

    int pixel_bytes() const { return (colours + (has_alpha ? 1 : 0)) * sample_bytes; }
};

/// Spells `count` pixels, `step` bytes apart, as the file would. 8 bits become 16 by repeating.
template <int kSampleBytes>
[[gnu::always_inline]] inline void spell_with(const std::uint8_t* from, int channels, int step,
                                              int count, Layout layout, std::uint8_t* out) {
    const int pixel_bytes = layout.pixel_bytes();
    const std::uint32_t alpha = ~std::uint32_t{0} << (8 * layout.colours);
    for (int x = 0; x < count; ++x, from += step, out += pixel_bytes) {
        std::uint64_t word =
            (channels == 1 ? Rgb::gray(*from) : Rgb(from[0], from[1], from[2])).bits | alpha;
        if (kSampleBytes == 2) {
            word = (word | word << 16) & 0x0000ffff0000ffff;
            word = ((word | word << 8) & 0x00ff00ff00ff00ff) * 0x101;
        }
        std::memcpy(out, &word, 4 * kSampleBytes);  // The next pixel overwrites the excess.
    }
}

/// `out` has 8 bytes to spare.
RAYREEL_VECTORISED void spell(const std::uint8_t* from, int channels, int step, int count,
                              Layout layout, std::uint8_t* out) {
    if (layout.sample_bytes == 2) return spell_with<2>(from, channels, step, count, layout, out);
    if (step == channels && layout.pixel_bytes() == channels) {
        std::memcpy(out, from, count * channels);
    } else {
        spell_with<1>(from, channels, step, count, layout, out);
    }
}

class Matcher {
public:
    Matcher(Bytes stream, Layout layout, const Image& image)
        : stream_(std::move(stream)), layout_(layout), image_(image) {
        isal_inflate_init(inflater_.get());
        inflater_->crc_flag = ISAL_ZLIB;
        inflater_->next_in = stream_.data();
        inflater_->avail_in = stream_.size();
    }

    bool matches(Pass pass) {
        const auto [width, height, channels] = image_.format;
        const int count = (width - pass.left + pass.step_x - 1) / pass.step_x;
        const int margin = layout_.pixel_bytes();
        const int size = count * margin;
        // Each row starts with a pixel of zeros, which is what lies left of the picture.
        Bytes row(margin + size + 8);
        Bytes above = row;
        Bytes expected(size);
        Bytes stored(1 + size);
        for (int y = pass.top; y < height && count > 0; y += pass.step_y, row.swap(above)) {
            if (inflate(stored) != stored.size() || stored[0] > png::kPaeth) return false;
            spell(image_.row(y) + pass.left * channels, channels, pass.step_x * channels, count,
                  layout_, &row[margin]);
            png::apply_filter(png::Filter{stored[0]}, &row[margin],
                              {row.data(), &above[margin], above.data()}, size, expected.data());
            if (std::memcmp(expected.data(), &stored[1], size) != 0) return false;
        }
        return true;
    }

    /// Whether the stream ends here, with the right checksum.
    bool is_at_end() {
        Bytes more(1);
        return inflate(more) == 0 && is_sound_ && inflater_->block_state == ISAL_BLOCK_FINISH;
    }

private:
    std::size_t inflate(Bytes& out) {
        inflater_->next_out = out.data();
        inflater_->avail_out = out.size();
        is_sound_ = is_sound_ && isal_inflate(inflater_.get()) == ISAL_DECOMP_OK;
        return out.size() - inflater_->avail_out;
    }

    Bytes stream_;
    Layout layout_;
    const Image& image_;
    std::unique_ptr<inflate_state> inflater_ = std::make_unique<inflate_state>();
    bool is_sound_ = true;
};

}  // namespace

bool certainly_shows(ByteView file, const Image& image) {
    ByteView header;
    Bytes stream;
    ByteView rest = file.subspan(png::kSignature.size());
    while (const auto chunk = png::first_chunk(rest)) {
        if (chunk->type() == "tRNS") return false;
        if (chunk->type() == "IEND") break;
        if (header.empty()) header = chunk->data();
        if (chunk->type() == "IDAT") append(stream, chunk->data());
        rest = rest.subspan(chunk->whole.size());
    }
    const int bit_depth = header[8];
    const int colour_type = header[9];  // Bits for a palette, colour and alpha.
    const Layout layout{(colour_type & 2) != 0 ? 3 : 1, (colour_type & 4) != 0, bit_depth / 8};
    if (bit_depth < 8 || (colour_type & 1) != 0 || layout.colours < image.format.channels)
        return false;

    Matcher matcher(std::move(stream), layout, image);
    for (const Pass pass : header[12] == 0 ? std::span<const Pass>(kWhole) : kInterlaced) {
        if (!matcher.matches(pass)) return false;
    }
    return matcher.is_at_end();
}

}  // namespace rayreel
