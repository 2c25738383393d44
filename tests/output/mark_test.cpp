#include "output/mark.hpp"

#include <gtest/gtest.h>

#include "codec/png_chunks.hpp"
#include "codec/stb_encoder.hpp"
#include "support/pictures.hpp"

namespace rayreel {
namespace {

using Kind = Ownership::Kind;

Ownership seen_by(ByteView file, const std::string& scene) {
    return ownership_of_png(file, {scene, scene});
}

Bytes plain_png(std::uint8_t level) {
    Bytes png;
    encode_with_stb({{2, 1, 1}, {level, 7}}, png);
    return png;
}

Bytes marked_png(std::string_view scene) {
    Bytes png = plain_png(1);
    add_mark(png, {std::string(scene), 1, 0xabc});
    return png;
}

TEST(Mark, CarriesAnyNameAndLeavesThePictureAlone) {
    const Bytes png = marked_png("廊下 100%\n");
    EXPECT_EQ(decode_with_libpng(png).pixels, Bytes({1, 7}));
    EXPECT_EQ(seen_by(png, "廊下 100%\n").kind, Kind::kOwn);
    EXPECT_EQ(seen_by(png, "廊下 100%\n").digest, 0xabcU);
    EXPECT_EQ(seen_by(png, "廊下").kind, Kind::kAnothers);
}

TEST(Mark, EveryBeginningOfAFrameIsCutShort) {
    const Bytes png = marked_png("a");
    for (std::size_t size = 0; size < png.size(); ++size) {
        EXPECT_EQ(seen_by(ByteView(png).first(size), "a").kind, Kind::kCutShort) << size;
    }
}

TEST(Mark, OtherPeoplesFilesAreNotOursEvenWhenCutShort) {
    const Bytes png = plain_png(1);
    EXPECT_EQ(seen_by(png, "a").kind, Kind::kUnsigned);
    EXPECT_EQ(seen_by(ByteView(png).first(png.size() - 20), "a").kind, Kind::kUnsigned);
    EXPECT_EQ(seen_by(bytes_of("notes"), "a").kind, Kind::kUnsigned);
}

TEST(Mark, AnEditorThatKeepsTheChunkIsFoundOut) {
    const Bytes original = marked_png("a");
    const auto mark = png::first_chunk(ByteView(original).subspan(png::kHeaderBytes));
    Bytes edited = plain_png(2);
    edited.insert(edited.end() - png::kChunkOverhead, mark->whole.begin(), mark->whole.end());
    EXPECT_EQ(seen_by(edited, "a").kind, Kind::kChanged);
}

TEST(Mark, NoFlippedBitLeavesAFrameCurrent) {
    Bytes png = marked_png("a");
    for (std::uint8_t& byte : png) {
        byte ^= 4;
        EXPECT_NE(seen_by(png, "a").kind, Kind::kOwn);
        byte ^= 4;
    }
}

}  // namespace
}  // namespace rayreel
