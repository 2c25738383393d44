#pragma once

#include "support/pictures.hpp"
#include "support/sandbox.hpp"

namespace rayreel {

/// A sandbox in which ffprobe and ffmpeg judge videos.
class VideoSandbox : public Sandbox {
protected:
    static constexpr std::string_view kColours = " --set ceiling=#d02818 --set floor=#18b840 ";

    /// "width,height,rate,frames". `path` is shell text.
    std::string probe(const std::string& path) const {
        return ok(
            "ffprobe -v error -count_frames -of csv=p=0 "
            "-show_entries stream=width,height,r_frame_rate,nb_read_frames " +
            path + " | tr -d '\\n'");
    }

    /// "codec,pixel format,range,matrix,transfer,primaries".
    std::string coding(const std::string& path) const {
        return ok(
            "ffprobe -v error -of csv=p=0 -show_entries "
            "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries " +
            path + " | tr -d '\\n'");
    }

    /// The first frame, converted as the video's tags say.
    Image first_frame(const std::string& path) const {
        ok("ffmpeg -v error -y -i " + path +
           " -frames:v 1 -sws_flags accurate_rnd+full_chroma_int "
           "-pix_fmt rgb24 decoded.png");
        return load_png("decoded.png");
    }

    static void expect_near(Rgb actual, Rgb expected, int levels) {
        for (int c = 0; c < 3; ++c)
            EXPECT_NEAR(actual[c], expected[c], levels) << actual << expected;
    }
};

}  // namespace rayreel
