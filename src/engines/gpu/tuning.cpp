#include "gpu/tuning.hpp"

#include <array>

namespace chromalife::gpu {
namespace {

/// docs/performance.md says where each one wins.
constexpr auto kShapes = std::to_array<LifeShape>({
    {"stream-4x128", LifeKernel::Stream, 4, 128, 64},
    {"stream-8x128", LifeKernel::Stream, 8, 128},
    {"shuffled-6x128", LifeKernel::ShuffledStream, 6, 128},
    {"tile-16x8", LifeKernel::Tile, 16, 8},
});

}  // namespace

std::span<const LifeShape> lifeShapes() {
    return kShapes;
}

const LifeShape* findLifeShape(std::string_view name) {
    for (const LifeShape& shape : kShapes) {
        if (shape.name == name) return &shape;
    }
    return nullptr;
}

std::vector<Tuning> candidateTunings(const gl::Capabilities& device, bool coloured) {
    const Tuning usual = untriedTuning(device);
    if (coloured) return {{usual.life, false}, {usual.life, true}};
    std::vector<Tuning> candidates;
    for (const LifeShape& shape : kShapes) {
        if (device.shuffles || !shape.needsShuffles()) candidates.push_back({shape, usual.colourQueue});
    }
    return candidates;
}

std::string nameOf(const Tuning& tuning, bool coloured) {
    if (coloured) return tuning.colourQueue ? "colour-queued" : "colour-direct";
    return std::string(tuning.life.name);
}

Tuning anotherTuning(const Tuning& tuning) {
    return {*findLifeShape(tuning.life.name == "stream-8x128" ? "stream-4x128" : "stream-8x128"), !tuning.colourQueue};
}

Tuning untriedTuning(const gl::Capabilities& device) {
    return {*findLifeShape(device.software ? "stream-8x128" : "stream-4x128"), !device.software};
}

}  // namespace chromalife::gpu
