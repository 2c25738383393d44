#include "image/png_reader.hpp"

#include <spng.h>

#include "base/errors.hpp"
#include "image/png_chunks.hpp"

namespace rayreel {

namespace {

void check(int status) {
    if (status == SPNG_EMEM) throw std::bad_alloc();
    if (status != 0) throw InputError("damaged: {}", spng_strerror(status));
}

/// libspng stops looking once it has the pixels, and forgives a bad checksum on some chunks.
void check_chunks(ByteView file) {
    if (text_of(file).starts_with("version https://git-lfs")) {
        throw InputError("a Git LFS pointer, not a PNG; fetch the file with git lfs pull");
    }
    if (!text_of(file).starts_with(png::kSignature)) throw InputError("not a PNG file");
    for (ByteView rest = file.subspan(png::kSignature.size());;) {
        const auto chunk = png::first_chunk(rest);
        if (!chunk) throw InputError("damaged: the file is cut short");
        if (!chunk->is_intact()) throw InputError("damaged: a checksum is wrong");
        if (chunk->type() == "IEND") return;
        rest = rest.subspan(chunk->whole.size());
    }
}

}  // namespace

PngReader::PngReader(ByteView file) : context_(spng_ctx_new(0), spng_ctx_free) {
    check_chunks(file);
    spng_ihdr header{};
    check(spng_set_png_buffer(context_.get(), file.data(), file.size()));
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
