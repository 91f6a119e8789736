#include "ui/shell/shader_examples.hpp"

#include <vector>

#include "core/text.hpp"
#include "gl/shader_source.hpp"
#include "platform/file_io.hpp"

namespace chromalife::ui {

std::span<const ShaderExample> shaderExamples() {
    static const std::vector<ShaderExample> all = [] {
        std::vector<ShaderExample> examples;
        for (const EmbeddedFile& file : shaderFiles()) {
            if (!file.name.starts_with("examples/")) continue;
            const std::string_view firstLine = file.bytes.substr(0, file.bytes.find('\n'));
            examples.push_back({platform::utf8(platform::pathFromUtf8(file.name).stem()),
                                firstLine.starts_with("//") ? trimmed(firstLine.substr(2)) : "", file.bytes});
        }
        return examples;
    }();
    return all;
}

std::filesystem::path copyShaderExample(const ShaderExample& example, const std::filesystem::path& folder) {
    platform::makeFolder(folder);
    std::filesystem::path file = platform::unusedPath(folder, "my-" + example.name, ".glsl");
    platform::writeFileAtomically(file, example.source);
    return file;
}

}  // namespace chromalife::ui
