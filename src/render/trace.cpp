#include "render/trace.hpp"

namespace rayreel {

void Trace::list_bands() {
    if (!bands.empty()) return;
    first_bands.assign(1, 0);
    for (const Stretch& stretch : stretches) {
        for (int i = 0; i < stretch.count; ++i) {
            for (const Layer& layer : layers_of(stretch)) {
                const int top = edges[layer.tops + i];
                if (top < edges[bottoms_of(layer) + i])
                    bands.push_back({top, layer.patch, depths[layer.depths + i]});
            }
            bands.push_back({projection.rows * kWholeRow});
            first_bands.push_back(bands.size());
        }
    }
}

}  // namespace rayreel
