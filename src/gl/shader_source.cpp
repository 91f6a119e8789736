#include "gl/shader_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "core/text.hpp"

namespace chromalife::gl {
namespace {

std::string_view textOf(std::string_view file) {
    for (const EmbeddedFile& embedded : shaderFiles()) {
        if (embedded.name == file) return embedded.bytes;
    }
    throw std::logic_error(fmt::format("no shader is called {}", file));
}

std::string_view includedFile(std::string_view argument, const Variant& variant) {
    if (argument.starts_with('"')) return argument.substr(1, argument.find('"', 1) - 1);
    const auto chosen = variant.files.find(std::string(argument));
    return chosen == variant.files.end() ? std::string_view{} : chosen->second;
}

void append(ShaderSource& source, std::string_view file, const Variant& variant) {
    if (file.empty() || std::find(source.files.begin(), source.files.end(), file) != source.files.end()) return;
    const std::size_t fileNumber = source.files.size();
    source.files.emplace_back(file);
    if (fileNumber > 0) source.text += fmt::format("#line 1 {}\n", fileNumber);

    constexpr std::string_view kInclude = "#include";
    std::string_view rest = textOf(file);
    for (int lineNumber = 1; !rest.empty(); ++lineNumber) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with(kInclude)) {
            const std::string_view argument = trimmed(line.substr(kInclude.size()));
            const auto text = variant.texts.find(std::string(argument));
            if (text != variant.texts.end()) source.text += text->second;
            append(source, includedFile(argument, variant), variant);
        } else {
            (source.text += line) += '\n';
            if (!line.starts_with("#version")) continue;
            for (const auto& [name, value] : variant.numbers)
                source.text += fmt::format("#define {} {}\n", name, value);
        }
        source.text += fmt::format("#line {} {}\n", lineNumber + 1, fileNumber);
    }
}

}  // namespace

Variant Variant::with(const Variant& more) const {
    Variant both = more;
    both.numbers.insert(numbers.begin(), numbers.end());
    both.files.insert(files.begin(), files.end());
    both.texts.insert(texts.begin(), texts.end());
    return both;
}

ShaderSource assembleShader(std::string_view file, const Variant& variant) {
    ShaderSource source;
    append(source, file, variant);
    return source;
}

}  // namespace chromalife::gl
