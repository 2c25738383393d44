#pragma once

#include <cstdint>
#include <memory>

#include "base/rgb.hpp"
#include "image/image.hpp"
#include "render/shot.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Rises with every change to the pixels of an unchanged scene. CHANGELOG.md explains each one.
constexpr int kRendererRevision = 1;

struct Viewport {
    int width = 0;
    int height = 0;
    int column_width = 1;

    int strip_count() const { return (width + column_width - 1) / column_width; }
};

/// All that the frames of a scene have in common. With a Shot, it settles every pixel.
struct Stage {
    std::shared_ptr<const Map> map;
    Viewport viewport;
    Rgb tint;
    Rgb fog;
    Surface ceiling;
    Surface floor;

    Rgb colour_of(const Surface& surface) const { return surface.colour.value_or(tint); }

    /// Gray if everything on the stage is, and else RGB.
    ImageFormat format() const;
};

/// Tells apart the pictures that a stage gives. The stage is hashed once.
class FrameDigests {
public:
    explicit FrameDigests(const Stage& stage);

    std::uint64_t of(int frame, const Shot& shot) const;

private:
    std::uint64_t stage_;
};

}  // namespace rayreel
