#include "mapfile/doom/search.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "mapfile/doom/wad.hpp"

namespace rayreel::doom {
namespace {

std::vector<Path> wad_folders() {
    std::vector<Path> folders;
    if (const char* const folder = std::getenv("DOOMWADDIR")) folders.emplace_back(folder);
    if (const char* const list = std::getenv("DOOMWADPATH")) {
        for (const std::string_view folder : split(list, ':')) folders.emplace_back(folder);
    }
    std::erase(folders, Path());
    folders.insert(folders.end(), {"/usr/local/share/games/doom", "/usr/local/share/doom",
                                   "/usr/share/games/doom", "/usr/share/doom"});
    return folders;
}

}  // namespace

std::optional<Path> search_folders(std::string_view name) {
    for (const Path& folder : wad_folders()) {
        for (const std::string& spelling :
             {std::string(name), lower_case(name), upper_case(name)}) {
            std::error_code unreachable;
            if (is_regular_file(folder / spelling, unreachable)) return folder / spelling;
        }
    }
    return std::nullopt;
}

std::optional<Path> fitting_iwad(std::string_view level) {
    const auto names = episode_of(level) > 0
                           ? std::vector{"doom.wad", "doomu.wad", "freedoom1.wad", "doom1.wad"}
                           : std::vector{"doom2.wad", "freedoom2.wad"};
    for (const char* const name : names) {
        if (auto path = search_folders(name)) return path;
    }
    return std::nullopt;
}

int episode_of(std::string_view level) {
    if (level.size() < 4 || level[0] != 'E' || level[2] != 'M') return 0;
    return parse_number<int>(level.substr(1, 1)).value_or(0);
}

}  // namespace rayreel::doom
