#pragma once

#include <string_view>

namespace rayreel::doom {

/// How a type of thing looks while it is left alone.
struct ThingType {
    enum Trait { kMonster = 1, kBright = 2, kShadow = 4 };

    int number = 0;
    /// The first four letters of its lumps' names, and the letters of its frames in their order.
    std::string_view sprite;
    std::string_view frames = "A";
    int traits = 0;
    /// How long each frame lasts.
    int tics = 6;
    /// If above 0, it hangs, and its foot is this far under the ceiling.
    int drop = 0;

    bool is(Trait trait) const { return (traits & trait) != 0; }
};

/// Null for a type that is unknown or shows nothing.
const ThingType* find_thing_type(int number);

}  // namespace rayreel::doom
