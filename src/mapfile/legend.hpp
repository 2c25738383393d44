#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "base/rgb.hpp"
#include "world/area.hpp"

namespace rayreel {

/// What a grid holds in one cell: an integer, a character or a colour. A digit counts as its
/// integer.
class Symbol {
public:
    static constexpr std::int64_t kLargestNumber = 0xffff'ffff;

    /// `number` lies within ±kLargestNumber.
    explicit Symbol(std::int64_t number) : code_(number) {}

    /// `letter` is no digit.
    static Symbol of_ascii(char letter) { return Symbol(kFirstCharacter + letter); }
    static Symbol of_colour(Rgb colour) { return Symbol(kFirstColour + colour.bits); }
    /// Takes one UTF-8 character off the front of `text`.
    static Symbol take_character(std::string_view& text);
    /// From a cell or a legend's key, which must be one character or an integer.
    static std::optional<Symbol> from_key(std::string_view key);

    std::int64_t code() const { return code_; }
    bool is_number() const { return code_ < kFirstCharacter; }
    /// As a legend's key would spell it.
    std::string key() const;

    friend bool operator==(Symbol, Symbol) = default;

private:
    static constexpr std::int64_t kFirstCharacter = kLargestNumber + 1;
    static constexpr std::int64_t kFirstColour = 2 * kFirstCharacter;

    std::int64_t code_;
};

/// Says which surface or area each symbol stands for. Without an entry, `#` and positive integers
/// are plain walls, and `.`, space and 0 are floor.
class Legend {
public:
    Legend();

    /// The user's entry, for a symbol that has none yet. Throws an InputError past the limit.
    void give(Symbol symbol, SurfaceId surface);
    /// The same for an area, whose cells are floor.
    void give_area(Symbol symbol, AreaId area);
    bool is_given(Symbol symbol) const { return given_.contains(symbol.code()); }
    /// What a file's format means by a symbol for which the user gave no entry.
    void assume(Symbol symbol, SurfaceId surface);

    std::optional<SurfaceId> find(Symbol symbol) const {
        const auto slot = common_slot(symbol);
        return slot ? common_[*slot] : find_rare(symbol);
    }

    bool has_areas() const { return !areas_.empty(); }
    AreaId area_of(Symbol symbol) const;

private:
    /// Small integers and ASCII characters, which is nearly all that real grids hold.
    static std::optional<std::size_t> common_slot(Symbol symbol) {
        constexpr std::int64_t kAscii = 128;
        const std::int64_t slot = symbol.is_number() ? symbol.code() + 1 + kAscii
                                                     : symbol.code() - Symbol::kLargestNumber - 1;
        const bool is_common = symbol.is_number() ? slot >= kAscii && slot < 1024 : slot < kAscii;
        return is_common ? std::optional<std::size_t>(slot) : std::nullopt;
    }

    std::optional<SurfaceId> find_rare(Symbol symbol) const;

    std::unordered_set<std::int64_t> given_;
    std::array<std::optional<SurfaceId>, 1024> common_;
    std::unordered_map<std::int64_t, SurfaceId> rare_;
    std::unordered_map<std::int64_t, AreaId> areas_;
};

}  // namespace rayreel
