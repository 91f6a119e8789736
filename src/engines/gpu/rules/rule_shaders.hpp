// All that the GPU engines know about a rule. Each family has a file here that works it out.
#pragma once

#include <array>

#include "core/rule.hpp"
#include "gpu/tuning.hpp"

namespace chromalife::gpu {

struct RuleShaders {
    /// For the stepping kernels, by the parity of the generation that they start from. JOB is one generation.
    std::array<gl::Variant, 2> stepping;
    /// For shaders/colour/inherit.glsl: without persistence, and with it.
    std::array<gl::Variant, 2> sources;
    /// How compute shaders take one generation.
    LifeShape singleStep = kSingleStep;
    /// How they take many. Unset if every shape of lifeShapes() will do, so that a trial may choose.
    std::optional<LifeShape> shape;
    /// The cost of a generation, against one of Conway's rule: in those kernels, and as a JOB.
    double cost = 1;
    double jobCost = 1;
};

RuleShaders shadersFor(const BlockRule& rule, int states);
RuleShaders shadersFor(const RangeRule& rule, int states);

/// Shared, since compiling a table takes some milliseconds and a world has many copies.
std::shared_ptr<const RuleShaders> shadersFor(const Rule& rule);

}  // namespace chromalife::gpu
