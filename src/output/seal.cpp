#include "output/seal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "codec/png_chunks.hpp"

namespace rayreel {

namespace {

using namespace std::string_view_literals;

constexpr std::size_t kStampBytes = 60;
constexpr std::size_t kVersion1StampBytes = 24;

std::string stamp_of(const Author& author, std::uint64_t digest, std::uint64_t content) {
    return fmt::format("rayreel:2 {:016x} {:016x} {:016x}", checksum_of(bytes_of(author.id)),
                       digest, content);
}

Ownership ownership_of_stamp(std::string_view stamp, std::optional<std::uint64_t> content,
                             const Author& author) {
    const bool is_unchanged = content && stamp.ends_with(fmt::format("{:016x}", *content));
    if (stamp.size() == kVersion1StampBytes)
        return Ownership::signed_file(true, is_unchanged, "", {});
    const auto words = split(stamp, ' ');
    if (words.size() != 4 || words[0] != "rayreel:2") return Ownership::unsigned_file();
    return Ownership::signed_file(parse_hex(words[1]) == checksum_of(bytes_of(author.id)),
                                  is_unchanged, "", parse_hex(words[2]));
}

/// A stamp inside something that a format skips.
struct Seal {
    std::string bytes;
    /// How many of them follow the stamp.
    std::size_t closing = 0;
    /// Bytes at the end of the file that the seal puts back.
    int replaces = 0;
    bool is_in_segment = false;
};

Seal png_seal(std::string_view stamp) {
    constexpr std::size_t kCrcBytes = 4;
    Bytes chunks;
    png::append_chunk(chunks, "tEXt", bytes_of(fmt::format("Comment{}{}", '\0', stamp)));
    png::append_chunk(chunks, "IEND", {});
    return {std::string(text_of(chunks)), kCrcBytes + png::kChunkOverhead, png::kChunkOverhead};
}

Seal seal_for(const Path& name, std::string_view stamp) {
    const std::string extension = lower_case(name.extension().string());
    const auto sized = [&](std::string_view before, int more, std::string_view after = "") {
        return fmt::format("{}{}{}{}", before, static_cast<char>(stamp.size() + more), after,
                           stamp);
    };
    // A free box, a void element, and comments: before the trailer, before IEND, and last.
    if (extension == ".mp4" || extension == ".mov") return {sized("\0\0\0"sv, 8, "free")};
    if (extension == ".mkv" || extension == ".webm") return {sized("\xec", 0x80), 0, 0, true};
    if (extension == ".gif") return {sized("\x21\xfe", 0).append("\0;"sv), 2, 1};
    if (extension == ".apng") return png_seal(stamp);
    return {fmt::format("<!-- {} -->\n", stamp), 5};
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

bool add_seal(int descriptor, const Path& name, const Author& author, std::uint64_t digest) {
    const Seal blank = seal_for(name, std::string(kStampBytes, ' '));
    if (blank.is_in_segment && !grow_segment(descriptor, blank.bytes.size())) return false;
    const off_t size = lseek(descriptor, -blank.replaces, SEEK_END);
    const auto content = checksum_of_first(descriptor, size);
    return size >= 0 && content &&
           write_all(descriptor,
                     bytes_of(seal_for(name, stamp_of(author, digest, *content)).bytes));
}

Ownership ownership_of_sealed(int descriptor, const Path& name, const Author& author) {
    for (const std::size_t stamp_bytes : {kStampBytes, kVersion1StampBytes}) {
        const Seal blank = seal_for(name, std::string(stamp_bytes, ' '));
        std::string tail = blank.bytes;
        const off_t size = lseek(descriptor, -std::ssize(tail), SEEK_END);
        if (size < 0 || read(descriptor, tail.data(), tail.size()) != std::ssize(tail)) continue;
        const std::string stamp =
            tail.substr(tail.size() - blank.closing - stamp_bytes, stamp_bytes);
        if (stamp.starts_with("rayreel:") && tail == seal_for(name, stamp).bytes)
            return ownership_of_stamp(stamp, checksum_of_first(descriptor, size), author);
    }
    return {Ownership::Kind::kUnsigned, "not rayreel's, or changed since rayreel wrote it"};
}

std::string detached_seal(ByteView content, const Author& author, std::uint64_t digest) {
    return stamp_of(author, digest, checksum_of(content)) + '\n';
}

Ownership ownership_of_plain(ByteView content, std::string_view seal, const Author& author) {
    return ownership_of_stamp(trim(seal), checksum_of(content), author);
}

}  // namespace rayreel
