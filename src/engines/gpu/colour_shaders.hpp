// What the shaders in shaders/colour need to be told.
#pragma once

#include "core/hash.hpp"
#include "core/laws.hpp"
#include "gl/program.hpp"
#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {

inline glm::uvec2 uniformOf(HashKey key) {
    return {key.first, key.second};
}

/// For a kernel that includes colour/inheritance.glsl. `generation` is the one being made.
gl::Variant inheritanceVariant(const Laws& laws, const RuleShaders& rule);
void setInheritanceUniforms(gl::Program& program, const Laws& laws, std::uint64_t generation);

/// For a kernel that includes world/shown_colour.glsl.
gl::Variant shownColourVariant(const ColourSettings& settings);
void setShownColourUniforms(gl::Program& program, const Laws& laws);

/// For world/paint.glsl.
void setPaintUniforms(gl::Program& program, const Laws& laws, const Rect& span);

}  // namespace chromalife::gpu
