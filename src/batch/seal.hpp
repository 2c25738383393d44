#pragma once

#include "base/file.hpp"

/// A seal says that rayreel made a video, a page or an XML file, and that it is unchanged. It
/// ends the file, inside something that the file's format skips: "rayreel:" and the CRC-64 of all
/// before it. The extension of `name` gives the format.
namespace rayreel {

/// Seals a finished file that is open for reading and writing. False, with `errno` set, on failure.
bool add_seal(int descriptor, const Path& name);

bool has_seal(int descriptor, const Path& name);

}  // namespace rayreel
