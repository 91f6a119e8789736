// A scene as named pieces of text, which a .chroma file and a link only frame differently.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene.hpp"

namespace chromalife::formats {

inline constexpr int kSceneVersion = 1;

/// More than this many fields is damage.
inline constexpr std::size_t kMaxSceneFields = 1000;

struct Field {
    std::string key;
    std::string value;  ///< Percent-encoded.
};

/// A file spells out every field under its name. A link uses letters, and leaves out what has its default value.
enum class Container { File, Link };

/// Throws InputError for a scene that sceneFromFields would refuse.
std::vector<Field> fieldsOf(const Scene& scene, Container container);
Scene sceneFromFields(const std::vector<Field>& fields, Container container);

/// Throws InputError unless `version` is one that this release reads.
void checkSceneVersion(std::string_view version, Container container);

}  // namespace chromalife::formats
