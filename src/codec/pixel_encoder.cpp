#include "codec/pixel_encoder.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <array>
#include <memory>
#include <stdexcept>

// What stb includes, so that it stays out of the namespaces below.
// NOLINTBEGIN(modernize-deprecated-headers)
#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

namespace {

/// stb asks for the same four blocks, in the same order, for every picture. A thread keeps them,
/// because fresh memory costs a page fault for each 4 KiB.
class Blocks {
public:
    void rewind() { next_ = 0; }

    std::uint8_t* take(std::size_t size) {
        Block& block = blocks_.at(next_++);
        if (block.size < size) {
            block.size = size + size / 8;
            block.memory.reset(static_cast<std::uint8_t*>(::operator new(block.size)));
        }
        return block.memory.get();
    }

private:
    struct Free {
        void operator()(std::uint8_t* memory) const { ::operator delete(memory); }
    };
    struct Block {
        std::unique_ptr<std::uint8_t, Free> memory;
        std::size_t size = 0;
    };

    std::array<Block, 4> blocks_;
    std::size_t next_ = 0;
};

thread_local Blocks blocks;

unsigned char* deflate_with_isal(unsigned char* data, int size, int* packed_size, int /*level*/) {
    thread_local rayreel::Bytes work(ISAL_DEF_LVL1_DEFAULT);
    isal_zstream stream;
    isal_deflate_stateless_init(&stream);
    stream.level = 1;
    stream.level_buf = work.data();
    stream.level_buf_size = work.size();
    stream.gzip_flag = IGZIP_ZLIB;
    stream.end_of_stream = 1;
    stream.next_in = data;
    stream.avail_in = size;
    stream.avail_out = size + size / 1000 + 1024;  // Room for stored blocks, the worst case.
    unsigned char* const packed = blocks.take(stream.avail_out);
    stream.next_out = packed;
    if (isal_deflate_stateless(&stream) != COMP_OK) throw std::logic_error("deflate failed");
    *packed_size = static_cast<int>(stream.total_out);
    return packed;
}

}  // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_MALLOC(size) blocks.take(size)
#define STBIW_REALLOC(memory, size) static_assert(false, "only stb's own deflate grows blocks")
#define STBIW_FREE(memory) static_cast<void>(memory)
#define STBIW_ZLIB_COMPRESS deflate_with_isal
#define STBIW_CRC32(data, size) crc32_gzip_refl(0, data, size)

// stb's choice of filter is a global, which threads cannot share. So there is a copy of stb for
// each filter, set before any thread starts.
namespace stb_up {
#include <stb/stb_image_write.h>
[[maybe_unused]] const int filter = stbi_write_force_png_filter = rayreel::png::kUp;
}  // namespace stb_up

#undef INCLUDE_STB_IMAGE_WRITE_H
namespace stb_sub {
#include <stb/stb_image_write.h>  // NOLINT(readability-duplicate-include)
[[maybe_unused]] const int filter = stbi_write_force_png_filter = rayreel::png::kSub;
}  // namespace stb_sub

namespace rayreel {

void encode_pixels(const Image& image, Bytes& file, png::Filter filter) {
    const auto [width, height, channels] = image.format;
    const auto write =
        filter == png::kSub ? stb_sub::stbi_write_png_to_mem : stb_up::stbi_write_png_to_mem;
    blocks.rewind();
    int size = 0;
    const auto* png = write(image.pixels.data(), 0, width, height, channels, &size);
    file.assign(png, png + size);
}

}  // namespace rayreel
