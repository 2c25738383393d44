#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "schema/type.hpp"

namespace rayreel {

/// What the keys of overrides start from.
struct KeyRoot {
    const Type& type;
    /// Members whose fields may be named alone.
    std::vector<std::string_view> short_sections;
    /// Members whose fields, named alone, get a hint of the whole key.
    std::vector<std::string_view> hinted_sections;
};

/// A new value for one field of a document.
class Override {
public:
    /// `key` is a dotted path, or a field directly under a short section. `value`
    /// is JSON, or else a string. Throws an InputError if no such field exists.
    Override(const KeyRoot& root, std::string_view key, std::string_view value);

    /// From "KEY=VALUE".
    static Override parse(const KeyRoot& root, std::string_view assignment);

    /// The field's names as declared, from the top.
    const std::vector<std::string>& path() const { return path_; }

    /// `document` is an object that need not be valid or canonical. Throws an InputError if the
    /// path leads past the end of a list.
    void apply(Json& document) const;

    bool operator==(const Override&) const = default;

private:
    const Type* root_;
    std::vector<std::string> path_;
    std::string value_;
};

}  // namespace rayreel
