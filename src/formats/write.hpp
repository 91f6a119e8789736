#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/scene.hpp"
#include "formats/read.hpp"

namespace chromalife::formats {

struct OutputFormat {
    Format format;
    bool gzip = false;
};

/// Goes by the file's ending, in any case. Throws InputError, which lists the endings, for any other.
OutputFormat outputFormatFor(const std::filesystem::path& path);

/// Whether the format stores colours, so that Scene::cells should come with them.
bool needsColours(Format format);

/// Whether the format stores Scene::tree as it is. Any other has it expanded, with no colours.
bool holdsTrees(Format format);
/// Throws InputError, with the cause and what to do instead, if the format needs the tree expanded and its cells or
/// their text are sure to be past the limits. It makes no cell. A tree that passes may still prove too large.
void checkWritable(const Quadtree& tree, const Rule& rule, Format format);

/// Pattern formats take the scene's cells or tree, grid, rule, generation, name and notes; only Link and Scene accept a
/// soup. Throws InputError rather than write what readDocument would refuse.
std::string writeDocument(const Scene& scene, OutputFormat output);

/// Warnings for what the format cannot hold: a rule other than Life, its table, states, a grid, or notes. Colours and
/// the view are not counted, since nobody expects them of a pattern file. The scene needs no cells.
std::vector<std::string> lossesOf(const Scene& scene, Format format);

}  // namespace chromalife::formats
