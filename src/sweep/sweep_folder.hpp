#pragma once

#include "output/documents.hpp"
#include "sweep/sweep.hpp"

namespace rayreel {

/// A sweep as a folder of frames for each variant, with a table, a sheet and a page.
class SweepFolder {
public:
    /// Throws an InputError if an output would land on an input.
    explicit SweepFolder(const Sweep& sweep);

    /// Throws an OutputError, before it writes anything, if someone else's file is in the way.
    /// Calls `on_variant`, from one thread at a time, with the number of each that is written.
    RenderTally write(const RenderOptions& options, Workers& workers,
                      const std::function<void(int, const Sweep::Loaded&)>& on_variant);

    /// One for each variant, once it is written.
    const std::vector<VariantResult>& results() const { return results_; }

    std::filesystem::path page() const;

    /// The folders of variants of earlier sweeps, which this one leaves alone.
    std::vector<std::string> left_over() const;

private:
    Document document(const char* name) const;

    const Sweep& sweep_;
    std::vector<VariantResult> results_;
};

}  // namespace rayreel
