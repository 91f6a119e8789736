// Small files with their right readings. They are tests, and the seeds of the fuzz targets.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "formats/read.hpp"

namespace chromalife::formats {

struct Sample {
    std::string_view name;
    Format format;
    std::string_view text;
    std::vector<Point> cells;  ///< In reading order, once placed on the grid that the rule names.
    std::string_view rule;     ///< As Pattern::rule has it.
    std::string_view warning;  ///< Part of the only warning; empty if there is none.
};

std::span<const Sample> patternSamples();

// Written by format version 1. Every later release must read them as the tests say, so they never change.
extern const std::string_view kVersion1Scene;
extern const std::string_view kVersion1Link;
extern const std::string_view kVersion1SoupLink;
extern const std::string_view kVersion1StatesLink;
extern const std::string_view kVersion1TreeLink;
/// Notes and changes to the look, for sealedScene and sealedLink.
extern const std::string_view kVersion1NotesFields;
extern const std::string_view kVersion1NotesLinkBody;

/// A macrocell file whose root has this level. `first` is its first node, of level 3 if that is a leaf and otherwise
/// of level 1. Each level above has four of the one below, or up to `sparseLevel` just one, in the north-west.
std::string tiledMacrocell(std::string_view rule, std::string_view first, int level, int sparseLevel = 0);

/// Completes a link whose body is `body`, such as "1+s5", with the right checksum.
std::string sealedLink(std::string_view body);
/// Makes a version 1 scene, with the right checksum, of lines like "seed=5\n".
std::string sealedScene(std::string_view fields);

}  // namespace chromalife::formats
