// What `render` films unless it is given a show: one world, framed as the flags say.
#pragma once

#include "cli/machine.hpp"
#include "export/recording.hpp"
#include "sound/track.hpp"
#include "world/drive.hpp"

namespace chromalife::cli {

inline constexpr Size kDefaultResolution{1280, 720};

struct WorldSound {
    std::shared_ptr<const sound::Track> track;  ///< Null for none.
    std::vector<Drive> drives = usualDrives();
};

/// Opens the world, and sets the size of `output` if the world decides it. `machine` and `arguments` must outlive the
/// result.
exporting::FilmFactory filmOfWorld(const Arguments& arguments, std::optional<Source> source, WorldSound sound,
                                   Machine& machine, exporting::Output& output);

}  // namespace chromalife::cli
