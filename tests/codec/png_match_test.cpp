#include "codec/png_match.hpp"

#include <fmt/core.h>

#include "codec/png_chunks.hpp"
#include "support/pictures.hpp"
#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using PngMatch = Sandbox;

void expect_only_its_own_picture(const Bytes& file, Image image) {
    EXPECT_TRUE(certainly_shows(file, image));
    for (std::uint8_t& byte : image.pixels) {
        ++byte;
        EXPECT_FALSE(certainly_shows(file, image));
        --byte;
    }
}

TEST_F(PngMatch, KnowsItsPictureInEveryLayoutAndFilterAndNoOther) {
    for (const std::string colour : {"-colorspace gray", ""}) {
        ok("convert -seed 1 -size 9x10 xc: +noise Random -depth 8 " + colour + " source.png");
        const Image image = load_png("source.png");
        int filter = 0;
        for (const int type : {0, 2, 4, 6}) {
            if (image.format.channels == 3 && (type & 2) == 0) continue;
            for (const char* form : {"8", "16", "8 -interlace PNG", "16 -interlace PNG"}) {
                ok(fmt::format(
                    "convert source.png -define png:color-type={} -define png:bit-depth={} g.png\n"
                    "optipng -q -nx -force -f{} -zc6 g.png",
                    type, form, filter++ % 5));
                SCOPED_TRACE(fmt::format("{} {} {}", colour, type, form));
                expect_only_its_own_picture(read_input("g.png"), image);
            }
        }
    }
}

TEST_F(PngMatch, AStreamWithAWrongAdlerSumIsDamaged) {
    ok("rayreel render a.json --frames 0 -o g.png");
    const Bytes good = read_input("g.png");
    const Image image = decode_with_libpng(good);
    const std::size_t at = text_of(good).find("IDAT") - 4;
    Bytes stream(good.begin() + at + 8, good.end() - png::kChunkOverhead - 4);
    ++stream.back();
    Bytes bad(good.begin(), good.begin() + at);
    png::append_chunk(bad, "IDAT", stream);
    png::append_chunk(bad, "IEND", {});
    EXPECT_TRUE(certainly_shows(good, image));
    EXPECT_FALSE(certainly_shows(bad, image));
    write("g.png", text_of(bad));
    EXPECT_THAT(fails(1, "rayreel check a.json --frames 0 --golden g.png"), HasSubstr("damaged"));
}

}  // namespace
}  // namespace rayreel
