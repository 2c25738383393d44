#include "render/data_pass.hpp"

#include <utility>

#include "base/digest.hpp"

namespace rayreel {

DataPass::DataPass(Pass of_pass, Stage colour_stage, double scale)
    : pass(of_pass), stage(std::move(colour_stage)), depth_scale(scale) {
    stage.viewport = {stage.viewport.perspective_width(), stage.viewport.height};
    stage.blends_edges = false;
    Digest own;
    own.add(pass);
    if (pass == Pass::kDepth) own.add(depth_scale);
    if (pass == Pass::kLabels) {
        labels = Labels(stage);
        // Which thing has which name matters too.
        const auto add_name = [&](const std::string& name) {
            own.add(name.size()).add_bytes(bytes_of(name));
        };
        for (const auto* list : {&stage.map->surfaces(), &std::as_const(stage.sprites)}) {
            for (const Surface& surface : *list) add_name(surface.name);
        }
        for (const Area& area : stage.map->areas()) add_name(area.symbol);
        add_name(stage.floor.name);
        add_name(stage.ceiling.name);
    }
    digest = own.value();
}

double default_depth_scale(const Map& map) {
    const double diagonal = map.bounds().empty() ? 0 : length(map.bounds().size());
    double divisor = 1;
    while (diagonal * (1000 / divisor) > 65'535) divisor *= 10;
    return 1000 / divisor;
}

}  // namespace rayreel
