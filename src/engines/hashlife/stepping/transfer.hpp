// Copies trees into a NodeStore and out of it. Both stop early, giving nothing, once `interrupted` is set.
#pragma once

#include <atomic>
#include <optional>

#include "hashlife/stepping/node_store.hpp"

namespace chromalife::hashlife {

/// A whole world, placed as a Quadtree's root is.
struct Root {
    Id branch = 0;
    int level = kTwigLevel;
};

/// Also gives nothing if the store is full. No state may need more planes than the store has.
std::optional<Root> importTree(const Quadtree& tree, NodeStore& store, NodeStore::Runs& runs,
                               const std::atomic<bool>& interrupted);

/// Throws BeyondWidePlane.
std::optional<Quadtree> exportTree(Root root, const NodeStore& store, const std::atomic<bool>& interrupted);

}  // namespace chromalife::hashlife
