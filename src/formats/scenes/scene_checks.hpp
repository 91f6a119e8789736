// What a scene must satisfy before an engine or a renderer may trust it. Each check throws InputError.
#pragma once

#include "core/scene.hpp"

namespace chromalife::formats {

/// How far from the origin the centre of a view may lie.
inline constexpr double kViewReach = static_cast<double>(kWideReach);

/// Everything but the cells.
void checkSettings(const Scene& scene);
void checkChanges(const std::map<std::string, std::string>& changes);
/// That its cells or its tree suit the rest of it.
void checkCellsFit(const Scene& scene);
/// That a tree is not beside a soup or cells.
void checkTreeIsAlone(const Scene& scene);
/// That the rule has the state of each cell.
void checkStates(const Scene& scene);

}  // namespace chromalife::formats
