#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "output/interrupt.hpp"
#include "render/stage.hpp"

namespace rayreel {

namespace {

/// Declares one command and its options.
class CommandOptions {
public:
    CommandOptions(CLI::App& app, Arguments& arguments) : app_(app), arguments_(arguments) {}

    CLI::Option* text(const char* names, const char* placeholder,
                      std::optional<std::string>& target, const char* help) {
        return app_
            .add_option_function<std::string>(
                names, [&](const std::string& value) { target = value; }, help)
            ->option_text(placeholder);
    }

    CLI::Option* repeated(const char* names, const char* placeholder,
                          std::vector<std::string>& target, const char* help) {
        // One value each time, so that the option does not swallow a scene that follows it.
        return app_
            .add_option_function<std::string>(
                names, [&](const std::string& value) { target.push_back(value); }, help)
            ->trigger_on_parse()
            ->option_text(placeholder);
    }

    void number(const char* names, int& target, int low, int high, const char* help) {
        // CLI11 would read "010" as octal.
        const auto read = [names, &target, low, high](const std::string& text) {
            target = parse_number<int>(text).value_or(low - 1);
            if (target >= low && target <= high) return;
            throw InputError("{}: expected a whole number from {} to {}, found {}", names, low,
                             high, in_quotes(text));
        };
        app_.add_option_function<std::string>(names, read, help)->option_text("N");
    }

    void flag(const char* names, bool& target, const char* help) {
        app_.add_flag(names, target, help);
    }

    void scenes() {
        app_.add_option("SCENE", arguments_.scenes)->required();
        repeated("--set", "KEY=VALUE", arguments_.sets,
                 "Override a field, as in maxDist=5; repeatable");
        text("--size", "WxH", arguments_.size, "Picture size, as in 1920x1080");
        text("--view", "NAME", arguments_.view, "perspective, map, split or minimap");
    }

    void frames() {
        text("--frames", "SPEC", arguments_.frames,
             "7, 0-99, 0-627x10, 500- or all, joined by commas");
        number("-j,--jobs", arguments_.threads, 1, 1024, "Threads (default: all CPUs)");
    }

    void shard() { text("--shard", "K/N", arguments_.shard, "Every N-th frame, from the K-th"); }

    void resume() {
        flag("--resume", arguments_.resume, "Skip frames that are whole and up to date");
    }

    void force() {
        flag("--force", arguments_.force, "Replace files in the way that are not this scene's");
    }

    void encoder() {
        const auto choose = [&encoder = arguments_.encoder](const std::string& name) {
            encoder = name == "stb" ? Encoder::kStb : Encoder::kAuto;
        };
        app_.add_option_function<std::string>("--encoder", choose,
                                              "stb is slower, and gives the same pixels")
            ->transform(CLI::IsMember({"auto", "stb"}, CLI::ignore_case))
            ->option_text("auto|stb");
    }

    void quality() {
        const auto choose = [&quality = arguments_.quality](const std::string& name) {
            quality = name == "low" ? Quality::kLow : Quality::kNormal;
            if (name == "high") quality = Quality::kHigh;
        };
        app_.add_option_function<std::string>("--quality", choose,
                                              "Of a video or a GIF (default: normal)")
            ->transform(CLI::IsMember({"low", "normal", "high"}, CLI::ignore_case))
            ->option_text("low|normal|high");
    }

    void json() { flag("--json", arguments_.json, "Print the summary as JSON"); }

    void quiet() { flag("-q,--quiet", arguments_.quiet, "Print errors only"); }

private:
    CLI::App& app_;
    Arguments& arguments_;
};

/// Leaves out the section on SCENE, so that each help fits 24 lines.
class ShortHelp : public CLI::Formatter {
public:
    std::string make_positionals(const CLI::App* /*app*/) const override { return {}; }
};

class CommandLine {
public:
    CommandLine() {
        app_.formatter(std::make_shared<ShortHelp>());
        app_.set_version_flag("--version", fmt::format("rayreel {} (renderer revision {})",
                                                       RAYREEL_VERSION, kRendererRevision));
        app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::Throw);
        app_.require_subcommand(0, 1);
        declare_render();
        declare_check();
        declare_sweep();
        declare_preview();
        declare_info();
        command("schema", "Print the JSON Schema of a scene", "schema > scene.schema.json",
                run_schema);
        app_.footer("Example:\n  rayreel render scenes/corridor.json");
    }

    ExitStatus run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text, text);
            print_result(trim(text.str()));
            return kDone;
        } catch (const CLI::ParseError& error) {
            throw InputError("{}", explain(error));
        }
        if (run_ == nullptr) throw InputError("{}", trim(app_.help()));
        arguments_.words.assign(argv, argv + argc);
        return run_(arguments_);
    }

