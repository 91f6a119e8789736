#include "gpu/rules/logic.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

namespace chromalife::gpu {

std::string glslOf(std::string_view name, const Circuit& circuit) {
    using Names = std::vector<std::string>;
    Names wires = circuit.counted ? Names{"ones", "twos", "fours", "eights", "alive"}
                                  : Names{"nw", "n", "ne", "w", "c", "e", "sw", "s", "se"};
    std::string glsl = fmt::format("uint {}(uint {}) {{\n", name, fmt::join(wires, ", uint "));
    wires.emplace_back("0u");
    for (const Gate& gate : circuit.gates) {
        constexpr std::array kOperators{'&', '|', '^', '&'};  // In the order of Gate::Kind.
        wires.push_back(fmt::format("t{}", wires.size()));
        glsl += fmt::format("    uint {} = {}{} {} {};\n", wires.back(), gate.kind == Gate::Kind::AndNot ? "~" : "",
                            wires[gate.a], kOperators[static_cast<std::size_t>(gate.kind)], wires[gate.b]);
    }
    return fmt::format("{}    return {};\n}}\n", glsl, wires[circuit.result]);
}

}  // namespace chromalife::gpu
