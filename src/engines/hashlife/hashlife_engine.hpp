#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/engine.hpp"

namespace chromalife::hashlife {

/// Why HashLife cannot run such a world, in words that read on from its name.
std::optional<std::string> objectionTo(const Grid& grid, const Laws& laws);

/// Throws InputError if there is an objection.
std::unique_ptr<Engine> makeEngine(const Grid& grid, const Laws& laws, std::uint64_t generation = 0);

}  // namespace chromalife::hashlife
