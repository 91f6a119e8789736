#pragma once

#include <cstdint>

namespace chromalife {

/// Names one state of one world: equal stamps mean equal cells and colours. No world has the default one.
struct WorldStamp {
    std::uint64_t id = 0;  ///< Differs for another world, whose past is then not this one's.
    std::uint64_t generation = 0;
    std::uint64_t revision = 0;  ///< Differs after any change but a step.

    friend bool operator==(const WorldStamp&, const WorldStamp&) = default;
};

}  // namespace chromalife
