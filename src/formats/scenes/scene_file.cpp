#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/scenes/scene_fields.hpp"

namespace chromalife::formats {
namespace {

constexpr std::string_view kHeading = "Chromalife scene ";
constexpr std::string_view kChecksumKey = "checksum";

/// Of the fields and not of the file's bytes, so that other line endings or indentation do no harm.
std::string checksumOfFields(const std::vector<Field>& fields) {
    std::string text;
    for (const Field& field : fields) text.append(field.key).append("=").append(field.value).append("\n");
    return checksumOf(text);
}

}  // namespace

bool isSceneHeading(std::string_view line) {
    return line.starts_with(kHeading) && consistsOf(line.substr(kHeading.size()), kDigits);
}

Scene readSceneFile(Lines lines) {
    const std::string_view heading = lines.nextFilled().value_or("");
    checkSceneVersion(isSceneHeading(heading) ? heading.substr(kHeading.size()) : "", Container::File);

    std::vector<Field> fields;
    while (const auto line = lines.nextFilled()) {
        const std::size_t equals = line->find('=');
        if (equals == kNone && !fields.empty()) {
            fields.back().value += *line;
            continue;
        }
        if (equals == kNone || fields.size() == kMaxSceneFields) {
            lines.refuse(*line, fmt::format("the scene is damaged or cut short at {}", excerpt(*line)));
        }
        const std::string_view key = trimmed(line->substr(0, equals));
        const std::string_view value = trimmed(line->substr(equals + 1));
        if (key == kChecksumKey) {
            if (value != checksumOfFields(fields))
                throw InputError("the scene is damaged: its checksum does not match");
            return sceneFromFields(fields, Container::File);
        }
        fields.push_back({std::string(key), std::string(value)});
    }
    throw InputError("the scene is cut short: its closing checksum is missing");
}

std::string writeSceneFile(const Scene& scene) {
    constexpr std::size_t kColumns = 100;
    const std::vector<Field> fields = fieldsOf(scene, Container::File);
    std::string text = fmt::format("{}{}\n", kHeading, kSceneVersion);
    for (const auto& [key, value] : fields) {
        text.append(key).append(" =");
        const char gap = value.size() > kColumns ? '\n' : ' ';
        for (std::size_t start = 0; start < value.size(); start += kColumns)
            text.append(1, gap).append(value, start, kColumns);
        text += '\n';
    }
    text += fmt::format("{} = {}\n", kChecksumKey, checksumOfFields(fields));
    return text;
}

}  // namespace chromalife::formats
