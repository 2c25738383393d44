#include "render/labels.hpp"

#include <algorithm>
#include <cassert>

#include "base/errors.hpp"

namespace rayreel {
namespace {

std::vector<bool> which_surfaces_are_walls(const Map& map) {
    std::vector<bool> is_wall(map.surfaces().size());
    is_wall[map.grid().outside] = true;
    for (const SurfaceId cell : map.grid().cells) is_wall[cell] = true;
    for (const Linedef& linedef : map.linedefs().all()) is_wall[linedef.surface] = true;
    for (const Side& side : map.sides())
        is_wall[side.upper.surface] = is_wall[side.middle.surface] = is_wall[side.lower.surface] =
            true;
    return is_wall;
}

}  // namespace

Labels::Labels(const Stage& stage) {
    const Map& map = *stage.map;
    const std::vector<Surface>& surfaces = map.surfaces();
    const auto add = [&](Kind kind, const Surface& surface, const Area* area = nullptr) {
        labels_.emplace_back(kind, name_of(surface, area));
    };
    for (const Area& area : map.areas()) {
        const SurfaceId wall = std::max(area.wall, kPlainWall);
        if (!area.has_sky_floor) add(Kind::kFloor, stage.floor_of(area), &area);
        if (!area.is_sky && !area.is_solid) add(Kind::kCeiling, stage.ceiling_of(area), &area);
        // The top of its roof.
        if (!area.is_sky && map.is_open_above()) add(Kind::kFloor, surfaces[wall], &area);
        if (!map.boundaries().empty()) add(Kind::kWall, surfaces[wall], &area);
    }
    const std::vector<bool> is_wall = which_surfaces_are_walls(map);
    for (std::size_t id = kPlainWall; id < surfaces.size(); ++id) {
        if (is_wall[id]) add(Kind::kWall, surfaces[id]);
    }
    for (const Surface& sprite : stage.sprites) add(Kind::kSprite, sprite);
    for (const Prop& prop : map.props()) {
        for (const Prop::View& view : prop.views) {
            if (view.surface != kNoWall) add(Kind::kSprite, surfaces[view.surface]);
        }
    }
    labels_.emplace_back(Kind::kSky, "sky");
    std::ranges::sort(labels_);
    labels_.erase(std::ranges::unique(labels_).begin(), labels_.end());
    constexpr std::size_t kMost = 65'536;
    if (labels_.size() > kMost)
        throw InputError("the scene needs {} labels, and 16 bits hold {}", labels_.size(), kMost);
}

int Labels::id_of(Label label) const {
    const auto found = std::ranges::lower_bound(labels_, label);
    assert(found != labels_.end() && *found == label);
    return static_cast<int>(found - labels_.begin());
}

std::string_view Labels::name_of(const Surface& surface, const Area* area) {
    if (area != nullptr && !area->symbol.empty()) return area->symbol;
    return surface.name.empty() ? std::string_view("#") : surface.name;
}

}  // namespace rayreel