private:
    using Runner = ExitStatus (*)(const Arguments&);

    CommandOptions command(const char* name, const char* help, const char* example, Runner runner) {
        CLI::App* command = app_.add_subcommand(name, help);
        command->footer(fmt::format("Example:\n  rayreel {}", example));
        command->callback([this, runner] { run_ = runner; });
        return {*command, arguments_};
    }

    void declare_render() {
        auto options =
            command("render", "Render scenes to numbered PNGs or a video",
                    "render scenes/corridor.json --size 1920x1080 -o out/hd", run_render);
        options.scenes();
        options.text("-o,--output", "OUT", arguments_.output,
                     "A folder (default: out/{scene}), a_%04d.png,\nstill.png, a .mp4 .mov .mkv "
                     ".webm .gif or .apng\nfile, or - for standard output");
        options.quality();
        options.text("--passes", "LIST", arguments_.passes,
                     "colour, depth, labels or poses, joined by commas");
        options.frames();
        options.shard();
        options.resume();
        options.force();
        options.encoder();
        options.json();
        options.quiet();
    }

    void declare_check() {
        auto options = command("check", "Compare frames with golden PNGs",
                               "check scenes/*.json --report out/report", run_check);
        options.scenes();
        options.text("--golden", "DIR", arguments_.golden,
                     "A folder (default: golden/{scene}) or a pattern");
        options.flag("--update", arguments_.update, "Write the goldens that are missing or fail");
        options.number("--tolerance", arguments_.tolerance, 0, 255,
                       "Difference in a channel that counts as equal");
        options.number("--max-pixels", arguments_.max_pixels, 0,
                       limits::kImageSide * limits::kImageSide,
                       "Unequal pixels that a frame may have");
        options.text("--report", "DIR", arguments_.report,
                     "Write index.html, pictures and junit.xml here");
        options.force();
        options.frames();
        options.shard();
        options.json();
        options.quiet();
    }

    void declare_sweep() {
        auto options =
            command("sweep", "Render variants of one scene side by side",
                    "sweep scenes/corridor.json --vary maxDist=3:12:1 --frames 450", run_sweep);
        options.scenes();
        options
            .repeated("--vary", "KEY=VALUES", arguments_.varied,
                      "3,6,9 or start:stop:step; several multiply")
            ->required();
        options.flag("--zip", arguments_.zip, "Pair up the values of several --vary");
        options.text(
            "-o,--output", "OUT", arguments_.output,
            "A folder (default: out/{scene}-sweep), or a\n.mp4 .mov .mkv .webm .gif or .apng file");
        options.quality();
        options.frames();
        options.resume();
        options.force();
        options.encoder();
        options.json();
        options.quiet();
    }

    void declare_preview() {
        auto options = command("preview", "Draw the camera's way, and a dozen frames",
                               "preview scenes/corridor.json", run_preview);
        options.scenes();
        options.text("-o,--output", "FILE", arguments_.output,
                     "A PNG (default: out/{scene}-preview.png)");
        options.force();
        options.quiet();
    }

    void declare_info() {
        auto options = command("info", "Validate every frame of scenes, and describe them",
                               "info scenes/corridor.json --json", run_info);
        options.scenes();
        options.json();
        options.quiet();
    }

    std::string explain(const CLI::ParseError& error) const {
        const auto chosen = app_.get_subcommands();
        const CLI::App& app = chosen.empty() ? app_ : *chosen.front();
        const std::vector<std::string> extras = app.remaining();
        if (extras.empty()) {
            return fmt::format("rayreel: {}; see rayreel {}--help", error.what(),
                               chosen.empty() ? "" : app.get_name() + " ");
        }
        std::vector<std::string> names;
        for (const CLI::App* command : app.get_subcommands({}))
            names.push_back(command->get_name());
        for (const CLI::Option* option : app.get_options()) {
            if (option->nonpositional()) names.push_back(option->get_name());
        }
        const std::string_view word = split(extras.front(), '=')[0];
        return fmt::format("rayreel: unexpected {}; {}", in_quotes(word),
                           suggestion(word, {names.begin(), names.end()}));
    }

    CLI::App app_{"Renders raycast scenes to numbered PNG frames.", "rayreel"};
    Arguments arguments_;
    Runner run_ = nullptr;
};

}  // namespace

int run_command_line(int argc, char** argv) {
    handle_signals();
    try {
        const ExitStatus status = CommandLine().run(argc, argv);
        throw_if_interrupted();
        return status;
    } catch (const Interrupted& stop) {
        print_note("rayreel: interrupted; every file written is whole");
        return kSignalled + stop.signal;
    } catch (const InputError& error) {
        print_note(error.what());
        return kBadInput;
    } catch (const OutputError& error) {
        print_note(error.what());
    } catch (const std::bad_alloc&) {
        print_note("rayreel: out of memory; try fewer threads (-j) or a smaller size");
    } catch (const std::exception& error) {
        print_note(fmt::format("rayreel: {}", error.what()));
    }
    return kOutputFailed;
}

}  // namespace rayreel
