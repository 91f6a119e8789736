// The example colour modes that are compiled into the program, as a start for the user's own.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace chromalife::ui {

struct ShaderExample {
    std::string name;
    std::string_view description;
    std::string_view source;
};

std::span<const ShaderExample> shaderExamples();

/// Writes a copy into the folder, which is made if need be, under a name that no file there has. Returns its path.
/// Throws MachineError.
std::filesystem::path copyShaderExample(const ShaderExample& example, const std::filesystem::path& folder);

}  // namespace chromalife::ui
