#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace rayreel {

/// A new value for one field of a scene.
class Override {
public:
    /// `key` is a dotted path, or a field directly under `output`, `camera` or `shading`. `value`
    /// is JSON, or else a string. Throws an InputError if no such field exists.
    Override(std::string_view key, std::string_view value);

    /// From "KEY=VALUE".
    static Override parse(std::string_view assignment);

    /// The field's names as declared, from the top.
    const std::vector<std::string>& path() const { return path_; }

    /// `document` is an object that need not be valid or canonical. Throws an InputError if the
    /// path leads past the end of a list.
    void apply(Json& document) const;

private:
    std::vector<std::string> path_;
    std::string value_;
};

}  // namespace rayreel
