// What `render` films unless it is given a show: one world, framed as the flags say.
#pragma once

#include "cli/machine.hpp"
#include "export/recording.hpp"

namespace chromalife::cli {

inline constexpr Size kDefaultResolution{1280, 720};

/// Opens the world, and sets the size of `output` if the world decides it. `machine` and `arguments` must outlive the
/// result.
exporting::FilmFactory filmOfWorld(const Arguments& arguments, std::optional<Source> source, Machine& machine,
                                   exporting::Output& output);

}  // namespace chromalife::cli
