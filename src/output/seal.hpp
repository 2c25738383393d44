#pragma once

#include <cstdint>
#include <string>

#include "output/ownership.hpp"

namespace rayreel {

/// A seal is the signature of a video, a page or a table:
///     rayreel:2 <CRC-64 of the author's id> <digest> <CRC-64 of the content>
/// It ends the file, inside something that the file's format skips; the extension of `name` gives
/// the format. Version 1 is "rayreel:" and the last checksum, and counts as any author's.
///
/// Seals a finished file that is open for reading and writing. False, with `errno` set, on failure.
bool add_seal(int descriptor, const Path& name, const Author& author, std::uint64_t digest);

Ownership ownership_of_sealed(int descriptor, const Path& name, const Author& author);

/// For CSV and JSON, which have no place for one: a seal to keep in a file of its own.
std::string detached_seal(ByteView content, const Author& author, std::uint64_t digest);

Ownership ownership_of_plain(ByteView content, std::string_view seal, const Author& author);

}  // namespace rayreel
