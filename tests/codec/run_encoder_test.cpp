#include "codec/run_encoder.hpp"

#include <bit>
#include <random>

#include "codec/pixel_encoder.hpp"
#include "codec/sparse_code.hpp"
#include "render/renderer.hpp"
#include "support/pictures.hpp"
#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

/// Random runs, and beside them the same picture painted pixel by pixel.
std::pair<RunImage, Image> any_runs(ImageFormat format, int strip_width) {
    std::mt19937 random(any_int(0, 1'000'000));
    const unsigned levels = *rc::gen::element(1U, 2U, 5U, 256U);
    const unsigned longest_run = *rc::gen::element(1U, 4U, 1000U);
    const auto level = [&] { return static_cast<std::uint32_t>(random() % levels * 85 % 256); };
    RunImage runs{format, strip_width};
    const bool has_backdrop = any_int(0, 1) == 1;
    for (int y = 0; has_backdrop && y < format.height; ++y)
        runs.backdrop.emplace_back(level(), level(), level());
    Image image;
    image.reshape(format);
    for (int left = 0; left < format.width; left += strip_width) {
        for (int y = 0, next_run = 0; y < format.height; ++y) {
            if (y == next_run) {
                const bool is_clear = has_backdrop && random() % 2 == 0;
                runs.runs.push_back({y, is_clear ? kClear : Rgb(level(), level(), level())});
                next_run += 1 + static_cast<int>(random() % longest_run);
            }
            const Rgb colour = runs.runs.back().colour;
            const int end = std::min(left + strip_width, format.width) * format.channels;
            for (int i = left * format.channels; i < end; ++i) {
                image.row(y)[i] =
                    (colour == kClear ? runs.backdrop[y] : colour)[i % format.channels];
            }
        }
        runs.strip_ends.push_back(runs.runs.size());
    }
    return {runs, image};
}

void assert_both_paths_decode(RunEncoder& encoder, ImageFormat format, int strip_width) {
    const auto [runs, expected] = any_runs(format, strip_width);
    Bytes png;
    encoder.encode(runs, png);
    const Image direct = decode_with_libpng(png);
    Image painted;
    painted.reshape(format);
    paint_runs(runs, painted);
    encode_pixels(painted, png);
    RC_ASSERT(format.channels == 1 || Brightness::of(runs).sums == Brightness::of(expected).sums);
    RC_ASSERT(direct.format == format);
    RC_ASSERT(direct.pixels == expected.pixels);
    RC_ASSERT(decode_with_libpng(png).pixels == expected.pixels);
}

TEST(RunEncoder, AnyRunsDecodeToTheSamePixelsAsThroughStb) {
    RunEncoder encoder;
    check_property(400, [&] {
        const auto side = [](int longest) { return any_int(0, 3) == 0 ? 1 : any_int(1, longest); };
        assert_both_paths_decode(encoder, {side(600), side(40), *rc::gen::element(1, 3)},
                                 side(*rc::gen::element(4, 700)));
    });
}

TEST(RunEncoder, RowsMayBeLongerThanDeflatesWindow) {
    RunEncoder encoder;
    check_property(12, [&] {
        assert_both_paths_decode(encoder, {any_int(11'000, 16'384), any_int(1, 5), 3},
                                 *rc::gen::element(1, 87, 5000, 16'384));
    });
}

TEST(RunEncoder, ThreeLiteralsAndAnyRunOfZerosFitOneWrite) {
    for (const int channels : {1, 3}) {
        const SparseCode& code = SparseCode::for_channels(channels);
        for (std::size_t count = 0; count < 600; ++count) {
            EXPECT_LE(
                std::bit_width(code.zeros(count).value) + channels * SparseCode::kLongestSymbol,
                56);
        }
    }
}

TEST(RunEncoder, GrayFramesAreWithinATenthOfLibpngsSize) {
    const Scene scene = scene_of(text_of(read_input(RAYREEL_SOURCE_DIR "/scenes/corridor.json")),
                                 {"width=1920", "height=1080"});
    Renderer renderer;
    Bytes png;
    double ours = 0;
    double theirs = 0;
    for (int frame = 0; frame < scene.motion.frames; frame += 57) {
        renderer.draw(scene.stage, shot_of(scene, frame));
        renderer.encode(Encoder::kAuto, png);
        ours += png.size();
        theirs += libpng_size(renderer.pixels());
    }
    RecordProperty("ratio", std::to_string(ours / theirs));
    EXPECT_LE(ours / theirs, 1.08);  // Leaves room for the mark.
}

}  // namespace
}  // namespace rayreel
