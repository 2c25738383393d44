#include "fuzz.hpp"
#include "output/frame_pattern.hpp"
#include "sweep/sweep_plan.hpp"

namespace rayreel {

void fuzz(ByteView input) {
    const std::string_view text = text_of(input);
    Faults ignored;
    ignored.attempt("", [&] {
        const FrameSet frames = FrameSet::parse(text, 1000);
        require(frames.first() >= 0 && frames.last() < 1000);
        const std::string spelt = frames.text();
        require(spelt.ends_with("...") || FrameSet::parse(spelt, 1000).size() == frames.size());
    });
    ignored.attempt("", [&] {
        const auto parts = split(text, '\n');
        for (const Variant& variant :
             SweepPlan::parse({parts.begin(), parts.end()}, input.size() % 2 == 0).variants) {
            require(!variant.folder.contains('/') && variant.folder.size() < 256);
        }
    });
    ignored.attempt("", [&] {
        const FramePattern pattern = FramePattern::parse(text, "a", 7);
        require(pattern.frame_named(pattern.name(7)) == 7);
    });
    Json scene = Json::parse(R"({"map": ["#"], "sprites": [{}]})");
    scene_override(text).apply(scene);
}

}  // namespace rayreel
