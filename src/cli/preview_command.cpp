#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/selection.hpp"
#include "output/destinations.hpp"
#include "output/documents.hpp"
#include "preview/preview.hpp"
#include "scene/validate.hpp"

namespace rayreel {

namespace {

/// A route that cannot be found is shown as the plain path, whose collisions say why.
Scene load_for_preview(SceneFile& file) {
    try {
        return file.load();
    } catch (const InputError& error) {
        std::optional<Scene> unrouted;
        const std::vector<Override> variant{scene_override("camera.path.route", "false")};
        if (!Faults().attempt("", [&] { unrouted = file.load(variant); })) throw;
        print_note(fmt::format("{}\nThe preview shows the path without its route.", error.what()));
        return std::move(*unrouted);
    }
}

void validate_all_but_walls(Scene scene) {
    scene.noclip = true;
    validate_frames(scene, FrameSet::parse("all", scene.motion.frames));
}

void print_collisions(const Scene& scene, const Findings& findings, const Path& path) {
    constexpr std::size_t kMostPrinted = 20;
    const auto& runs = findings.collisions;
    print_result(fmt::format("{}: {}; see {}", scene.name, counted(std::ssize(runs), "collision"),
                             path.string()));
    for (std::size_t i = 0; i < std::min(runs.size(), kMostPrinted); ++i)
        print_result("  " + collision_text(runs[i], scene.motion.fps));
}

}  // namespace

ExitStatus run_preview(const Arguments& arguments) {
    const std::string name = arguments.output.value_or("out/{scene}-preview.png");
    if (Path(name).extension() != ".png")
        throw InputError("-o: expected a name that ends in .png, found {}", in_quotes(name));
    SceneFile file = SceneFile::read(only_scene(arguments, "preview"), overrides_of(arguments));
    const Scene scene = load_for_preview(file);
    validate_all_but_walls(scene);

    const Document document{with_scene_name(name, scene.name),
                            author_of(arguments, file, arguments.output.has_value())};
    Destinations destinations;
    destinations.add_inputs(scene.inputs);
    destinations.add_output(FramePattern::of_file(document.path), scene.source);
    document.check_way();

    const Findings findings = findings_of(scene, file.canonical(scene)["camera"]);
    const Image picture = preview_of(scene, findings);
    OutputFolder folder(document.path.parent_path(), {document.reservation()});
    document.write(folder, picture);
    if (!arguments.quiet) print_collisions(scene, findings, document.path);
    return kDone;
}

}  // namespace rayreel
