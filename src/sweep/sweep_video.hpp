#pragma once

#include "sweep/contact_sheet.hpp"
#include "sweep/sweep.hpp"
#include "video/video.hpp"

namespace rayreel {

/// A sweep's contact sheet as a video, over the selected frames.
class SweepVideo {
public:
    /// More would be too small to tell apart.
    static constexpr std::size_t kMostVariants = 100;

    /// Throws an InputError if the frames cannot make a video, or if it would land on an input.
    SweepVideo(const Sweep& sweep, Quality quality);

    const Video& plan() const { return video_; }

    /// Throws an OutputError, before it writes anything, if someone else's file is in the way.
    RenderTally write(const RenderOptions& options, Workers& workers) const;

private:
    void draw_at_tile_size();
    const Scene& longest() const;
    Picture draw(int frame, Worker& worker) const;

    const Sweep& sweep_;
    ContactSheet sheet_;
    std::vector<Scene> scenes_;
    /// Whether a frame has the same time in all variants.
    bool shares_clock_ = true;
    Video video_;
};

}  // namespace rayreel
