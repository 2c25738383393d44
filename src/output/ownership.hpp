#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/file.hpp"

namespace rayreel {

/// Who writes a file, and what they may replace.
struct Author {
    enum class Replaces { kNothing, kOwnFiles, kAnything };

    /// A scene's path from its project's root. Files are signed with it.
    std::string id;
    /// The file's stem, which is all that a mark of version 1 holds.
    std::string stem;
    Replaces replaces = Replaces::kOwnFiles;
};

/// The path of a scene file from its repository's root, or else from the working folder, or else
/// its name. Standard input is "-".
std::string scene_id(const Path& scene_file);

/// Whose file stands under an output's name, as one Author sees it.
struct Ownership {
    enum class Kind {
        kNothing,
        kCutShort,  ///< Empty, or the first part of one of the author's files.
        kOwn,
        kAnothers,  ///< Signed by another author, and unchanged.
        kChanged,   ///< Signed by the author, and changed since.
        kUnsigned,
        kForeign,  ///< Anything else but a folder.
        kFolder,
    };

    Kind kind = Kind::kNothing;
    /// To follow "this is".
    std::string description;
    /// Stands for all that the content depends on.
    std::optional<std::uint64_t> digest;

    static Ownership unsigned_file() { return {Kind::kUnsigned, "not rayreel's"}; }
    /// `signer` is named if it is another author, and known.
    static Ownership signed_file(bool is_own, bool is_unchanged, std::string_view signer,
                                 std::optional<std::uint64_t> digest);

    bool is_ours() const { return kind == Kind::kOwn || kind == Kind::kCutShort; }
    /// No file is up to date with a digest of 0.
    bool is_current(std::uint64_t wanted) const { return wanted != 0 && digest == wanted; }
    /// Whether `author` may replace or remove it.
    bool yields_to(const Author& author) const;
    /// Whether to write a file with digest `wanted` in its place: false for one that is up to date
    /// and not the author's to replace. Throws an OutputError for anything else in the way.
    bool makes_way(const Path& path, const Author& author, std::uint64_t wanted) const;
    /// Throws the OutputError for this file and for `others` that are in the way too.
    [[noreturn]] void refuse(const Path& path, std::int64_t others = 0) const;
};

}  // namespace rayreel
