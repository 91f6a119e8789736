#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"
#include "platform/memory.hpp"

namespace chromalife::cli {

Exit info(const Arguments& arguments) {
    Machine machine(arguments, Machine::Needs::Engines);
    const gl::Capabilities& device = machine.capabilities();
    const std::uint64_t memory = machine.device() != nullptr ? device.memoryBudget : hostMemoryBudget();
    const EngineType& engine = machine.engines().type();
    const int inMonochrome = engine.largestSquare(machine.device(), {});
    // No mode needs more room than one that stores colour without persistence.
    const int inColour = engine.largestSquare(machine.device(), {.colour = {Mode::BlendWheel, false}});

    if (arguments.json) {
        const nlohmann::ordered_json result{{"version", CHROMALIFE_VERSION},
                                            {"renderer", device.renderer},
                                            {"vendor", device.vendor},
                                            {"opengl", device.version},
                                            {"engine", engine.name},
                                            {"limits",
                                             {{"memory_bytes", memory},
                                              {"grid_side", kMaxGridSide},
                                              {"square_monochrome", inMonochrome},
                                              {"square_colour", inColour},
                                              {"plane_reach", kPlaneReach},
                                              {"hashlife_reach", kWideReach},
                                              {"texture_side", device.maxTextureSide},
                                              {"file_bytes", formats::kMaxFileBytes}}}};
        printLine(result.dump());
        return Exit::Done;
    }
    printColumns({
        {"version", "Chromalife " CHROMALIFE_VERSION},
        {"renderer", fmt::format("{} ({})", device.renderer, device.vendor)},
        {"OpenGL", device.version},
        {"engine", std::string(engine.name)},
        {"memory", describeBytes(memory) + " for one world"},
        {"largest grid", inMonochrome == 0
                             ? "none: this engine runs only on the plane"
                             : fmt::format("{0}x{0} in monochrome, {1}x{1} in any colour mode; no side over {2}",
                                           inMonochrome, inColour, withCommas(kMaxGridSide))},
        {"plane", withCommas(kPlaneReach) + " cells each way from the origin; 2^62 under HashLife"},
        {"largest file", describeBytes(formats::kMaxFileBytes)},
    });
    return Exit::Done;
}

}  // namespace chromalife::cli
