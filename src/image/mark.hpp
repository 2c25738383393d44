#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

/// The mark says that rayreel made a PNG. It is a text chunk right after the header:
///     tEXt "rayreel" = "1 scene=<percent-escaped name> digest=<16 hex> picture=<16 hex>"
/// `picture` is the CRC-64 of the file without that chunk, since image editors keep text chunks.
namespace rayreel {

/// Marks a PNG that has no mark yet. `digest` stands for all that its pixels depend on.
void add_mark(Bytes& png, std::string_view scene, std::uint64_t digest);

/// Whether an intact mark follows the header, where rayreel puts it.
bool has_leading_mark(ByteView file);

/// Whether `marked`, which has a leading mark, is the file `plain` with that mark added.
bool equal_but_for_mark(ByteView marked, ByteView plain);

struct Provenance {
    enum class Kind {
        kOwn,         ///< As rayreel wrote it for this scene.
        kCutShort,    ///< Empty, or the first part of a frame of this scene.
        kRetouched,   ///< Marked, and changed since.
        kOtherScene,  ///< Marked for `scene`.
        kUnmarked,
    };

    Kind kind = Kind::kUnmarked;
    std::uint64_t digest = 0;
    std::string scene;  ///< Percent-escaped.
};

/// Where `file`, which may hold anything, came from, as seen by the scene named `scene`.
Provenance provenance_of(ByteView file, std::string_view scene);

}  // namespace rayreel
