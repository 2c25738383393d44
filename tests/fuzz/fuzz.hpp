#pragma once

#include <cstdlib>

#include "base/bytes.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "codec/png_encoder.hpp"
#include "render/renderer.hpp"
#include "scene/scene_file.hpp"
#include "scene/validate.hpp"

namespace rayreel {

/// Each target defines this. An InputError is a fair answer to bad input; all else is a finding.
void fuzz(ByteView input);

inline void require(bool holds) {
    if (!holds) std::abort();
}

/// Keeps a target among the files of its own folder.
inline bool may_name_other_files(std::string_view text) {
    for (std::size_t at = 0; (at = text.find_first_of("/\\", at)) != std::string_view::npos; ++at) {
        const bool is_harmless =
            text[at] == '/' && at > 0 && text[at - 1] != '"' && text[at - 1] != '.';
        if (!is_harmless) return true;
    }
    return false;
}

inline std::vector<Override> small_size() {
    return {scene_override("width=23"), scene_override("height=12")};
}

/// Loads a scene, and draws its first, middle and last frames.
inline void load_and_draw(SceneFile& file) {
    const Scene scene = file.load();
    json_text(file.canonical(scene));
    FrameSet frames;
    frames.insert(0);
    frames.insert(scene.motion.frames / 2);
    frames.insert(scene.motion.frames - 1);
    validate_frames(scene, frames);
    Renderer renderer;
    Bytes png;
    for (const int frame : frames) {
        PngEncoder().encode(renderer.draw(scene.stage, scene.motion.shot(frame)), png);
    }
}

inline void load_and_draw(std::string_view text) {
    SceneFile file("a.json", text, small_size());
    load_and_draw(file);
}

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        fuzz({data, size});
    } catch (const InputError& error) {
        require(*error.what() != '\0');
    }
    return 0;
}

}  // namespace rayreel
