#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/bytes.hpp"
#include "codec/png_encoder.hpp"
#include "render/renderer.hpp"
#include "scene/frame_set.hpp"
#include "scene/scene.hpp"

namespace rayreel {

struct Frame {
    int number = 0;
    Shot shot;
    std::uint64_t digest = 0;
    /// Carries bytes from the parallel step to the ordered one.
    Bytes output;
};

/// One thread's scratch memory.
struct Worker {
    Renderer renderer;
    PngEncoder encoder;
    Bytes png;
    Bytes file;
    Image golden;
    Image pixels;
};

/// The frame loop that every command runs on.
class Workers {
public:
    /// With 0 `threads`, as many as the CPUs that the process may use. Fewer if pictures of
    /// `picture_bytes` would take too much memory.
    Workers(int threads, std::size_t picture_bytes);
    ~Workers();

    /// Calls `in_parallel` for each of `frames`, and then `in_order`, if given, for one frame at a
    /// time. The first exception, or an interrupt, stops the loop and is thrown from here.
    void for_each_frame(const Scene& scene, const FrameSet& frames,
                        const std::function<void(Frame&, Worker&)>& in_parallel,
                        const std::function<void(Frame&)>& in_order = {});

    /// Calls `job` for 0 to `count` - 1 in parallel. A job may run a frame loop of its own.
    void for_each_index(int count, const std::function<void(int)>& job);

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

}  // namespace rayreel
