// What is read and written has these bounds. docs/formats.md lists them beside the largest real patterns.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/grid.hpp"
#include "platform/file_io.hpp"

namespace chromalife::formats {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A fuzzer should spend its time on the parsers and on reaching the limits, not on building huge worlds within them.
inline constexpr int kMillion = 1000;
#else
inline constexpr int kMillion = 1'000'000;
#endif

inline constexpr std::size_t kMaxFileBytes = platform::kMaxFileBytes / 1'000'000 * kMillion;
/// For each gzip layer, for the files of a zip together, and for each of a scene's cells, colours and tree.
inline constexpr std::size_t kMaxInflatedBytes = 200 * kMillion;
/// A zip counts as one.
inline constexpr int kMaxGzipLayers = 2;
/// Files and folders.
inline constexpr std::size_t kMaxZipEntries = kMillion / 20;
/// The names, extra fields and comments of those.
inline constexpr std::size_t kMaxZipDirectoryBytes = 16 * kMillion;
/// The rule files of a zip together, which are all kept in memory.
inline constexpr std::size_t kMaxZipRuleBytes = 50 * kMillion;
/// A gzipped file within a zip, which is held beside both the zip and what it inflates to.
inline constexpr std::size_t kMaxGzipInZipBytes = 16 * kMillion;
/// How far into other text, such as a forum post, a pattern may start.
inline constexpr std::size_t kMaxPreambleBytes = 1'000'000;

// These four, with the extent of kPlaneReach, bound a CellMap. A Quadtree is bounded by its nodes, and by kWideReach.
inline constexpr std::uint64_t kMaxPopulation = 500 * kMillion;
/// Occupied tiles of a CellMap, which take about 600 bytes each.
inline constexpr std::uint64_t kMaxTiles = 2 * kMillion;
/// Both for a pattern with states above 1, whose tiles take eight times the memory, and which is moved cell by cell.
inline constexpr std::uint64_t kMaxPopulationWithStates = kMaxPopulation / 10;
inline constexpr std::uint64_t kMaxTilesWithStates = kMaxTiles / 8;

/// The longest canonical spelling, of an HROT rule with all the ranges that it may list, has four fifths of this.
inline constexpr std::size_t kMaxRuleBytes = 400'000;

/// @RULE sections beside one pattern. A table's own limits are in core/rules/tables.
inline constexpr std::size_t kMaxRuleSections = 16;

inline constexpr std::size_t kMaxMacrocellNodes = 8 * kMillion;
inline constexpr int kMaxMacrocellLevel = 1000;
/// In the tree of a scene, whose leaves have four times the cells of a macrocell file's.
inline constexpr std::size_t kMaxSceneNodes = 8 * kMillion;

/// Before and after scaling.
inline constexpr std::int64_t kMaxImagePixels = 64 * kMillion;
inline constexpr int kMaxImageSide = kMaxGridSide;
/// Each scan of a progressive JPEG costs a pass over the image, however few bytes it has. Encoders write about ten.
inline constexpr int kMaxJpegScans = 64;

/// Words, with their spaces. A size is the height of a capital letter, and the area is that of their box, in cells.
inline constexpr int kMaxWordsLetters = 500;
inline constexpr int kMinTextSize = 5;
inline constexpr int kMaxTextSize = 1000;
inline constexpr int kMaxWordsArea = 16 * kMillion;

/// Tables, rows and cells together.
inline constexpr std::size_t kMaxTableTags = 1'100'000;
/// Columns times rows, once spans are laid out.
inline constexpr std::int64_t kMaxTableArea = 16 * kMillion;
inline constexpr int kMaxTableNesting = 64;

// Longer text is cut short with a warning, not refused.
inline constexpr std::size_t kMaxNameBytes = 200;
inline constexpr std::size_t kMaxCommentBytes = 4000;  ///< Golly misreads a line of over 10,000.
inline constexpr std::size_t kMaxComments = 4000;

/// A view's changes to its look and palette. A name has at most kMaxNameBytes.
inline constexpr std::size_t kMaxViewChanges = 200;
inline constexpr std::size_t kMaxViewChangeBytes = 4000;

}  // namespace chromalife::formats
