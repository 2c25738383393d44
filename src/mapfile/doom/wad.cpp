#include "mapfile/doom/wad.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace rayreel::doom {
namespace {

constexpr std::size_t kHeaderBytes = 12;
constexpr std::size_t kEntryBytes = 16;

constexpr std::array<std::string_view, 12> kLevelLumps{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                                       "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                                       "REJECT", "BLOCKMAP", "BEHAVIOR", "TEXTMAP"};

void check_signature(std::string_view file) {
    if (file.starts_with("PK\3\4"))
        throw InputError("a PK3 (ZIP) archive is not supported; unpack it, and name a WAD in it");
    if (!file.starts_with("IWAD") && !file.starts_with("PWAD"))
        throw InputError(R"(not a Doom WAD, which starts with "IWAD" or "PWAD")");
    if (file.size() < kHeaderBytes) throw InputError("cut short within the WAD's header");
}

Lump listed_lump(const Lump& file, std::size_t entry) {
    Lump lump{file.name_at(entry + 8)};
    const std::size_t size = file.u32(entry + 4);
    // A marker's place means nothing.
    const std::size_t start = size == 0 ? 0 : file.u32(entry);
    if (start + size > file.bytes.size()) {
        throw InputError("cut short or damaged: the lump {} ends at byte {}, but the file has {}",
                         lump.name, start + size, file.bytes.size());
    }
    lump.bytes = file.part(start, size);
    return lump;
}

}  // namespace

ByteView Lump::part(std::size_t at, std::size_t size) const {
    if (at + size > bytes.size()) {
        throw InputError("{} is cut short or damaged: it has {} bytes, but needs at least {}", name,
                         bytes.size(), at + size);
    }
    return bytes.subspan(at, size);
}

int Lump::u16(std::size_t at) const {
    const ByteView pair = part(at, 2);
    return pair[0] | pair[1] << 8;
}

std::size_t Lump::u32(std::size_t at) const {
    return u16(at) + (static_cast<std::size_t>(u16(at + 2)) << 16);
}

std::string Lump::name_at(std::size_t at) const {
    const std::string_view padded = text_of(part(at, 8));
    std::string letters = upper_case(padded.substr(0, padded.find('\0')));
    std::ranges::replace_if(
        letters, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    return letters;
}

void LumpList::add(const Lump& lump) {
    places_[lump.name] = lumps_.size();
    lumps_.push_back(lump);
}

const Lump* LumpList::find(std::string_view name) const {
    const auto place = places_.find(name);
    return place == places_.end() ? nullptr : &lumps_[place->second];
}

Wad::Wad(ByteView file) : file_(file) {
    check_signature(text_of(file_));
    const Lump whole{"the WAD", file_};
    const std::size_t count = whole.u32(4);
    const std::size_t end = whole.u32(8) + count * kEntryBytes;
    if (end > file_.size()) {
        throw InputError("cut short or damaged: the directory ends at byte {}, but the file has {}",
                         end, file_.size());
    }
    if (count > limits::kLumps)
        throw InputError("has {} lumps; the limit is {}", count, limits::kLumps);
    LumpList* list = &others;
    for (std::size_t entry = whole.u32(8); entry < end; entry += kEntryBytes) {
        const Lump lump = listed_lump(whole, entry);
        const std::string& name = lump.name;
        if (name == "F_START" || name == "FF_START") {
            list = &flats;
        } else if (name == "S_START" || name == "SS_START") {
            list = &sprites;
        } else if (name == "F_END" || name == "FF_END" || name == "S_END" || name == "SS_END") {
            list = &others;
        } else if (list == &others || !lump.bytes.empty()) {
            list->add(lump);
        }
    }
}

bool Wad::starts_level(std::size_t index) const {
    const std::vector<Lump>& lumps = others.all();
    const auto is_part = [&](std::size_t at) {
        return at < lumps.size() && std::ranges::contains(kLevelLumps, lumps[at].name);
    };
    return !is_part(index) && is_part(index + 1) && others.find(lumps[index].name) == &lumps[index];
}

std::vector<std::string_view> Wad::level_names() const {
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < others.all().size(); ++index) {
        if (starts_level(index)) names.push_back(others.all()[index].name);
    }
    return names;
}

LumpList Wad::level(std::string_view name) const {
    LumpList level;
    const Lump* const marker = others.find(name);
    if (marker == nullptr) return level;
    for (const Lump& lump : std::span(others.all()).subspan(marker - others.all().data() + 1)) {
        if (!std::ranges::contains(kLevelLumps, lump.name)) break;
        level.add(lump);
    }
    return level;
}

const Lump* find_lump(Wads wads, LumpList Wad::* list, std::string_view name) {
    for (std::size_t wad = wads.size(); wad-- > 0;) {
        if (const Lump* const lump = (wads[wad].*list).find(name)) return lump;
    }
    return nullptr;
}

}  // namespace rayreel::doom
