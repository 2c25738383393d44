#include "output/destinations.hpp"

#include "base/errors.hpp"

namespace rayreel {

namespace {

/// With links resolved as far as the path exists.
Path resolved(const Path& path) {
    std::error_code error;
    const Path whole = absolute(path.empty() ? "." : path, error);
    const Path real = weakly_canonical(whole, error);
    return ((error ? whole : real) / "").parent_path();
}

/// "a%d.png" can make the names of "a1%d.png", so equal patterns are not the only clash.
bool can_name(const FramePattern& a, const FramePattern& b) {
    return a.frame_named(b.name(0)) || a.frame_named(b.name(1));
}

}  // namespace

void Destinations::add_inputs(const std::vector<Path>& inputs) {
    for (const Path& input : inputs) {
        // An input may be a link, and neither the link nor its target may be replaced.
        const Path target = resolved(input);
        inputs_[target.parent_path()].insert(target.filename());
        inputs_[resolved(input.parent_path())].insert(input.filename());
    }
}

void Destinations::add_output(const FramePattern& pattern, const std::string& owner) {
    const Path folder = resolved(pattern.folder());
    for (const std::string& input : inputs_[folder]) {
        if (pattern.frame_named(input)) {
            throw InputError(
                "{}: this is an input, and is never written over; choose another output",
                (pattern.folder() / input).string());
        }
    }
    for (const Output& other : outputs_[folder]) {
        if (can_name(pattern, other.pattern) || can_name(other.pattern, pattern)) {
            throw InputError(
                "{}: {} and {} would share these files; give the scenes different names, "
                "and put {{scene}} in the path",
                pattern.text(), other.owner, owner);
        }
    }
    outputs_[folder].push_back({pattern, owner});
}

}  // namespace rayreel
