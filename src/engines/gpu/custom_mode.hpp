// Turns the text of a CustomMode into GLSL that our kernels can include.
#pragma once

#include <string>

#include "core/colour_mode.hpp"
#include "gpu/jobs/job.hpp"

namespace chromalife::gpu {

/// Reads the description and the sliders. Throws InputError, starting with "line N: ", for a slider that is malformed.
CustomMode parseCustomMode(std::string name, std::string_view text);

/// What a name in a user's mode is called in the compiled shader. The two share one scope, so a name that our kernels
/// declare gets a suffix; that leaves us free to add names without breaking anybody's mode.
std::string glslName(std::string_view name);

/// Makes a kernel that includes colour/inheritance.glsl run the mode.
gl::Variant customVariant(const CustomMode& mode);

/// Throws InputError, starting with "line N: " where it can be traced to the user's text, if the driver rejects it.
void requireCompiles(const CustomMode& mode, gl::Device& device, Stage stage);

}  // namespace chromalife::gpu
