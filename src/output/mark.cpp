#include "output/mark.hpp"

#include <fmt/compile.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "codec/png_chunks.hpp"

namespace rayreel {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kKeyword = "rayreel\0"sv;
/// In version 1, the id of every picture that is not a frame.
constexpr std::string_view kAnyScene = "%2Fdocument";

struct MarkChunk {
    Mark mark;
    bool is_version_1 = false;
    std::uint64_t picture = 0;
};

std::string escaped_id(std::string_view id) {
    return replace_all(percent_escaped(id), "%2F", "/");
}

/// Takes " label=value" off the front of `text`.
std::optional<std::string_view> take_word(std::string_view& text, std::string_view label) {
    if (!text.starts_with(label)) return std::nullopt;
    const std::size_t end = std::min(text.find(' ', label.size()), text.size());
    return std::exchange(text, text.substr(end)).substr(label.size(), end - label.size());
}

std::optional<MarkChunk> parse_mark(const png::Chunk& chunk) {
    std::string_view text = text_of(chunk.data());
    if (chunk.type() != "tEXt" || !chunk.is_intact()) return {};
    const auto version = take_word(text, kKeyword);
    const auto scene = take_word(text, " scene=");
    const auto revision = parse_number<int>(take_word(text, " revision=").value_or("1"));
    const auto digest = parse_hex(take_word(text, " digest=").value_or(""));
    const auto pixels = parse_hex(take_word(text, " pixels=").value_or(""));
    const auto picture = parse_hex(take_word(text, " picture=").value_or(""));
    if ((version != "1" && version != "2") || !scene || !revision || !digest || !picture) return {};
    return MarkChunk{{std::string(*scene), *revision, *digest, pixels}, version == "1", *picture};
}

std::optional<png::Chunk> chunk_after_header(ByteView file) {
    return png::first_chunk(file.subspan(std::min(file.size(), png::kHeaderBytes)));
}

/// Whether `file` begins as a frame of the author does, but ends before the mark is over.
bool ends_before_mark(ByteView file, const Author& author) {
    if (chunk_after_header(file)) return false;
    const auto agrees = [text = text_of(file)](std::size_t offset, std::string_view expected) {
        return offset >= text.size() || expected.starts_with(text.substr(offset, expected.size()));
    };
    const auto opens_as = [&](int version, const std::string& id) {
        return agrees(png::kHeaderBytes + 4,
                      fmt::format("tEXt{}{} scene={} ", kKeyword, version, id));
    };
    return agrees(0, png::kSignature) &&
           (opens_as(2, escaped_id(author.id)) || opens_as(1, percent_escaped(author.stem)));
}

struct PngScan {
    std::optional<MarkChunk> found;
    Digest picture;
    bool has_end = false;
};

PngScan scan_png(ByteView file) {
    PngScan scan;
    if (!text_of(file).starts_with(png::kSignature)) return scan;
    scan.picture.add_bytes(bytes_of(png::kSignature));
    ByteView rest = file.subspan(png::kSignature.size());
    while (const auto chunk = png::first_chunk(rest)) {
        if (auto mark = scan.found ? std::nullopt : parse_mark(*chunk)) {
            scan.found = mark;
        } else {
            scan.picture.add_bytes(chunk->whole);
        }
        scan.has_end = scan.has_end || chunk->type() == "IEND";
        rest = rest.subspan(chunk->whole.size());
    }
    scan.picture.add_bytes(rest);
    return scan;
}

}  // namespace

void add_mark(Bytes& png, const Mark& mark) {
    const std::string text = fmt::format(
        FMT_COMPILE("{}2 scene={} revision={} digest={:016x}{} picture={:016x}"), kKeyword,
        escaped_id(mark.scene), mark.revision, mark.digest,
        mark.pixels ? fmt::format(" pixels={:016x}", *mark.pixels) : "", checksum_of(png));
    Bytes chunk;
    chunk.reserve(png::kChunkOverhead + text.size());
    png::append_chunk(chunk, "tEXt", bytes_of(text));
    png.insert(png.begin() + png::kHeaderBytes, chunk.begin(), chunk.end());
}

std::optional<Mark> find_mark(ByteView file) {
    const PngScan scan = scan_png(file);
    return scan.found ? std::optional(scan.found->mark) : std::nullopt;
}

bool has_leading_mark(ByteView file) {
    const auto chunk = chunk_after_header(file);
    return chunk && parse_mark(*chunk);
}

bool equal_but_for_mark(ByteView marked, ByteView plain) {
    const std::size_t rest = png::kHeaderBytes + png::kChunkOverhead +
                             read_big_endian(marked.subspan(png::kHeaderBytes));
    return text_of(marked.first(png::kHeaderBytes)) == text_of(plain.first(png::kHeaderBytes)) &&
           text_of(marked.subspan(rest)) == text_of(plain.subspan(png::kHeaderBytes));
}

Ownership ownership_of_png(ByteView file, const Author& author) {
    if (ends_before_mark(file, author)) return {Ownership::Kind::kCutShort};
    const auto [found, picture, has_end] = scan_png(file);
    if (!found) return Ownership::unsigned_file();
    const std::string& scene = found->mark.scene;
    const bool is_own = found->is_version_1
                            ? scene == percent_escaped(author.stem) || scene == kAnyScene
                            : scene == escaped_id(author.id);
    if (is_own && !has_end) return {Ownership::Kind::kCutShort};
    return Ownership::signed_file(is_own, picture.value() == found->picture, scene,
                                  found->mark.digest);
}

Ownership ownership_of_png(const Folder& folder, const std::string& name, const Author& author,
                           Bytes& scratch) {
    if (const auto other = folder.read(name, scratch)) return *other;
    return ownership_of_png(scratch, author);
}

std::optional<std::uint64_t> marked_digest(const Folder& folder, const std::string& name) {
    File file;
    if (folder.open(name, file)) return std::nullopt;
    std::array<std::uint8_t, 4096> start;
    const ssize_t size = read(file.descriptor(), start.data(), start.size());
    const auto chunk = chunk_after_header(ByteView(start).first(std::max<ssize_t>(size, 0)));
    const auto found = chunk ? parse_mark(*chunk) : std::nullopt;
    return found ? std::optional(found->mark.digest) : std::nullopt;
}

}  // namespace rayreel
