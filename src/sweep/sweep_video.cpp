#include "sweep/sweep_video.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rayreel {

SweepVideo::SweepVideo(const Sweep& sweep, Quality quality)
    : sweep_(sweep), sheet_(sweep.plan(), "", sweep.largest(), ContactSheet::Use::kVideo) {
    sweep.destinations().add_output(FramePattern::of_file(sweep.output()), sweep.file().name());
    for (int variant = 0; variant < sweep.size(); ++variant) {
        scenes_.push_back(sweep.load(variant).scene);
        if (scenes_.back().motion.fps != scenes_.front().motion.fps) shares_clock_ = false;
    }
    video_ = plan_video(sweep.output(), longest(), sweep.frames(), quality);
    video_.format = sheet_.image().format;
    // These fields show only in the pixels of a full frame, which is then shrunk.
    const auto sampling = [](const Scene& scene) {
        const Viewport& view = scene.stage.viewport;
        return std::tuple(view.width, view.height, view.column_width, view.samples,
                          scene.stage.blends_edges);
    };
    const auto is_like_first = [&](const Scene& scene) {
        return sampling(scene) == sampling(scenes_.front());
    };
    if (std::ranges::all_of(scenes_, is_like_first)) draw_at_tile_size();
}

void SweepVideo::draw_at_tile_size() {
    const Box box = sheet_.box_for(0, sweep_.largest());
    for (Scene& scene : scenes_) {
        Viewport& viewport = scene.stage.viewport;
        viewport.column_width = std::max(1, viewport.column_width * box.width / viewport.width);
        viewport.width = box.width;
        viewport.height = box.height;
    }
}

const Scene& SweepVideo::longest() const {
    return *std::ranges::max_element(scenes_, {},
                                     [](const Scene& scene) { return scene.motion.frames; });
}

Picture SweepVideo::draw(int frame, Worker& worker) const {
    // The picture borrows it until this thread draws the next.
    thread_local Image sheet;
    sheet = sheet_.image();
    std::string title = fmt::format("{}, frame {}", sweep_.file().name(), frame);
    if (shares_clock_) title += fmt::format(", {:.1f} s", frame / scenes_.front().motion.fps);
    ContactSheet::draw_title(title, sheet);
    for (int variant = 0; variant < std::ssize(scenes_); ++variant) {
        const Scene& scene = scenes_[variant];
        if (frame >= scene.motion.frames) {
            sheet_.place_note(variant, fmt::format("ended at frame {}", scene.motion.frames - 1),
                              sheet);
            continue;
        }
        const Shot shot = scene.motion.shot(frame);
        sheet_.place(variant, worker.renderer.draw(scene.stage, shot).paint(worker.pixels), sheet);
    }
    return Picture::of(sheet);
}

RenderTally SweepVideo::write(const RenderOptions& options, Workers& workers) const {
    Digest digest = sweep_.digest();
    digest.add_bytes(bytes_of(sweep_.file().name()))
        .add(video_.quality, sweep_.plan().table_columns);
    const Document document{video_.path, sweep_.author(), digest.value()};
    document.check_way();
    const Footage footage{longest(), sweep_.frames(), [this](const Frame& frame, Worker& worker) {
                              return draw(frame.number, worker);
                          }};
    return write_video(footage, video_, document, options, workers);
}

}  // namespace rayreel
