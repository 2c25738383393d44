#pragma once

#include "base/errors.hpp"
#include "mapfile/doom/painter.hpp"

namespace rayreel::doom {

/// The wall textures that TEXTURE1 and TEXTURE2 put together from patches.
class WallTextures {
public:
    /// Throws an InputError if a list is damaged.
    explicit WallTextures(Wads wads);

    /// For each WAD, the definitions in their order.
    const std::vector<LumpList>& lists() const { return lists_; }
    /// Throws an InputError if it or one of its patches is missing or damaged.
    Image paint(std::string_view name, Painter& painter) const;

private:
    const Lump& patch(std::size_t wad, std::size_t number) const;

    Wads wads_;
    std::vector<LumpList> lists_;
};

/// The error for a picture that no WAD has.
InputError missing(std::string_view kind, std::string_view name);

}  // namespace rayreel::doom
