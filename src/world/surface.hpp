#pragma once

#include <memory>
#include <optional>

#include "base/rgb.hpp"
#include "image/texture.hpp"

namespace rayreel {

/// What covers a wall, the floor or the ceiling. With no colour of its own it takes the tint.
struct Surface {
    /// With a texture, its mean.
    std::optional<Rgb> colour;
    std::shared_ptr<const Texture> texture;

    bool is_textured() const { return texture != nullptr; }
    bool is_gray() const { return texture ? texture->is_gray() : colour.value_or(Rgb()).is_gray(); }

    /// Equal for surfaces that look the same, in every run.
    std::uint64_t digest() const {
        if (texture) return texture->digest();
        return colour ? colour->bits + 1 : 0;
    }
};

}  // namespace rayreel
