#pragma once

#include <string>
#include <vector>

#include "gl/shader_source.hpp"

namespace chromalife::gpu {

/// A colour mode of the user's own: GLSL written against shaders/colour/custom_interface.glsl.
struct CustomMode {
    struct Slider {
        std::string name;  ///< Of its uniform.
        std::string description;
        float least = 0;
        float most = 1;
        float value = 0;

        friend bool operator==(const Slider&, const Slider&) = default;
    };

    std::string name;
    std::string description;
    std::vector<Slider> sliders;
    /// As the user wrote it, but that any name which our own shaders use has been changed: see glslName().
    std::string source;

    friend bool operator==(const CustomMode&, const CustomMode&) = default;
};

/// Reads the description and the sliders. Throws InputError, starting with "line N: ", for a slider that is malformed.
CustomMode parseCustomMode(std::string name, std::string_view text);

/// What a name in a user's mode is called in the compiled shader. The two share one scope, so a name that our kernels
/// declare gets a suffix; that leaves us free to add names without breaking anybody's mode.
std::string glslName(std::string_view name);

/// Makes a kernel that includes colour/inheritance.glsl run the mode.
gl::Variant variantOf(const CustomMode& mode);

/// A driver's complaint about such a kernel, as "line N: ..." where it can be traced to the user's text.
std::string explainRejection(std::string_view log);

}  // namespace chromalife::gpu
