#include "check/golden.hpp"

#include <fcntl.h>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "codec/png_reader.hpp"
#include "output/mark.hpp"

namespace rayreel {
namespace {

/// Unlike an output, a golden may be a link, as build systems make them.
void read_golden(const Path& path, Bytes& bytes) {
    const File file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file.is_open() || !read_all(file.descriptor(), bytes, kLargestOutput)) {
        bytes.clear();
        throw InputError("unreadable: {}", system_reason());
    }
}

/// Whether the golden in `worker.file` is the very file that the frame would be.
bool is_same_file(const Picture& picture, Worker& worker) {
    if (!has_leading_mark(worker.file)) return false;
    worker.encoder.encode(picture, worker.png);
    return equal_but_for_mark(worker.file, worker.png);
}

std::string other_size(ImageFormat golden, ImageFormat frame) {
    return fmt::format("{}x{}, but the frame is {}x{}", golden.width, golden.height, frame.width,
                       frame.height);
}

/// `format` is the frame's, for the message.
void decode_golden(ByteView file, ImageFormat format, Image& golden) {
    PngReader reader(file);
    if (std::max(reader.width(), reader.height()) > limits::kImageSide)
        throw InputError("{}", other_size({reader.width(), reader.height()}, format));
    reader.decode(golden);
    if (!is_opaque(golden)) throw InputError("see-through, but frames are opaque");
}

/// The same for equal colours, whatever the channels.
std::uint64_t checksum_of_pixels(const Image& image) {
    Digest digest;
    std::vector<Rgb> row(image.format.width);
    for (int y = 0; y < image.format.height; ++y) {
        unpack_row(image, y, row.data());
        digest.add_list(row);
    }
    return digest.value();
}

std::string note_on_revision(ByteView golden) {
    const auto mark = find_mark(golden);
    if (!mark || mark->revision == kRendererRevision) return "";
    return fmt::format("; it is from renderer revision {}, and this is {} (see CHANGELOG.md)",
                       mark->revision, kRendererRevision);
}

}  // namespace

std::optional<Failure> compare_with_golden(const Picture& picture, int frame, const Path& path,
                                           Tolerance tolerance, Worker& worker) {
    try {
        read_golden(path, worker.file);
        if (is_same_file(picture, worker)) return std::nullopt;
        decode_golden(worker.file, picture.format, worker.golden);
    } catch (const InputError& error) {
        return Failure{frame, fmt::format("{} is {}", path.string(), error.what()), true};
    }
    const ImageFormat golden = worker.golden.format;
    if (!is_same_size(golden, picture.format)) {
        return Failure{frame,
                       fmt::format("{} is {}", path.string(), other_size(golden, picture.format)),
                       true, golden};
    }
    const Difference difference =
        compare(worker.golden, picture.paint(worker.pixels), tolerance.levels);
    const auto [pixels, largest, x, y] = difference;
    if (pixels <= tolerance.pixels) return std::nullopt;
    return Failure{frame,
                   fmt::format("{} differ{} from {}, by up to {} at ({}, {}){}",
                               counted(pixels, "pixel"), pixels == 1 ? "s" : "", path.string(),
                               largest, x, y, note_on_revision(worker.file)),
                   true, golden, difference};
}

void encode_golden(const Picture& picture, const Frame& frame, const Author& author,
                   Worker& worker) {
    worker.encoder.encode(picture, worker.png);
    add_mark(worker.png, {author.id, kRendererRevision, frame.digest,
                          checksum_of_pixels(picture.paint(worker.pixels))});
}

bool may_be_optimised_golden(ByteView file, const Ownership& ownership) {
    // An optimiser may keep the mark or strip it, but leaves a sound and opaque picture.
    if (ownership.kind != Ownership::Kind::kChanged && ownership.kind != Ownership::Kind::kUnsigned)
        return false;
    Image image;
    if (!Faults().attempt("", [&] { decode_golden(file, {}, image); })) return false;
    const auto pixels = find_mark(file).value_or(Mark()).pixels;
    return !pixels || pixels == checksum_of_pixels(image);
}

}  // namespace rayreel
