#include "mapfile/doom/level.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace rayreel::doom {
namespace {

/// A lump of records of one size.
class Records {
public:
    Records(const LumpList& lumps, std::string_view name, std::size_t size, std::size_t limit)
        : lump_(lumps.find(name)), size_(size) {
        if (lump_ == nullptr) throw InputError("the level has no {} lump", name);
        if (lump_->bytes.size() % size != 0) {
            throw InputError("{} is cut short or damaged: its {} bytes are no multiple of {}", name,
                             lump_->bytes.size(), size);
        }
        if (lump_->bytes.size() / size > limit)
            throw InputError("{} has {} records; the limit is {}", name, count(), limit);
    }

    int count() const { return static_cast<int>(lump_->bytes.size() / size_); }
    Lump operator[](int index) const { return {lump_->name, lump_->part(index * size_, size_)}; }

    /// Returns `index`, which the record `number` of the kind `user` holds.
    int checked(int index, std::string_view user, int number) const {
        if (index >= count()) {
            throw InputError("{} {}: the index {} is out of range, as {} has {} records", user,
                             number, index, lump_->name, count());
        }
        return index;
    }

private:
    const Lump* lump_;
    std::size_t size_;
};

Vec2 point_of(const Lump& record) {
    return {1.0 * record.i16(0), 1.0 * record.i16(2)};
}

void refuse_other_formats(const LumpList& lumps) {
    for (const auto& [lump, format] : {std::pair("TEXTMAP", "UDMF"), {"BEHAVIOR", "Hexen"}}) {
        if (lumps.find(lump) != nullptr) {
            throw InputError("the {} format is not supported; save the level in Doom's or Boom's",
                             format);
        }
    }
}

}  // namespace

Level read_level(const LumpList& lumps) {
    constexpr int kNoSide = 0xffff;
    refuse_other_formats(lumps);
    const Records things(lumps, "THINGS", 10, limits::kLevelRecords);
    const Records lines(lumps, "LINEDEFS", 14, limits::kLevelRecords);
    const Records sides(lumps, "SIDEDEFS", 30, limits::kLevelRecords);
    const Records vertices(lumps, "VERTEXES", 4, limits::kLevelRecords);
    const Records sectors(lumps, "SECTORS", 26, limits::kSectors);

    Level level;
    for (int i = 0; i < sectors.count(); ++i) {
        const Lump sector = sectors[i];
        level.sectors.push_back({sector.i16(0), sector.i16(2), sector.name_at(4),
                                 sector.name_at(12), sector.i16(20), sector.u16(24)});
    }
    for (int i = 0; i < lines.count(); ++i) {
        const Lump line = lines[i];
        const auto vertex = [&](int at) {
            return point_of(vertices[vertices.checked(line.u16(at), "linedef", i)]);
        };
        const auto sidedef = [&](int number) -> std::optional<Sidedef> {
            if (number == kNoSide) return std::nullopt;
            const Lump side = sides[sides.checked(number, "linedef", i)];
            return Sidedef{number,           point_of(side),
                           side.name_at(4),  side.name_at(12),
                           side.name_at(20), sectors.checked(side.u16(28), "sidedef", number)};
        };
        level.lines.push_back({{vertex(0), vertex(2)},
                               line.u16(4),
                               line.u16(6),
                               line.u16(8),
                               sidedef(line.u16(10)),
                               sidedef(line.u16(12))});
    }
    for (int i = 0; i < things.count(); ++i) {
        const Lump thing = things[i];
        level.things.push_back({point_of(thing), thing.i16(4), thing.u16(6), thing.u16(8)});
    }
    return level;
}

}  // namespace rayreel::doom
