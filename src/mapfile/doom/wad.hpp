#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace rayreel::doom {

/// A named run of a WAD's bytes. A read past its end throws an InputError that names it.
struct Lump {
    std::string name;
    ByteView bytes;

    ByteView part(std::size_t at, std::size_t size) const;
    int u8(std::size_t at) const { return part(at, 1)[0]; }
    int u16(std::size_t at) const;
    int i16(std::size_t at) const { return static_cast<std::int16_t>(u16(at)); }
    std::size_t u32(std::size_t at) const;
    /// Up to eight letters, in upper case. What cannot be printed becomes "?".
    std::string name_at(std::size_t at) const;
};

/// Lumps in their order, of which the last of each name counts.
class LumpList {
public:
    void add(const Lump& lump);
    /// Null if there is none.
    const Lump* find(std::string_view name) const;
    const std::vector<Lump>& all() const { return lumps_; }

private:
    std::vector<Lump> lumps_;
    std::map<std::string, std::size_t, std::less<>> places_;
};

/// The lumps of a WAD file, sorted by what they are. The bytes must outlive it.
class Wad {
public:
    /// Throws an InputError if it is no WAD, or its directory is damaged.
    explicit Wad(ByteView file);

    bool is_iwad() const { return file_[0] == 'I'; }
    std::vector<std::string_view> level_names() const;
    /// The lumps of a level, after its marker. Empty if there is no such level.
    LumpList level(std::string_view name) const;

    LumpList flats;
    LumpList sprites;
    LumpList others;

private:
    bool starts_level(std::size_t index) const;

    ByteView file_;
};

/// An IWAD, and then the PWAD whose lumps replace its own. Either may be left out.
using Wads = std::span<const Wad>;

/// Null if there is none.
const Lump* find_lump(Wads wads, LumpList Wad::* list, std::string_view name);

}  // namespace rayreel::doom
