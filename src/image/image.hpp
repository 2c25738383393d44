#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/bytes.hpp"
#include "base/rgb.hpp"

namespace rayreel {

/// `channels` is 1 for 8-bit gray, which keeps a colour's red, 2 for 16-bit gray, which
/// only a Picture has, 3 for 8-bit RGB, or 4 for RGBA, which only decoded files have.
struct ImageFormat {
    int width = 0;
    int height = 0;
    int channels = 1;

    std::size_t row_bytes() const { return static_cast<std::size_t>(width) * channels; }
    std::size_t bytes() const { return row_bytes() * height; }

    friend bool operator==(const ImageFormat&, const ImageFormat&) = default;
};

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Pixels, row after row from the top, with no padding.
struct Image {
    ImageFormat format;
    Bytes pixels;

    /// Keeps the memory, and leaves the pixels unspecified.
    void reshape(ImageFormat new_format) {
        format = new_format;
        pixels.resize(format.bytes());
    }

    std::uint8_t* row(int y) { return &pixels[y * format.row_bytes()]; }
    const std::uint8_t* row(int y) const { return &pixels[y * format.row_bytes()]; }

    std::uint8_t* pixel(int x, int y) { return row(y) + x * format.channels; }

    Rgb at(int x, int y) const {
        const std::uint8_t* bytes = row(y) + x * format.channels;
        return format.channels == 1 ? Rgb::gray(*bytes) : Rgb(bytes[0], bytes[1], bytes[2]);
    }

    int opacity_at(int x, int y) const { return format.channels == 4 ? row(y)[4 * x + 3] : 255; }
    void set(int x, int y, Rgb colour) {
        if (format.channels == 1) {
            *pixel(x, y) = colour[0];
        } else {
            std::memcpy(pixel(x, y), &colour.bits, 3);
        }
    }

    /// `box` lies inside the picture.
    void fill(Box box, Rgb colour);
};

/// The colours of row `y`, whatever the channels.
void unpack_row(const Image& image, int y, Rgb* out);

/// Averages `source` down to the size of `box`, which is no larger, and puts it there in `target`.
void shrink_into(const Image& source, Image& target, Box box);

}  // namespace rayreel
