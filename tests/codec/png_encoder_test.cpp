#include "codec/png_encoder.hpp"

#include <bit>
#include <random>

#include "codec/paeth.hpp"
#include "codec/sparse_code.hpp"
#include "image/brightness.hpp"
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
    for (int y = 0; has_backdrop && y < format.height + 2; ++y)
        runs.backdrops.emplace_back(level(), level(), level());
    Image image;
    image.reshape(format);
    for (int left = 0; left < format.width; left += strip_width) {
        for (int y = 0, next_run = 0; y < format.height; ++y) {
            if (y == next_run) {
                const bool shows_backdrop = has_backdrop && random() % 2 == 0;
                runs.runs.push_back(
                    {y, shows_backdrop ? clear_run(random() % 3) : Rgb(level(), level(), level())});
                next_run += 1 + static_cast<int>(random() % longest_run);
            }
            const Rgb colour = runs.runs.back().colour;
            const int end = std::min(left + strip_width, format.width) * format.channels;
            for (int i = left * format.channels; i < end; ++i) {
                image.row(y)[i] = (is_clear(colour) ? runs.backdrops[y + colour[0]]
                                                    : colour)[i % format.channels];
            }
        }
        runs.strip_ends.push_back(runs.runs.size());
    }
    return {runs, image};
}

void assert_both_paths_decode(PngEncoder& encoder, ImageFormat format, int strip_width) {
    const auto [runs, expected] = any_runs(format, strip_width);
    Picture picture = Picture::of(runs);
    const auto assert_decodes = [&, &pixels = expected.pixels](Encoder choice) {
        Bytes png;
        encoder.encode(picture, png, choice);
        const Image decoded = decode_with_libpng(png);
        RC_ASSERT(decoded.format == format);
        RC_ASSERT(decoded.pixels == pixels);
    };
    assert_decodes(Encoder::kAuto);
    assert_decodes(Encoder::kStb);
    picture.runs = nullptr;
    assert_decodes(Encoder::kAuto);

    Brightness of_rows;
    picture.for_each_row([&](const StripRow& row) { of_rows += Brightness::of(picture, row); });
    for (int c = 0; c < format.channels; ++c) {
        std::uint64_t sum = 0;
        for (std::size_t i = c; i < expected.pixels.size(); i += format.channels)
            sum += expected.pixels[i];
        RC_ASSERT(Brightness::of(runs).sums[c] == sum);
        RC_ASSERT(of_rows.sums[c] == sum);
    }
}

TEST(PngEncoder, AnyPixelsDecodeToThemselves) {
    PngEncoder encoder;
    check_property(60, [&] {
        std::mt19937 random(any_int(0, 1'000'000));
        Image image;
        image.reshape({any_int(1, 700), any_int(1, 300), *rc::gen::element(1, 3)});
        // Each stretch of rows has noise of another density and strength, and so another code.
        unsigned rarity = 1;
        unsigned levels = 256;
        for (std::uint8_t& byte : image.pixels) {
            if (random() % 50'000 == 0)
                std::tie(rarity, levels) = std::pair(1 << random() % 10, 2 << random() % 8);
            byte = random() % rarity == 0 ? random() % levels : 0;
        }
        Bytes png;
        encoder.encode(Picture::of(image), png);
        RC_ASSERT(decode_with_libpng(png).pixels == image.pixels);
    });
}

TEST(PngEncoder, PaethPredictsEveryByteAsTheSpecificationDoes) {
    std::array<Rgb, 64> lefts;
    for (std::uint32_t i = 0; i < 256; ++i) lefts[i / 4].bits |= i << i % 4 * 8;
    for (int pair = 0; pair < 65'536; pair += 3) {
        const int above = pair / 256;
        const int corner = pair % 256;
        const auto all = [](int byte) {
            return std::vector(64, Rgb::from_bits(byte * 0x01010101U));
        };
        std::array<Rgb, 64> residuals;
        subtract_paeth(all(0).data(), {lefts.data(), all(above).data(), all(corner).data()}, 64,
                       residuals.data());
        for (int left = 0; left < 256; ++left) {
            const int estimate = left + above - corner;
            int best = left;
            for (const int other : {above, corner}) {
                if (std::abs(estimate - other) < std::abs(estimate - best)) best = other;
            }
            if (residuals[left / 4][left % 4] != (256 - best) % 256) FAIL() << left << ' ' << pair;
        }
    }
}

TEST(PngEncoder, AnUnusedTextureLeavesAFlatSceneAsRuns) {
    const Scene scene =
        scene_of(kRoom, {"map.legend.x.texture=" RAYREEL_SOURCE_DIR "/scenes/textures/brick.png"});
    EXPECT_NE(Renderer().draw(scene.stage, shot_of(scene)).runs, nullptr);
}

TEST(PngEncoder, AnyRunsDecodeToTheSamePixelsAsThroughStb) {
    PngEncoder encoder;
    check_property(400, [&] {
        const auto side = [](int longest) { return any_int(0, 3) == 0 ? 1 : any_int(1, longest); };
        assert_both_paths_decode(encoder, {side(600), side(40), *rc::gen::element(1, 3)},
                                 side(*rc::gen::element(4, 700)));
    });
}

TEST(PngEncoder, RowsMayBeLongerThanDeflatesWindow) {
    PngEncoder encoder;
    check_property(12, [&] {
        assert_both_paths_decode(encoder, {any_int(11'000, 16'384), any_int(1, 5), 3},
                                 *rc::gen::element(1, 87, 5000, 16'384));
    });
}

TEST(PngEncoder, ThreeLiteralsAndAnyRunOfZerosFitOneWrite) {
    SymbolCounts without_zeros;
    for (int i = 0; i < 100'000; ++i) without_zeros.add_byte(1 + i % 200);
    for (const SparseCode& code : {SparseCode::for_flat(1, 600), SparseCode::for_flat(3, 600),
                                   SparseCode::fitted_to(without_zeros)}) {
        const auto longest = std::ranges::max(code.literals().counts);
        for (const Bits zeros : code.zeros())
            EXPECT_LE(std::bit_width(zeros.value) + 3 * longest, 56);
        // The stream makes room for 7 bytes a write, and for matches after the first apart.
        for (int count = 0; count <= 259; ++count)
            EXPECT_LE(code.zeros()[count].count + 3 * longest, 56);
    }
}

TEST(PngEncoder, GrayFramesAreWithinATenthOfLibpngsSize) {
    const Scene scene = scene_of(text_of(read_input(RAYREEL_SOURCE_DIR "/scenes/corridor.json")),
                                 {"width=1920", "height=1080"});
    Renderer renderer;
    Bytes png;
    double ours = 0;
    double theirs = 0;
    for (int frame = 0; frame < scene.motion.frames; frame += 57) {
        PngEncoder().encode(renderer.draw(scene.stage, shot_of(scene, frame)), png);
        ours += png.size();
        theirs += libpng_size(picture_of(scene, frame));
    }
    RecordProperty("ratio", std::to_string(ours / theirs));
    EXPECT_LE(ours / theirs, 1.08);  // Leaves room for the mark.
}

}  // namespace
}  // namespace rayreel
