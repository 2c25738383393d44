#include "batch/seal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "base/digest.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

using namespace std::string_view_literals;

/// The lengths in these are those of a stamp of 24 bytes.
struct Wrapper {
    std::string_view opening;
    std::string_view closing;
    /// Bytes at the end of the file that `closing` puts back.
    int replaces = 0;
    bool is_in_segment = false;

    std::string around(std::uint64_t checksum) const {
        return fmt::format("{}rayreel:{:016x}{}", opening, checksum, closing);
    }
};

Wrapper wrapper_for(const Path& name) {
    const std::string extension = lower_case(name.extension().string());
    // A free box, a void element, a comment before the trailer, and a comment.
    if (extension == ".mp4" || extension == ".mov") return {"\0\0\0\040free"sv, ""};
    if (extension == ".mkv" || extension == ".webm") return {"\xec\x98", "", 0, true};
    if (extension == ".gif") return {"\x21\xfe\x18", "\0;"sv, 1};
    return {"<!-- ", " -->\n"};
}

std::optional<std::uint64_t> checksum_of_first(int descriptor, off_t size) {
    Digest digest;
    Bytes block(1 << 16);
    for (off_t done = 0; done < size;) {
        const ssize_t count =
            pread(descriptor, block.data(), std::min<off_t>(std::ssize(block), size - done), done);
        if (count <= 0) return std::nullopt;
        digest.add_bytes(ByteView(block).first(count));
        done += count;
    }
    return digest.value();
}

/// All of a Matroska file but its header is one Segment, whose 8-byte size must take in the seal.
bool grow_segment(int descriptor, std::size_t extra) {
    std::string head(256, '\0');
    if (pread(descriptor, head.data(), head.size(), 0) < 0) return false;
    const std::size_t id = head.substr(0, 200).find("\x18\x53\x80\x67\x01");
    errno = EINVAL;
    if (id == std::string::npos) return false;
    for (std::size_t at = id + 11; extra != 0; extra >>= 8, --at) {
        extra += static_cast<std::uint8_t>(head[at]);
        head[at] = static_cast<char>(extra);
    }
    return pwrite(descriptor, &head[id + 4], 8, static_cast<off_t>(id + 4)) == 8;
}

}  // namespace

bool add_seal(int descriptor, const Path& name) {
    const Wrapper wrapper = wrapper_for(name);
    if (wrapper.is_in_segment && !grow_segment(descriptor, wrapper.around(0).size())) return false;
    const off_t size = lseek(descriptor, -wrapper.replaces, SEEK_END);
    const auto checksum = checksum_of_first(descriptor, size);
    return size >= 0 && checksum && write_all(descriptor, bytes_of(wrapper.around(*checksum)));
}

bool has_seal(int descriptor, const Path& name) {
    const Wrapper wrapper = wrapper_for(name);
    std::string tail = wrapper.around(0);
    const off_t size = lseek(descriptor, -std::ssize(tail), SEEK_END);
    if (size < 0 || read(descriptor, tail.data(), tail.size()) != std::ssize(tail)) return false;
    if (!tail.starts_with(wrapper.opening)) return false;
    const auto checksum = checksum_of_first(descriptor, size);
    return checksum && tail == wrapper.around(*checksum);
}

}  // namespace rayreel
