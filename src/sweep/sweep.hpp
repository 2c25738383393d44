#pragma once

#include <string>

#include "base/digest.hpp"
#include "batch/sequence.hpp"
#include "output/documents.hpp"
#include "scene/scene_file.hpp"
#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// Renders every variant of a scene to its own folder, with a table, a sheet and a page. If
/// `folder` is a video's name, it gives the variants to a SweepVideo instead.
class Sweep {
public:
    struct Loaded {
        Scene scene;
        Sequence sequence;
    };

    /// Validates every variant, and throws an InputError for the faults of all. `frames` is as
    /// for FrameSet::parse, and `{scene}` in `folder` stands for the scene's name.
    Sweep(SceneFile& file, SweepPlan plan, std::string frames, std::string_view folder,
          Author author);

    const SweepPlan& plan() const { return plan_; }
    const Path& folder() const { return folder_; }
    const std::string& scene_name() const { return file_.name(); }
    /// Those of the variant that has most.
    const FrameSet& frames() const { return frames_; }
    const Author& author() const { return author_; }
    /// Stands for the labels and the selected frames of all variants.
    Digest digest() const { return digest_; }
    ImageFormat largest() const { return largest_; }
    std::int64_t frame_count() const { return frame_count_; }
    /// One for each variant. `run` completes them.
    const std::vector<VariantResult>& results() const { return results_; }

    /// Throws an OutputError, before it writes anything, if someone else's file is in the way.
    /// Calls `on_variant`, from one thread at a time, with the number of each that is written.
    RenderTally run(const RenderOptions& options, Workers& workers,
                    const std::function<void(int, const Loaded&)>& on_variant);

    /// Loads the variant anew unless it was kept: thousands of them may not fit in memory.
    Loaded load(int variant) const;

    /// The folders of variants of earlier sweeps, which this one leaves alone.
    std::vector<std::string> left_over() const;

private:
    void keep_if_cheap(int variant, Loaded loaded);
    Document document(const char* name) const;

    SceneFile& file_;
    SweepPlan plan_;
    std::string frame_choice_;
    Path folder_;
    Author author_;
    std::vector<VariantResult> results_;
    /// The first variants, as far as they are cheap to keep.
    std::vector<Loaded> kept_;
    std::size_t kept_bytes_ = 0;
    Digest digest_;
    FrameSet frames_;
    std::int64_t frame_count_ = 0;
    ImageFormat largest_{0, 0, 3};
};

}  // namespace rayreel
