#include "codec/texture_file.hpp"

#include "base/text.hpp"
#include "codec/png_chunks.hpp"
#include "support/pictures.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

using namespace std::string_view_literals;
using TextureFile = Sandbox;

/// A gray JPEG with a restart marker due after each block, which ends after its first block.
std::string jpeg_cut_at_a_restart(std::string_view height_and_width) {
    const std::string one_code = '\1' + std::string(16, '\0');
    return fmt::format("{}{}{}{}{}{}{}{}{}{}", "\xff\xd8\xff\xdb\0\x43\0"sv, std::string(64, '\1'),
                       "\xff\xc0\0\x0b\x08"sv, height_and_width, "\1\1\x11\0"sv,
                       "\xff\xc4\0\x26\0"sv, one_code, '\x10' + one_code, "\xff\xdd\0\4\0\1"sv,
                       "\xff\xda\0\x08\1\1\0\0\x3f\0\x3f\xff\xd9"sv);
}

TEST_F(TextureFile, WhatAJpegLacksIsNeverLeftoverMemory) {
    write("cut.jpg", jpeg_cut_at_a_restart("\0\x40\0\x40"sv));
    ok("for fill in 1 200; do MALLOC_PERTURB_=$fill rayreel render a.json --frames 0 "
       "--set floor.texture=cut.jpg -o $fill.png; done");
    EXPECT_EQ(gap_between(load_png("1.png"), load_png("200.png")).pixels, 0);
    const Image image = decode_texture(read_input("cut.jpg"));
    EXPECT_EQ(image.at(4, 4), Rgb::gray(128));
    EXPECT_EQ(image.at(40, 40), Rgb::gray(0));
}

TEST_F(TextureFile, LackOfMemoryIsNotBlamedOnTheJpeg) {
#ifdef RAYREEL_SANITIZED
    GTEST_SKIP() << "The sanitizer cannot start within the limit.";
#endif
    write("large.jpg", jpeg_cut_at_a_restart("\x20\0\x20\0"sv));
    EXPECT_THAT(run("ulimit -v 200000; rayreel info a.json --set floor.texture=large.jpg").err,
                HasSubstr("out of memory"));
}

TEST_F(TextureFile, APngMayHoldAnyNumberOfTexts) {
    save_png("a.png", 2, 2, [](int /*x*/, int /*y*/) { return Rgb(10, 20, 30); });
    const Bytes plain = read_input("a.png");
    Bytes file(plain.begin(), plain.begin() + png::kHeaderBytes);
    for (int i = 0; i < 1500; ++i) png::append_chunk(file, "tEXt", bytes_of("Note\0text"sv));
    file.append_range(ByteView(plain).subspan(png::kHeaderBytes));
    EXPECT_EQ(decode_texture(file).at(1, 1), Rgb(10, 20, 30));
}

TEST_F(TextureFile, ConvertedLineEndsAreNamedInTexturesAndGoldens) {
    ok("rayreel check a.json --frames 0 --update");
    const Path golden = "golden/a/frame_00000.png";
    const std::string original = read(golden);
    const std::string with_lf = replace_all(original, "\r\n", "\n");
    for (const std::string& file :
         {with_lf, replace_all(with_lf, "\n", "\r\n"), replace_all(original, "\n", "\r\n")}) {
        EXPECT_THAT(error_of([&] { decode_texture(bytes_of(file)); }), HasSubstr(".gitattributes"));
        write(golden, file);
        const Outcome outcome = run("rayreel check a.json --frames 0");
        EXPECT_THAT(outcome.out + outcome.err, HasSubstr("line ends were converted"));
    }
}

}  // namespace
}  // namespace rayreel
