#include "batch/workers.hpp"

#include <oneapi/tbb/concurrent_queue.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <cassert>

#include "batch/cpu_quota.hpp"
#include "output/interrupt.hpp"

namespace rayreel {

namespace {

int affordable_threads(int wanted, std::size_t picture_bytes) {
    constexpr std::size_t kBudget = std::size_t{4} << 30;
    // A thread may hold the pixels, their filtered copy, and two frames that wait their turn.
    constexpr std::size_t kCopies = 4;
    const std::size_t most = kBudget / (kCopies * std::max<std::size_t>(picture_bytes, 1));
    const std::size_t threads =
        wanted > 0 ? wanted : within_cpu_quota(tbb::this_task_arena::max_concurrency());
    return static_cast<int>(std::max<std::size_t>(std::min(threads, most), 1));
}

}  // namespace

struct Workers::Pool {
    explicit Pool(int count)
        : threads(count),
          limit(tbb::global_control::max_allowed_parallelism, count),
          arena(count),
          workers(count) {}

    Worker& own_worker() { return workers[tbb::this_task_arena::current_thread_index()]; }

    int threads;
    tbb::global_control limit;
    tbb::task_arena arena;
    std::vector<Worker> workers;
};

Workers::Workers(int threads, std::size_t picture_bytes)
    : pool_(std::make_unique<Pool>(affordable_threads(threads, picture_bytes))) {}

Workers::~Workers() = default;

void Workers::for_each_frame(const Scene& scene, const FrameSet& frames,
                             const std::function<void(Frame&, Worker&)>& in_parallel,
                             const std::function<void(Frame&)>& in_order) {
    if (frames.empty()) return;
    const std::uint64_t stage_digest = scene.stage.digest();
    auto next = frames.begin();
    // With one token, no thread is started.
    const std::size_t tokens =
        std::min(in_order ? 2 * pool_->threads : pool_->threads, frames.size());
    // Frames are used again, since fresh pages are slow. They are owned here, because TBB does not
    // free what is in a pipeline when it fails.
    std::vector<Frame> storage(tokens);
    tbb::concurrent_queue<Frame*> idle;
    for (Frame& frame : storage) idle.push(&frame);

    const auto plan = tbb::make_filter<void, Frame*>(
        tbb::filter_mode::serial_in_order, [&](tbb::flow_control& flow) {
            throw_if_interrupted();
            Frame* frame = nullptr;
            if (next == frames.end() || !idle.try_pop(frame)) {
                assert(next == frames.end());
                flow.stop();
                return frame;
            }
            frame->number = *next;
            frame->shot = scene.motion.shot(frame->number);
            frame->digest = frame_digest(stage_digest, frame->number, frame->shot);
            ++next;
            return frame;
        });
    const auto work =
        tbb::make_filter<Frame*, Frame*>(tbb::filter_mode::parallel, [&](Frame* frame) {
            in_parallel(*frame, pool_->own_worker());
            return frame;
        });
    const auto finish = tbb::make_filter<Frame*, void>(
        in_order ? tbb::filter_mode::serial_in_order : tbb::filter_mode::parallel,
        [&](Frame* frame) {
            if (in_order) in_order(*frame);
            idle.push(frame);
        });
    pool_->arena.execute([&] { tbb::parallel_pipeline(tokens, plan & work & finish); });
}

void Workers::for_each_index(int count, const std::function<void(int)>& job) {
    // A failure waits until the running jobs end, since TBB would otherwise stop their frame loops
    // without telling them.
    std::atomic<int> next = 0;
    std::vector<std::exception_ptr> errors(std::min(pool_->threads, count));
    const auto take_jobs = [&](std::exception_ptr& error) {
        try {
            for (int index = 0; (index = next++) < count;) job(index);
        } catch (...) {
            error = std::current_exception();
            next = count;
        }
    };
    pool_->arena.execute([&] {
        tbb::parallel_for(std::size_t{0}, errors.size(),
                          [&](std::size_t thread) { take_jobs(errors[thread]); });
    });
    for (const std::exception_ptr& error : errors) {
        if (error) std::rethrow_exception(error);
    }
}

}  // namespace rayreel
