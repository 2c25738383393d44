#include "video/yuv.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace rayreel {
namespace {

/// Y, Cb and Cr by the equations of BT.709, unrounded.
std::array<double, 3> exact_yuv(Rgb colour) {
    const double luma = (0.2126 * colour[0] + 0.7152 * colour[1] + 0.0722 * colour[2]) / 255;
    return {16 + 219 * luma, 128 + 224 * (colour[2] / 255.0 - luma) / 1.8556,
            128 + 224 * (colour[0] / 255.0 - luma) / 1.5748};
}

void expect_exact_planes(const Picture& picture) {
    Image image;
    picture.paint(image);
    Bytes planes;
    convert_to_yuv(picture, planes);
    const int width = (image.format.width + 1) / 2 * 2;
    const int area = width * ((image.format.height + 1) / 2 * 2);
    std::vector<double> expected(area * 3 / 2);
    for (int at = 0; at < area; ++at) {
        const int x = at % width;
        const int y = at / width;
        const auto yuv = exact_yuv(
            image.at(std::min(x, image.format.width - 1), std::min(y, image.format.height - 1)));
        const int block = area + y / 2 * (width / 2) + x / 2;
        expected[at] = yuv[0];
        expected[block] += yuv[1] / 4;
        expected[block + area / 4] += yuv[2] / 4;
    }
    ASSERT_EQ(planes.size(), expected.size());
    for (std::size_t at = 0; at < planes.size(); ++at)
        ASSERT_NEAR(planes[at], expected[at], 0.51) << at;
}

TEST(Yuv, IsTheStandardsValueRoundedAtAnySizeAndStripWidth) {
    std::mt19937 random(709);
    const auto up_to = [&](int most) { return static_cast<int>(1 + random() % most); };
    for (int round = 0; round < 200; ++round) {
        Picture picture{{up_to(150), up_to(7), round % 3 == 0 ? 1 : 3}, up_to(4)};
        const int stride = picture.strip_count() + 16;
        std::vector<Rgb> colours(static_cast<std::size_t>(stride) * (picture.format.height + 1));
        for (int at = stride; at < std::ssize(colours); ++at)
            colours[at] =
                Rgb::from_channels<3>([&](int) { return std::clamp(up_to(400) - 72, 0, 255); });
        picture.for_each_row = [&](const RowVisitor& visit) {
            for (int y = 0; y < picture.format.height; ++y)
                visit({y, &colours[(y + 1) * stride], &colours[y * stride]});
        };
        expect_exact_planes(picture);
    }
}

}  // namespace
}  // namespace rayreel
