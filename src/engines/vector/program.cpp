#include "vector/program.hpp"

#include <numeric>

#include "core/rules/rule.hpp"

namespace chromalife::simd {

Program::Program(const BlockRule& rule, std::uint64_t generation) : conway(rule == std::get<BlockRule>(Rule{}.family)) {
    if (conway) return;
    const Circuit circuit = circuitFor(rule, generation);
    counted = circuit.counted;
    slots = circuit.wireOf(0);

    std::vector<int> readers(circuit.wireOf(circuit.gates.size()));
    for (const Gate& gate : circuit.gates) {
        ++readers[gate.a];
        ++readers[gate.b];
    }
    std::vector<Wire> slotOf(slots);
    std::iota(slotOf.begin(), slotOf.end(), Wire{0});
    std::vector<Wire> vacant;
    for (const Gate& gate : circuit.gates) {
        for (const Wire wire : {gate.a, gate.b}) {
            if (--readers[wire] == 0) vacant.push_back(slotOf[wire]);
        }
        if (vacant.empty()) vacant.push_back(slots++);
        instructions.push_back({gate.kind, slotOf[gate.a], slotOf[gate.b], vacant.back()});
        slotOf.push_back(vacant.back());
        vacant.pop_back();
    }
    // No gate reads the constant, but it may be the result.
    if (circuit.result == circuit.zero()) instructions.push_back({Gate::Kind::Xor, 0, 0, circuit.zero()});
    result = slotOf[circuit.result];
}

}  // namespace chromalife::simd
