#pragma once

#include <optional>
#include <string_view>

#include "base/file.hpp"

namespace rayreel::doom {

/// Looks in DOOMWADDIR, DOOMWADPATH and the system's folders, for the name as it is, in lower case
/// and in upper case.
std::optional<Path> search_folders(std::string_view name);

/// The IWAD of the game that names a level so, or else the Freedoom that stands in for it.
std::optional<Path> fitting_iwad(std::string_view level);

/// The x of "ExMy", or else 0.
int episode_of(std::string_view level);

}  // namespace rayreel::doom
