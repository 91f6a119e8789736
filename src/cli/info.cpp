#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"
#include "gpu/dense_engine.hpp"

namespace chromalife::cli {

Exit info(const Arguments& arguments) {
    Machine machine(app::EngineKind::Auto, Machine::Needs::Engines, arguments.gpu);
    const gl::Capabilities none{"none", "none", "none"};
    const gl::Capabilities& device = machine.device() != nullptr ? machine.device()->capabilities() : none;
    const std::uint64_t memory = machine.device() != nullptr ? device.memoryBudget : hostMemoryBudget();
    const auto largestSquare = [&](int colourPlanes) {
        if (machine.device() != nullptr) return gpu::largestSquare(device, colourPlanes);
        return static_cast<int>(std::sqrt(static_cast<double>(memory) / (colourPlanes == 0 ? 2 : 10)));
    };

    if (arguments.json) {
        const nlohmann::ordered_json result{{"version", CHROMALIFE_VERSION},
                                            {"renderer", device.renderer},
                                            {"vendor", device.vendor},
                                            {"opengl", device.version},
                                            {"engine", machine.engines().name()},
                                            {"limits",
                                             {{"memory_bytes", memory},
                                              {"grid_side", kMaxGridSide},
                                              {"square_monochrome", largestSquare(0)},
                                              {"square_colour", largestSquare(2)},
                                              {"plane_reach", kPlaneReach},
                                              {"texture_side", device.maxTextureSide},
                                              {"file_bytes", formats::kMaxFileBytes}}}};
        printLine(result.dump());
        return Exit::Done;
    }
    printColumns({
        {"version", "Chromalife " CHROMALIFE_VERSION},
        {"renderer", fmt::format("{} ({})", device.renderer, device.vendor)},
        {"OpenGL", device.version},
        {"engine", std::string(machine.engines().name())},
        {"memory", describeBytes(memory) + " for one world"},
        {"largest grid", fmt::format("{0}x{0} in monochrome, {1}x{1} in any colour mode; no side over {2}",
                                     largestSquare(0), largestSquare(2), withCommas(kMaxGridSide))},
        {"plane", withCommas(kPlaneReach) + " cells each way from the origin"},
        {"largest file", describeBytes(formats::kMaxFileBytes)},
    });
    return Exit::Done;
}

}  // namespace chromalife::cli
