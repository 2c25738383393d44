#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "image/image.hpp"

namespace rayreel {

enum class View { kPerspective, kMap, kSplit, kMinimap };
constexpr std::array<std::string_view, 4> kViewNames{"perspective", "map", "split", "minimap"};

/// How a frame is laid out.
struct Viewport {
    int width = 0;
    int height = 0;
    int column_width = 1;
    int samples = 1;
    View view = View::kPerspective;

    /// The perspective picture starts at the left edge, and is as tall as the frame.
    int perspective_width() const { return view == View::kSplit ? (width + 1) / 2 : width; }
    int strip_count() const { return (perspective_width() + column_width - 1) / column_width; }
    int ray_count() const { return strip_count() * samples; }

    /// May be empty.
    Box map_box() const {
        const int inset = std::min(width, height) * 2 / 5;
        const int margin = inset / 16;
        switch (view) {
            case View::kMap: return {0, 0, width, height};
            case View::kSplit: return {perspective_width(), 0, width / 2, height};
            case View::kMinimap: return {width - inset - margin, margin, inset, inset};
            case View::kPerspective: break;
        }
        return {};
    }
};

}  // namespace rayreel
