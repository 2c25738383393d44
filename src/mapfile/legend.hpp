#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "world/hits.hpp"

namespace rayreel {

/// What a grid holds in one cell: an integer, or a character. A digit counts as its integer.
class Symbol {
public:
    static constexpr std::int64_t kLargestNumber = 0xffff'ffff;

    /// `number` lies within ±kLargestNumber.
    explicit Symbol(std::int64_t number) : code_(number) {}

    /// Takes one UTF-8 character off the front of `text`.
    static Symbol take_character(std::string_view& text);
    /// From a legend's key, which must be one character or an integer.
    static std::optional<Symbol> from_key(std::string_view key);

    std::int64_t code() const { return code_; }
    bool is_number() const { return code_ < kFirstCharacter; }
    /// As a legend's key would spell it.
    std::string key() const;

private:
    static constexpr std::int64_t kFirstCharacter = kLargestNumber + 1;

    std::int64_t code_;
};

/// Says which surface each symbol stands for. Without an entry, `#` and positive integers are
/// plain walls, and `.`, space and 0 are floor.
class Legend {
public:
    Legend();

    void set(Symbol symbol, SurfaceId surface);
    std::optional<SurfaceId> find(Symbol symbol) const;

private:
    /// Small integers and ASCII characters, which is nearly all that real grids hold.
    static std::optional<std::size_t> common_slot(Symbol symbol);

    std::array<std::optional<SurfaceId>, 1024> common_;
    std::unordered_map<std::int64_t, SurfaceId> rare_;
};

}  // namespace rayreel
