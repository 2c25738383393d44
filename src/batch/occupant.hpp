#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "batch/folder.hpp"

namespace rayreel {

/// What stands under the name of an output.
struct Occupant {
    enum class Kind {
        kNothing,
        kCutShort,  ///< Holds nothing worth keeping.
        kOwn,
        kForeign,
        kFolder,
    };

    Kind kind = Kind::kNothing;
    std::uint64_t digest = 0;  ///< Of an own frame.
    std::string description;   ///< Of something foreign, to follow "is".

    bool is_ours() const { return kind == Kind::kOwn || kind == Kind::kCutShort; }

    /// For an entry that is not a regular file.
    static Occupant of(Folder::Entry entry);
    /// Reads the file into `scratch`, and judges it as a frame of `scene`.
    static Occupant of_frame(const Folder& folder, const std::string& name, std::string_view scene,
                             Bytes& scratch);

    /// Throws an OutputError if this may not be replaced.
    void check_replaceable(const Path& path, bool force) const;
};

}  // namespace rayreel
