#include "image/mark.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "image/png_chunks.hpp"

namespace rayreel {

namespace {

using namespace std::string_view_literals;
using Kind = Provenance::Kind;

constexpr std::string_view kOpening =
    "rayreel\0"
    "1 scene="sv;

struct Mark {
    std::string_view scene;
    std::uint64_t digest = 0;
    std::uint64_t picture = 0;
};

bool parse_hex(std::string_view word, std::string_view label, std::uint64_t& value) {
    const char* const end = word.data() + word.size();
    return word.size() == label.size() + 16 && word.starts_with(label) &&
           std::from_chars(end - 16, end, value, 16).ptr == end;
}

std::optional<Mark> parse_mark(const png::Chunk& chunk) {
    const std::string_view text = text_of(chunk.data());
    if (chunk.type() != "tEXt" || !text.starts_with(kOpening) || !chunk.is_intact()) return {};
    const auto words = split(text.substr(kOpening.size()), ' ');
    Mark mark{words[0]};
    const bool is_whole = words.size() == 3 && parse_hex(words[1], "digest=", mark.digest) &&
                          parse_hex(words[2], "picture=", mark.picture);
    return is_whole ? std::optional(mark) : std::nullopt;
}

std::optional<png::Chunk> chunk_after_header(ByteView file) {
    return png::first_chunk(file.subspan(std::min(file.size(), png::kHeaderBytes)));
}

/// Whether `file` agrees with `expected` at `offset`, as far as the file goes.
bool agrees(std::string_view file, std::size_t offset, std::string_view expected) {
    return offset >= file.size() || expected.starts_with(file.substr(offset, expected.size()));
}

/// Whether `file` begins as a frame of the scene does, but ends before the mark is over.
bool ends_before_mark(ByteView file, std::string_view scene) {
    const std::string opening = fmt::format("tEXt{}{} ", kOpening, scene);
    const std::string_view text = text_of(file);
    return agrees(text, 0, png::kSignature) && agrees(text, png::kHeaderBytes + 4, opening) &&
           !chunk_after_header(file);
}

}  // namespace

void add_mark(Bytes& png, std::string_view scene, std::uint64_t digest) {
    const std::string text =
        fmt::format(FMT_COMPILE("{}{} digest={:016x} picture={:016x}"), kOpening,
                    percent_escaped(scene), digest, Digest().add_bytes(png).value());
    Bytes chunk;
    chunk.reserve(png::kChunkOverhead + text.size());
    png::append_chunk(chunk, "tEXt", bytes_of(text));
    png.insert(png.begin() + png::kHeaderBytes, chunk.begin(), chunk.end());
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

Provenance provenance_of(ByteView file, std::string_view scene) {
    const std::string own_name = percent_escaped(scene);
    if (ends_before_mark(file, own_name)) return {Kind::kCutShort};
    if (!text_of(file).starts_with(png::kSignature)) return {Kind::kUnmarked};

    std::optional<Mark> mark;
    Digest picture;
    picture.add_bytes(bytes_of(png::kSignature));
    ByteView rest = file.subspan(png::kSignature.size());
    bool has_end = false;
    while (const auto chunk = png::first_chunk(rest)) {
        if (mark || !(mark = parse_mark(*chunk))) picture.add_bytes(chunk->whole);
        has_end = has_end || chunk->type() == "IEND";
        rest = rest.subspan(chunk->whole.size());
    }
    if (!mark) return {Kind::kUnmarked};
    if (mark->scene != own_name) return {Kind::kOtherScene, 0, std::string(mark->scene)};
    if (!has_end) return {Kind::kCutShort};
    if (picture.add_bytes(rest).value() != mark->picture) return {Kind::kRetouched};
    return {Kind::kOwn, mark->digest};
}

}  // namespace rayreel
