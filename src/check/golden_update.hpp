#pragma once

#include "check/check.hpp"

namespace rayreel {

/// Mends what a check found: writes the goldens that fail, and removes those past the end.
class GoldenUpdate {
public:
    /// Writes nothing, and throws an OutputError if something is in the way. `replaces_optimised`
    /// lets it replace goldens that an optimiser rewrote. The arguments outlive it.
    GoldenUpdate(const Scene& scene, const Sequence& goldens, CheckResult& result,
                 bool replaces_optimised);

    /// How many of the failures `run` would mend.
    std::int64_t size() const { return failed_.size() + std::ssize(past_end_); }

    /// Also takes what it mends off the result's failures.
    void run(Workers& workers);

private:
    void check_way(const Folder& folder, int frame, Bytes& scratch) const;

    const Scene& scene_;
    const Sequence& goldens_;
    CheckResult& result_;
    bool replaces_optimised_;
    FrameSet failed_;
    std::vector<std::int64_t> past_end_;
};

}  // namespace rayreel
