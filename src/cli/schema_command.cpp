#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "scene/fields.hpp"

namespace rayreel {

ExitStatus run_schema(const Arguments& /*arguments*/) {
    print_result(json_text(scene_schema()));
    return kDone;
}

}  // namespace rayreel
