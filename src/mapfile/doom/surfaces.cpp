#include "mapfile/doom/surfaces.hpp"

#include <algorithm>
#include <functional>

namespace rayreel::doom {
namespace {

template <class Items, class Part>
std::vector<const LumpList*> lists_in(const Items& items, const Part& part) {
    std::vector<const LumpList*> lists;
    lists.reserve(items.size());
    for (const auto& item : items) lists.push_back(&std::invoke(part, item));
    return lists;
}

}  // namespace

Surfaces::Surfaces(Wads wads, Painter& painter, MapBuilder& builder)
    : wads_(wads),
      painter_(painter),
      builder_(builder),
      walls_(wads),
      flat_cycles_(wads, lists_in(wads, &Wad::flats), false),
      wall_cycles_(wads, lists_in(walls_.lists(), std::identity()), true) {}

bool Surfaces::has(Kind kind, std::string_view name) const {
    if (kind == Kind::kFlat) return find_lump(wads_, &Wad::flats, name) != nullptr;
    return std::ranges::any_of(walls_.lists(),
                               [&](const LumpList& list) { return list.find(name) != nullptr; });
}

bool Surfaces::is_dummy(std::string_view name) const {
    return name.starts_with("AAS") &&
           std::ranges::any_of(walls_.lists(), [&](const LumpList& list) {
               return !list.all().empty() && list.all()[0].name == name;
           });
}

std::shared_ptr<const Texture> Surfaces::picture(Kind kind, std::string_view name) {
    if (!has(kind, name)) throw missing(kind == Kind::kFlat ? "flat" : "texture", name);
    auto& picture = pictures_[{kind, std::string(name)}];
    if (!picture) {
        picture = std::make_shared<const Texture>(
            kind == Kind::kFlat ? painter_.flat(*find_lump(wads_, &Wad::flats, name))
                                : walls_.paint(name, painter_),
            kind == Kind::kGrate ? Texture::Use::kCutout : Texture::Use::kSurface);
    }
    return picture;
}

Surface Surfaces::surface_of(Kind kind, std::string_view name) {
    const auto [names, fps] = (kind == Kind::kFlat ? flat_cycles_ : wall_cycles_).from(name);
    Surface surface{.fps = fps, .name = std::string(name)};
    for (const std::string_view frame : names) surface.pictures.push_back(picture(kind, frame));
    const Texture& first = *surface.pictures[0];
    surface.colour = first.mean();
    surface.size = {1.0 * first.finest().width, 1.0 * first.finest().height};
    return surface;
}

SurfaceId Surfaces::id_of(Kind kind, const std::string& name) {
    SurfaceId& id = ids_[{kind, name}];
    if (id == kNoWall) id = builder_.add_surface(surface_of(kind, name));
    return id;
}

}  // namespace rayreel::doom
