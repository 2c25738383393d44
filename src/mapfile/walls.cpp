#include "mapfile/walls.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace rayreel {

void Walls::add(const Linedef& linedef) {
    if (linedefs.size() == limits::kLinedefs) {
        throw InputError("more linedefs than the limit of {}", limits::kLinedefs);
    }
    for (const Vec2 end : {linedef.line.start, linedef.line.end}) {
        if (is_within_limits(end)) continue;
        throw InputError("({}, {}) is past the limit of ±{}", end.x, end.y, limits::kCoordinate);
    }
    linedefs.push_back(linedef);
}

void Walls::add_chain(std::span<const Vec2> corners, bool is_closed, SurfaceId surface) {
    for (std::size_t i = 1; i < corners.size(); ++i) add({{corners[i - 1], corners[i]}, surface});
    if (is_closed && corners.size() > 2) add({{corners.back(), corners.front()}, surface});
}

}  // namespace rayreel
