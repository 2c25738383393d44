#include "codec/texture_file.hpp"

#include <cstdlib>
#include <memory>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "codec/png_chunks.hpp"
#include "codec/png_reader.hpp"

// Clang's analyser would report on stb's own code.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#endif
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
// One decoder for every CPU gives one set of pixels.
#define STBI_NO_SIMD
// stb leaves alone the blocks and tables that a damaged file lacks, so they must start as zeros.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC std::realloc
#define STBI_FREE std::free
#include <stb/stb_image.h>

namespace rayreel {

namespace {

void check_size(int width, int height) {
    if (width <= limits::kTextureSide && height <= limits::kTextureSide) return;
    throw InputError("{0}x{1} is larger than the limit of {2}x{2}", width, height,
                     limits::kTextureSide);
}

/// Whether an end marker follows the first scan. stb fills in whatever is missing, and a thumbnail
/// before the scan has an end marker of its own.
bool jpeg_has_end(ByteView file) {
    constexpr std::uint8_t kStartOfScan = 0xda;
    std::size_t at = 2;
    while (at + 4 <= file.size() && file[at + 1] != kStartOfScan) {
        const bool is_segment = file[at] == 0xff && file[at + 1] != 0xff;
        at += is_segment ? 2 + (file[at + 2] << 8 | file[at + 3]) : 1;
    }
    return text_of(file).find("\xff\xd9", at) != std::string_view::npos;
}

Image decode_jpeg(ByteView file) {
    if (!jpeg_has_end(file)) throw InputError("damaged: the file is cut short");
    const int size = static_cast<int>(file.size());
    Image image;
    auto& [width, height, channels] = image.format;
    if (stbi_info_from_memory(file.data(), size, &width, &height, nullptr) != 0)
        check_size(width, height);
    channels = 3;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(file.data(), size, &width, &height, nullptr, channels),
        stbi_image_free);
    if (!pixels && std::string_view(stbi_failure_reason()) == "outofmem") throw std::bad_alloc();
    if (!pixels) throw InputError("damaged, or a rare kind of JPEG: {}", stbi_failure_reason());
    image.pixels.assign(pixels.get(), pixels.get() + image.format.bytes());
    return image;
}

}  // namespace

Image decode_texture(ByteView file) {
    if (text_of(file).starts_with("\xff\xd8")) return decode_jpeg(file);
    if (!png::is_meant_as_png(file) && !text_of(file).starts_with("version ")) {
        throw InputError("{}",
                         file.empty() ? "the file is empty" : "neither a PNG nor a JPEG file");
    }
    PngReader reader(file);
    check_size(reader.width(), reader.height());
    Image image;
    reader.decode(image);
    return image;
}

}  // namespace rayreel
