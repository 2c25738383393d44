#include "output/frame_pattern.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

/// The number of digits that a `%d` or `%0Nd` at the start of `text` asks for, which it removes.
std::optional<int> take_placeholder(std::string_view& text) {
    const std::size_t end = text.find_first_not_of("0123456789", 1);
    if (!text.starts_with('%') || end > 4 || text[end] != 'd') return std::nullopt;
    const int digits = parse_number<int>(text.substr(1, end - 1)).value_or(0);
    text.remove_prefix(end + 1);
    return digits;
}

/// Refuses a folder's name that was probably meant as a file's.
void check_folder_name(const Path& path) {
    // A list, since any other ending may be part of a folder's name, as in v1.2 or take.old.
    constexpr auto kOtherFormats = std::to_array<std::string_view>(
        {".3gp",  ".apng",  ".avi",  ".avif", ".bmp",  ".csv",  ".dds",  ".dpx",  ".eps",
         ".exr",  ".flv",   ".gif",  ".gz",   ".h264", ".hdr",  ".heic", ".heif", ".hevc",
         ".htm",  ".html",  ".ico",  ".jfif", ".jp2",  ".jpeg", ".jpg",  ".json", ".jxl",
         ".m4v",  ".mjpeg", ".mkv",  ".mov",  ".mp4",  ".mpeg", ".mpg",  ".mxf",  ".npy",
         ".npz",  ".ogg",   ".ogv",  ".pam",  ".pbm",  ".pcx",  ".pdf",  ".pgm",  ".pnm",
         ".ppm",  ".psd",   ".qoi",  ".svg",  ".svgz", ".tar",  ".tga",  ".tgz",  ".tif",
         ".tiff", ".txt",   ".webm", ".webp", ".wmv",  ".y4m",  ".yuv",  ".zip"});
    const std::string extension = lower_case(path.extension().string());
    std::error_code unknown;
    if (std::ranges::contains(kOtherFormats, extension) && !is_directory(path, unknown)) {
        throw InputError(
            "{}: frames are .png files, and render makes .mp4, .mov, .mkv, .webm, .gif or .apng "
            "videos; "
            "end with / to name a folder",
            path.string());
    }
}

}  // namespace

std::string with_scene_name(std::string_view text, std::string_view scene) {
    return replace_all(text, "{scene}", scene);
}

FramePattern FramePattern::in_folder(Path folder, std::string prefix) {
    FramePattern pattern;
    pattern.folder_ = std::move(folder);
    pattern.is_of_folder_ = true;
    pattern.prefix_ = std::move(prefix);
    pattern.suffix_ = ".png";
    pattern.digits_ = 5;
    return pattern;
}

FramePattern FramePattern::of_file(const Path& path) {
    FramePattern pattern;
    pattern.folder_ = path.parent_path();
    pattern.prefix_ = path.filename();
    pattern.still_ = 0;
    return pattern;
}

FramePattern FramePattern::parse(std::string_view text, std::string_view scene,
                                 std::optional<int> still) {
    if (text.empty()) throw InputError("the output's name is empty");
    const Path path(text);
    if (!lower_case(text).ends_with(".png")) {
        check_folder_name(path);
        return in_folder(with_scene_name(text, scene));
    }
    FramePattern pattern;
    pattern.folder_ = with_scene_name(path.parent_path().string(), scene);
    const std::string file_name = path.filename();
    int placeholders = 0;
    for (std::string_view rest = file_name; !rest.empty();) {
        if (const auto digits = take_placeholder(rest)) {
            pattern.digits_ = *digits;
            ++placeholders;
        } else {
            (placeholders == 0 ? pattern.prefix_ : pattern.suffix_) += rest[0];
            rest.remove_prefix(rest.starts_with("%%") ? 2 : 1);
        }
    }
    pattern.prefix_ = with_scene_name(pattern.prefix_, scene);
    pattern.suffix_ = with_scene_name(pattern.suffix_, scene);
    if (placeholders > 1) throw InputError("{}: more than one place for the frame's number", text);
    if (placeholders == 0 && !still) {
        throw InputError(
            "{}: one name for several frames; put %05d in it, or choose one with --frames", text);
    }
    if (placeholders == 0) pattern.still_ = still;
    return pattern;
}

std::string FramePattern::name(std::int64_t frame) const {
    return still_ ? prefix_
                  : fmt::format(FMT_COMPILE("{}{:0{}}{}"), prefix_, frame, digits_, suffix_);
}

std::optional<std::int64_t> FramePattern::frame_named(std::string_view file_name) const {
    if (still_) return file_name == prefix_ ? still_ : std::nullopt;
    const std::size_t fixed = prefix_.size() + suffix_.size();
    if (file_name.size() <= fixed) return std::nullopt;
    const auto frame =
        parse_number<std::int64_t>(file_name.substr(prefix_.size(), file_name.size() - fixed));
    return frame && *frame >= 0 && name(*frame) == file_name ? frame : std::nullopt;
}

std::string FramePattern::format() const {
    const auto literal = [](const std::string& text) { return replace_all(text, "%", "%%"); };
    const std::string number = digits_ > 0 ? fmt::format("%0{}d", digits_) : "%d";
    return literal((folder_ / "").string() + prefix_) + (still_ ? "" : number) + literal(suffix_);
}

std::string FramePattern::text() const {
    return replace_all(format(), "%%", "%");
}

}  // namespace rayreel
