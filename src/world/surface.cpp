#include "world/surface.hpp"

#include <algorithm>

#include "base/digest.hpp"

namespace rayreel {

bool Surface::is_gray() const {
    return is_textured() ? std::ranges::all_of(pictures, &Texture::is_gray)
                         : colour.value_or(Rgb()).is_gray();
}

const Texture* Surface::picture_at(double seconds) const {
    if (pictures.size() < 2) return is_textured() ? pictures[0].get() : nullptr;
    // Frame 3 at 30 fps is at 0.09999..., which must count as a tenth.
    constexpr double kRounding = 1e-6;
    const double played =
        std::fmod(seconds * fps + kRounding, static_cast<double>(pictures.size()));
    return pictures[played > 0 ? static_cast<std::size_t>(played) : 0].get();
}

std::uint64_t Surface::digest() const {
    if (!is_textured()) return colour ? colour->bits + 1 : 0;
    // Sprites that tie are ordered by this, so a bare picture keeps its own.
    if (pictures.size() == 1 && size == Vec2() && offset == Vec2() && offset_slot < 0 && !glows)
        return pictures[0]->digest();
    Digest digest;
    for (const auto& picture : pictures) digest.add(picture->digest());
    return digest.add(fps, size, offset, offset_slot, glows).value();
}

}  // namespace rayreel
