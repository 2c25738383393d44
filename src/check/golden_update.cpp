#include "check/golden_update.hpp"

#include <algorithm>

#include "batch/frames_on_disk.hpp"
#include "output/mark.hpp"
#include "output/output_folder.hpp"

namespace rayreel {

GoldenUpdate::GoldenUpdate(const Scene& scene, const Sequence& goldens, CheckResult& result,
                           bool replaces_optimised)
    : scene_(scene), goldens_(goldens), result_(result), replaces_optimised_(replaces_optimised) {
    const Folder folder(goldens.pattern.folder());
    Bytes scratch;
    for (const Failure& failure : result.failures) {
        if (goldens.frames.contains(failure.frame)) {
            const int frame = static_cast<int>(failure.frame);
            check_way(folder, frame, scratch);
            failed_.insert(frame);
        } else if (failure.frame >= 0 && goldens.is_whole) {
            past_end_.push_back(failure.frame);
        }
    }
    past_end_ = own_frames(folder, goldens.pattern, past_end_, goldens.author);
    if (!past_end_.empty() && !goldens.may_shorten())
        refuse_to_shorten(scene, goldens.pattern, std::ssize(past_end_));
    check_unreserved(goldens.reservation(scene));
}

void GoldenUpdate::check_way(const Folder& folder, int frame, Bytes& scratch) const {
    const Ownership ownership =
        ownership_of_png(folder, goldens_.pattern.name(frame), goldens_.author, scratch);
    if (ownership.yields_to(goldens_.author)) return;
    if (replaces_optimised_ && may_be_optimised_golden(scratch, ownership)) return;
    ownership.refuse(goldens_.pattern.path(frame));
}

void GoldenUpdate::run(Workers& workers) {
    if (failed_.empty() && past_end_.empty()) return;
    OutputFolder folder(goldens_.pattern.folder(), {goldens_.reservation(scene_)});
    workers.for_each_frame(scene_, failed_, [&](Frame& frame, Worker& worker) {
        encode_golden(worker.renderer.draw(scene_.stage, frame.shot), frame, goldens_.author,
                      worker);
        folder.write(goldens_.pattern.name(frame.number), worker.png, [&] {
            check_way(folder, frame.number, worker.file);
            return true;
        });
    });
    result_.updated = failed_.size();
    result_.removed = remove_own_frames(folder, goldens_.pattern, past_end_, goldens_.author);
    folder.check_still_there();
    std::erase_if(result_.failures, [&](const Failure& failure) {
        return failed_.contains(failure.frame) ||
               std::ranges::binary_search(past_end_, failure.frame);
    });
}

}  // namespace rayreel
