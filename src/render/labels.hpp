#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "render/stage.hpp"

namespace rayreel {

/// A number for each thing that a stage can show, the same in every frame.
class Labels {
public:
    enum class Kind { kSky, kFloor, kCeiling, kWall, kSprite };
    static constexpr std::array<std::string_view, 5> kKindNames{"sky", "floor", "ceiling", "wall",
                                                                "sprite"};

    using Label = std::pair<Kind, std::string_view>;

    Labels() = default;
    /// `stage` must outlive it. Throws an InputError if the numbers do not fit in 16 bits.
    explicit Labels(const Stage& stage);

    /// Each one's number is its place here.
    const std::vector<Label>& all() const { return labels_; }
    int id_of(Label label) const;

    /// An area from the legend lends its symbol to its planes and steps.
    static std::string_view name_of(const Surface& surface, const Area* area = nullptr);

private:
    /// In order.
    std::vector<Label> labels_;
};

}  // namespace rayreel
