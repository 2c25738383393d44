#include "codec/png_reader.hpp"

#include <spng.h>

#include "base/errors.hpp"
#include "codec/png_chunks.hpp"

namespace rayreel {

namespace {

void check(int status) {
    if (status == SPNG_EMEM) throw std::bad_alloc();
    if (status != 0) throw InputError("damaged: {}", spng_strerror(status));
}

void check_signature(std::string_view file) {
    if (file.starts_with(png::kSignature)) return;
    if (file.starts_with("version https://git-lfs")) {
        throw InputError("a Git LFS pointer, not a PNG; fetch the file with git lfs pull");
    }
    // The signature holds both kinds of line end for this very purpose.
    for (const std::string_view converted :
         {"\x89PNG\n\x1a\n", "\x89PNG\r\n\x1a\r\n", "\x89PNG\r\r\n\x1a\r\n"}) {
        if (!file.starts_with(converted)) continue;
        throw InputError(
            "damaged: its line ends were converted, as git does to text; put \"*.png binary\" in "
            ".gitattributes, and add the original file again");
    }
    throw InputError("not a PNG file");
}

/// The file with only the chunks that settle its pixels, since libspng would store the others and
/// refuse more than 1,000. All are verified here: it forgives some, and never reaches the last.
Bytes essentials_of(ByteView file) {
    check_signature(text_of(file));
    Bytes kept(png::kSignature.begin(), png::kSignature.end());
    kept.reserve(file.size());
    for (ByteView rest = file.subspan(png::kSignature.size());;) {
        const auto chunk = png::first_chunk(rest);
        if (!chunk) throw InputError("damaged: the file is cut short");
        if (!chunk->is_intact()) throw InputError("damaged: a checksum is wrong");
        const bool is_ancillary = chunk->type()[0] >= 'a';
        if (!is_ancillary || chunk->type() == "tRNS") kept.append_range(chunk->whole);
        if (chunk->type() == "IEND") return kept;
        rest = rest.subspan(chunk->whole.size());
    }
}

}  // namespace

PngReader::PngReader(ByteView file)
    : essentials_(essentials_of(file)), context_(spng_ctx_new(0), spng_ctx_free) {
    if (!context_) throw std::bad_alloc();
    spng_ihdr header{};
    check(spng_set_png_buffer(context_.get(), essentials_.data(), essentials_.size()));
    check(spng_get_ihdr(context_.get(), &header));
    width_ = static_cast<int>(header.width);
    height_ = static_cast<int>(header.height);
}

void PngReader::decode(Image& image) {
    spng_ihdr header{};
    spng_trns transparency{};
    check(spng_get_ihdr(context_.get(), &header));
    const bool has_alpha = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA ||
                           header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA ||
                           spng_get_trns(context_.get(), &transparency) == 0;
    const bool is_gray = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE && header.bit_depth == 8;
    const auto read_as = [&](int channels, spng_format format) {
        image.reshape({width_, height_, channels});
        check(spng_decode_image(context_.get(), image.pixels.data(), image.pixels.size(), format,
                                SPNG_DECODE_TRNS));
    };
    if (has_alpha) return read_as(4, SPNG_FMT_RGBA8);
    if (is_gray) return read_as(1, SPNG_FMT_PNG);
    read_as(3, SPNG_FMT_RGB8);
}

}  // namespace rayreel
