#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/rgb.hpp"
#include "base/vec2.hpp"
#include "image/texture.hpp"

namespace rayreel {

/// What covers a wall, a floor, a ceiling, the sky or a sprite. With no colour of its own it takes
/// the tint.
struct Surface {
    /// With pictures, the first one's mean.
    std::optional<Rgb> colour;
    /// Played in a loop at `fps`. Cutouts make a linedef see-through.
    std::vector<std::shared_ptr<const Texture>> pictures;
    double fps = 0;
    /// Of one picture, in map units. 0 for the default.
    Vec2 size;
    /// In map units, added to a point's place on the picture.
    Vec2 offset;
    /// If the offset moves, its index in WorldState::offsets, and else -1.
    int offset_slot = -1;
    bool glows = false;
    /// For labels: its symbol in the legend, or its texture or colour as the scene gives it.
    std::string name;

    bool is_textured() const { return !pictures.empty(); }
    bool is_see_through() const {
        return is_textured() && pictures[0]->use() == Texture::Use::kCutout;
    }
    bool is_gray() const;
    /// Null if it is plain.
    const Texture* picture_at(double seconds) const;
    /// Equal for surfaces that look the same, in every run.
    std::uint64_t digest() const;
};

}  // namespace rayreel
