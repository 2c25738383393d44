#include "video/yuv.hpp"

#include <algorithm>

#include "base/vectorised.hpp"
#include "image/strips.hpp"

namespace rayreel {

namespace {

// The weights are BT.709's, times 219/255 for luma and 224/255 for chroma, in 65,536ths.

RAYREEL_VECTORISED void write_luma(const Rgb* __restrict pixels, int count,
                                   std::uint8_t* __restrict luma) {
    constexpr int kBlack = (16 << 16) + (1 << 15);
    for (int x = 0; x < count; ++x) {
        const Rgb pixel = Rgb::from_bits(pixels[x].bits);
        luma[x] = (kBlack + 11966 * pixel[0] + 40254 * pixel[1] + 4064 * pixel[2]) >> 16;
    }
}

RAYREEL_VECTORISED void write_chroma(const Rgb* __restrict upper, const Rgb* __restrict lower,
                                     int count, std::uint8_t* __restrict cb,
                                     std::uint8_t* __restrict cr) {
    constexpr int kNeutral = (128 << 18) + (1 << 17);
    for (int x = 0; x < count; ++x) {
        const auto sum = [&](std::uint32_t mask) {
            return static_cast<int>((upper[2 * x].bits & mask) + (upper[2 * x + 1].bits & mask) +
                                    (lower[2 * x].bits & mask) + (lower[2 * x + 1].bits & mask));
        };
        const int red_and_blue = sum(0xff00ff);
        const int green = sum(0xff00) >> 8;
        // Each formula's weights add up to zero, so green may be taken out of both.
        const int red = (red_and_blue & 0xffff) - green;
        const int blue = (red_and_blue >> 16) - green;
        cb[x] = (kNeutral + 28784 * blue - 6596 * red) >> 18;
        cr[x] = (kNeutral + 28784 * red - 2639 * blue) >> 18;
    }
}

RAYREEL_VECTORISED void spread_red(Rgb* colours, int count) {
    for (int x = 0; x < count; ++x) colours[x].bits = (colours[x].bits & 0xff) * 0x010101;
}

}  // namespace

ImageFormat with_even_sides(ImageFormat format) {
    return {format.width + format.width % 2, format.height + format.height % 2, format.channels};
}

void convert_to_yuv(const Picture& picture, Bytes& planes) {
    const ImageFormat even = with_even_sides(picture.format);
    const std::size_t width = even.width;
    const std::size_t area = width * even.height;
    planes.resize(area + area / 2);
    std::vector<Rgb> pair(2 * width);
    const auto convert = [&](const Rgb* strips, int y) {
        Rgb* const line = &pair[y % 2 * width];
        std::copy_n(strips, picture.strip_count(), line);
        if (even.channels == 1) spread_red(line, picture.strip_count());
        widen_strips(line, picture.strip_width, picture.format.width);
        line[width - 1] = line[picture.format.width - 1];
        write_luma(line, even.width, &planes[y * width]);
        if (y % 2 == 0) return;
        std::uint8_t* const cb = &planes[area + y / 2 * (width / 2)];
        write_chroma(pair.data(), line, even.width / 2, cb, cb + area / 4);
    };
    picture.for_each_row([&](const StripRow& row) {
        convert(row.colours, row.y);
        if (row.y + 1 == picture.format.height && row.y % 2 == 0) convert(row.colours, row.y + 1);
    });
}

}  // namespace rayreel
