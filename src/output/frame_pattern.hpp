#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/file.hpp"

namespace rayreel {

/// Where the frames of a sequence go, and what they are called.
class FramePattern {
public:
    /// `text` is a folder, or a ".png" name with at most one `%d` or `%0Nd`, in which `{scene}`
    /// stands for `scene`. A name with no number is that of frame `still`, which must be given.
    /// Throws an InputError.
    static FramePattern parse(std::string_view text, std::string_view scene,
                              std::optional<int> still);
    static FramePattern in_folder(Path folder, std::string prefix = "frame_");
    /// Matches just this one file.
    static FramePattern of_file(const Path& path);

    const Path& folder() const { return folder_; }
    /// Whether the user named a folder, and not the files.
    bool is_of_folder() const { return is_of_folder_; }
    bool is_still() const { return still_.has_value(); }

    std::string name(std::int64_t frame) const;
    Path path(std::int64_t frame) const { return folder_ / name(frame); }
    /// The frame whose name is exactly `file_name`.
    std::optional<std::int64_t> frame_named(std::string_view file_name) const;

    /// The path as a printf format, with every literal `%` doubled.
    std::string format() const;
    /// The path, for a message.
    std::string text() const;

private:
    Path folder_;
    std::string prefix_;
    std::string suffix_;
    int digits_ = 0;
    bool is_of_folder_ = false;
    std::optional<int> still_;
};

/// Puts `scene` in place of each `{scene}`.
std::string with_scene_name(std::string_view text, std::string_view scene);

}  // namespace rayreel
