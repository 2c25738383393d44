#include "support/pictures.hpp"

#include <png.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace rayreel {

namespace {

[[noreturn]] void throw_message(png_structp /*png*/, png_const_charp message) {
    throw std::runtime_error(std::string("libpng: ") + message);
}

void read_bytes(png_structp png, png_bytep out, std::size_t size) {
    ByteView& rest = *static_cast<ByteView*>(png_get_io_ptr(png));
    if (rest.size() < size) png_error(png, "the file is cut short");
    std::memcpy(out, rest.data(), size);
    rest = rest.subspan(size);
}

struct Reader {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, throw_message, throw_message);
    png_infop info = png_create_info_struct(png);

    ~Reader() { png_destroy_read_struct(&png, &info, nullptr); }
};

}  // namespace

Image decode_with_libpng(ByteView png) {
    const Reader reader;
    png_set_read_fn(reader.png, &png, read_bytes);
    png_read_png(reader.png, reader.info, PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_ALPHA,
                 nullptr);
    if (!png.empty()) throw std::runtime_error("bytes follow the end of the PNG");
    Image image;
    image.reshape({static_cast<int>(png_get_image_width(reader.png, reader.info)),
                   static_cast<int>(png_get_image_height(reader.png, reader.info)),
                   png_get_channels(reader.png, reader.info)});
    png_bytepp rows = png_get_rows(reader.png, reader.info);
    for (int y = 0; y < image.format.height; ++y)
        std::memcpy(image.row(y), rows[y], image.format.row_bytes());
    return image;
}

Image load_png(const Path& path) {
    return decode_with_libpng(read_input(path));
}

std::size_t libpng_size(const Image& image) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.format.width;
    header.height = image.format.height;
    header.format = image.format.channels == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB;
    png_alloc_size_t size = 0;
    png_image_write_to_memory(&header, nullptr, &size, 0, image.pixels.data(), 0, nullptr);
    return size;
}

Gap gap_between(const Image& a, const Image& b) {
    if (a.format.width != b.format.width || a.format.height != b.format.height) {
        throw std::runtime_error("the pictures differ in size");
    }
    Gap gap;
    if (a.pixels == b.pixels) return gap;
    for (int y = 0; y < a.format.height; ++y) {
        for (int x = 0; x < a.format.width; ++x) {
            const Rgb first = a.at(x, y);
            const Rgb second = b.at(x, y);
            if (first == second) continue;
            ++gap.pixels;
            for (int c = 0; c < 3; ++c)
                gap.largest = std::max(gap.largest, std::abs(first[c] - second[c]));
        }
    }
    return gap;
}

void save_png(const Path& path, int width, int height, const std::function<Rgb(int, int)>& paint) {
    std::vector<Rgb> pixels(width * height);
    for (int i = 0; i < width * height; ++i) pixels[i] = paint(i % width, i / width);
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = width;
    header.height = height;
    header.format = PNG_FORMAT_RGBA;
    if (png_image_write_to_file(&header, path.c_str(), 0, pixels.data(), 0, nullptr) == 0) {
        throw std::runtime_error(header.message);
    }
}

}  // namespace rayreel
