#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/fields.hpp"

namespace rayreel {

/// Reads a list, `3,6,9`, or an inclusive range, `start:stop:step`. A comma inside brackets or
/// quotes is part of its value. Throws an InputError.
std::vector<std::string> parse_values(std::string_view text);

struct Variant {
    /// One for each key.
    std::vector<std::string> values;
    std::string folder;
};

struct VariantResult {
    /// Mean luma.
    double brightness = 0;
    /// Of those selected.
    int last_frame = 0;
    int width = 0;
    int height = 0;
    double fps = 0;
};

/// "maxDist=3,fov=60", with nothing in it that a file's name cannot hold.
std::string variant_folder(const std::vector<std::string>& keys,
                           const std::vector<std::string>& values);

struct SweepPlan {
    /// As typed.
    std::vector<std::string> keys;
    /// The last key changes fastest.
    std::vector<Variant> variants;
    /// The number of values of the second key, if exactly two keys multiply, and else 0.
    int table_columns = 0;
    bool is_zipped = false;

    /// From "KEY=VALUES" for each key. Throws an InputError.
    static SweepPlan parse(const std::vector<std::string>& varied, bool zip);

    std::vector<Override> overrides(const Variant& variant) const;
    /// "maxDist=3".
    std::string assignment(const Variant& variant, std::size_t key) const {
        return keys[key] + '=' + variant.values[key];
    }
    /// "maxDist=3, sideShade=0.4".
    std::string label(const Variant& variant, std::size_t first_key = 0) const;
};

}  // namespace rayreel
