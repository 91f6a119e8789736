#pragma once

#include "core/quadtree.hpp"
#include "core/rules/rule.hpp"
#include "formats/images/image.hpp"

namespace chromalife::ui {

/// All of a tree in one opaque picture, at a cost that follows its nodes and the pixels, however many cells it has.
/// Live cells take their colours from `painted`, if that has any. `rule` is null if it is not known.
formats::Image thumbnailOf(const Quadtree& tree, const CellMap& painted, const Rule* rule, Size picture);

}  // namespace chromalife::ui
