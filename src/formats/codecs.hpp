// Each format's test, reader and writer, for recognise.cpp, read.cpp and write.cpp. One source file defines each group.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/pattern.hpp"
#include "core/scene.hpp"
#include "formats/cell_collector.hpp"
#include "formats/read.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {

/// Throws InputError if a file of this size could not be read back. Writers call it as their output grows.
void checkOutputSize(std::uint64_t bytes);

// A `line` here is trimmed. `lines` starts with the first line of the pattern that is not blank.
// Each leastBytesOf… is a size that the file of an expandable() tree cannot be under, found without expanding it.

bool isRleHeader(std::string_view line);
/// Whether `text` starts with RLE data that has no header.
bool startsWithRleData(std::string_view text);
Pattern readRle(Lines lines, CellCollector& cells);
std::string writeRle(const Scene& scene);
Population leastBytesOfRle(const Quadtree& tree);

/// Reads a '#' line of Life 1.05 or 1.06, other than #P.
void noteLifeLine(Pattern& pattern, std::string_view line);
Pattern readLife105(Lines lines, CellCollector& cells);

Pattern readLife106(Lines lines, CellCollector& cells);
std::string writeLife106(const Scene& scene);
Population leastBytesOfLife106(const Quadtree& tree);

bool isPictureRow(std::string_view line);
/// Adds the live cells of a row of dots, blanks and O, o, * or X, and refuses any other.
void readPictureRow(const Lines& lines, std::string_view row, Coordinates first, CellCollector& cells);
Pattern readPlaintext(Lines lines, CellCollector& cells);
std::string writePlaintext(const Scene& scene);
Population leastBytesOfPlaintext(const Quadtree& tree);

Pattern readMacrocell(Lines lines);
std::string writeMacrocell(const Scene& scene);

Pattern readMCell(Lines lines, CellCollector& cells);

Pattern readApgcode(Lines lines, CellCollector& cells);

bool isCsvHeader(std::string_view line);
Pattern readCsv(Lines lines, CellCollector& cells);
std::string writeCsv(const Scene& scene);
Population leastBytesOfCsv(const Quadtree& tree);

Pattern readHtmlTable(const Lines& lines, ImageOptions options = {});

bool isImage(std::string_view bytes);
Pattern readImage(std::string_view bytes, const ImageOptions& options);

bool isSceneHeading(std::string_view line);
Scene readSceneFile(Lines lines);
std::string writeSceneFile(const Scene& scene);

/// Where a link starts in `text`, or kNone.
std::size_t findLink(std::string_view text);
Scene readLink(std::string_view text);
std::string writeLink(const Scene& scene);

}  // namespace chromalife::formats
