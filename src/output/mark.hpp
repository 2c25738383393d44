#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/bytes.hpp"
#include "output/folder.hpp"
#include "output/ownership.hpp"

namespace rayreel {

/// A PNG's signature: a tEXt chunk right after the header, with the keyword "rayreel" and the text
///     2 scene=<id> revision=<n> digest=<hex> [pixels=<hex>] picture=<hex>
/// `picture` is the CRC-64 of the file without that chunk, since image editors keep text chunks.
/// Version 1 has the scene's stem for its id, and no revision.
struct Mark {
    /// Percent-escaped, once it is read.
    std::string scene;
    int revision = 1;
    /// Stands for all that the pixels depend on.
    std::uint64_t digest = 0;
    /// A golden's checksum of its pixels, which tells an optimiser's work from an editor's.
    std::optional<std::uint64_t> pixels;
};

/// Marks a PNG that has no mark yet.
void add_mark(Bytes& png, const Mark& mark);

/// The mark of a file that may hold anything, wherever it stands.
std::optional<Mark> find_mark(ByteView file);

/// Whether an intact mark follows the header, where rayreel puts it.
bool has_leading_mark(ByteView file);

/// Whether `marked`, which has a leading mark, is the file `plain` with that mark added.
bool equal_but_for_mark(ByteView marked, ByteView plain);

Ownership ownership_of_png(ByteView file, const Author& author);

/// Reads the whole file into `scratch`.
Ownership ownership_of_png(const Folder& folder, const std::string& name, const Author& author,
                           Bytes& scratch);

/// Reads only the start of the file, so it cannot tell whether the rest has changed.
std::optional<std::uint64_t> marked_digest(const Folder& folder, const std::string& name);

}  // namespace rayreel
