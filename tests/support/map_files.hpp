#pragma once

#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {

using Rows = std::vector<std::string>;

/// A sandbox that loads map files. Its legend shows 2 and 3 as those digits in `rows_of`.
class MapFileSandbox : public Sandbox {
protected:
    static Scene load(std::string_view content, const std::vector<std::string>& sets = {}) {
        write("m", content);
        return scene_of(R"({"map": {"file": "m", "legend": {"2": "#222", "3": "#333"}},
                            "camera": {"x": 0, "y": 0, "noclip": true}})",
                        sets);
    }

    static Rows rows(std::string_view content, const std::vector<std::string>& sets = {}) {
        return rows_of(*load(content, sets).stage.map);
    }

    /// Without the "a.json: map.file: m: " that it must start with.
    static std::string fault(std::string_view content, const std::vector<std::string>& sets = {}) {
        const std::string message = error_of([&] { load(content, sets); });
        const std::string_view start = "a.json: map.file: m: ";
        EXPECT_TRUE(message.starts_with(start)) << message;
        return message.substr(std::min(start.size(), message.size()));
    }
};

}  // namespace rayreel
