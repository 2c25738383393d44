#pragma once

#include <optional>
#include <string>
#include <vector>

#include "codec/png_encoder.hpp"
#include "video/video_plan.hpp"

namespace rayreel {

enum ExitStatus { kDone = 0, kDifferent = 1, kBadInput = 2, kOutputFailed = 3, kSignalled = 128 };

/// The command line, as typed.
struct Arguments {
    /// The whole command, as typed.
    std::vector<std::string> words;
    std::vector<std::string> scenes;
    std::vector<std::string> sets;
    std::optional<std::string> size;
    std::optional<std::string> view;
    std::optional<std::string> frames;
    std::optional<std::string> shard;
    std::optional<std::string> output;
    int threads = 0;
    bool json = false;
    bool quiet = false;
    bool resume = false;
    bool force = false;
    Encoder encoder = Encoder::kAuto;
    std::optional<std::string> passes;
    std::optional<Quality> quality;

    std::optional<std::string> golden;
    std::optional<std::string> report;
    int tolerance = 0;
    int max_pixels = 0;
    bool update = false;

    std::vector<std::string> varied;
    bool zip = false;
};

/// Each throws a UserError, or Interrupted.
ExitStatus run_render(const Arguments& arguments);
ExitStatus run_check(const Arguments& arguments);
ExitStatus run_sweep(const Arguments& arguments);
ExitStatus run_preview(const Arguments& arguments);
ExitStatus run_info(const Arguments& arguments);
ExitStatus run_schema(const Arguments& arguments);

}  // namespace rayreel
