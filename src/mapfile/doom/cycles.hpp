#pragma once

#include "mapfile/doom/wad.hpp"

namespace rayreel::doom {

constexpr double kTicsPerSecond = 35;

/// The animations of either flats or wall textures.
class Cycles {
public:
    struct Cycle {
        std::vector<std::string_view> names;
        double fps = 0;
    };

    /// `lists` holds the pictures of each WAD. Boom's ANIMATED lump replaces Doom's own cycles.
    Cycles(Wads wads, const std::vector<const LumpList*>& lists, bool are_walls);

    /// The pictures that play in the place of one, starting with itself.
    Cycle from(std::string_view name) const;

private:
    struct Run {
        const LumpList* list;
        const Lump* first;
        const Lump* last;
        std::size_t tics;
    };

    std::vector<Run> runs_;
};

}  // namespace rayreel::doom
