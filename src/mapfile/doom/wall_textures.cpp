#include "mapfile/doom/wall_textures.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace rayreel::doom {
namespace {

constexpr std::size_t kDefinitionBytes = 22;
constexpr std::size_t kPlacingBytes = 10;

void add_definitions(const Lump& lump, LumpList& list) {
    const std::size_t count = lump.part(4, 4 * lump.u32(0)).size() / 4;
    if (count > limits::kLumps)
        throw InputError("{} has {} textures; the limit is {}", lump.name, count, limits::kLumps);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t at = lump.u32(4 + 4 * i);
        const Lump definition{lump.name_at(at),
                              lump.part(at, kDefinitionBytes + kPlacingBytes * lump.u16(at + 20))};
        // Unlike with lumps, the first of a name counts.
        if (list.find(definition.name) == nullptr) list.add(definition);
    }
}

}  // namespace

InputError missing(std::string_view kind, std::string_view name) {
    InputError error(R"(the {} "{}" is missing; set map.iwad to the IWAD that has it)", kind, name);
    return error;
}

WallTextures::WallTextures(Wads wads) : wads_(wads) {
    for (const Wad& wad : wads) {
        LumpList& list = lists_.emplace_back();
        for (const char* const name : {"TEXTURE1", "TEXTURE2"}) {
            if (const Lump* const lump = wad.others.find(name)) add_definitions(*lump, list);
        }
    }
}

/// An IWAD's textures keep its own numbering, since it may stand in for the one that a PWAD knows.
const Lump& WallTextures::patch(std::size_t wad, std::size_t number) const {
    const Lump* const names = find_lump(wads_.first(wad + 1), &Wad::others, "PNAMES");
    if (names == nullptr) throw missing("lump", "PNAMES");
    if (number >= names->u32(0)) {
        throw InputError("the index {} is out of range, as PNAMES has {} names", number,
                         names->u32(0));
    }
    const std::string name = names->name_at(4 + 8 * number);
    for (const auto list : {&Wad::others, &Wad::sprites}) {
        if (const Lump* const lump = find_lump(wads_, list, name)) return *lump;
    }
    throw missing("patch", name);
}

Image WallTextures::paint(std::string_view name, Painter& painter) const {
    for (std::size_t wad = lists_.size(); wad-- > 0;) {
        const Lump* const texture = lists_[wad].find(name);
        if (texture == nullptr) continue;
        return at_place(fmt::format("texture {}", name), [&] {
            Image image = painter.canvas(name, texture->u16(12), texture->u16(14));
            for (auto at = kDefinitionBytes; at < texture->bytes.size(); at += kPlacingBytes) {
                // Doom moves a patch down that starts above the texture, and levels count on it.
                painter.draw(patch(wad, texture->u16(at + 4)), texture->i16(at),
                             std::max(texture->i16(at + 2), 0), image);
            }
            return image;
        });
    }
    throw missing("texture", name);
}

}  // namespace rayreel::doom
