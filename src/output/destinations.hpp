#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "output/frame_pattern.hpp"

namespace rayreel {

/// The files that one run reads and writes. Throws an InputError for an output that would land on
/// an input or on another scene's output.
class Destinations {
public:
    /// Inputs come first.
    void add_inputs(const std::vector<Path>& inputs);
    void add_output(const FramePattern& pattern, const std::string& owner);

private:
    struct Output {
        FramePattern pattern;
        std::string owner;
    };

    /// Both by canonical folder.
    std::map<Path, std::set<std::string>> inputs_;
    std::map<Path, std::vector<Output>> outputs_;
};

}  // namespace rayreel
