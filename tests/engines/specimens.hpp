// Rules of every family and grids of every kind, for the tests that go through them all.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/laws.hpp"
#include "core/scene.hpp"

namespace chromalife::testing {

struct Specimen {
    std::string_view name;
    std::string_view rule;
    /// For the compute and the fragment engine, which compile shaders for each; the reference takes all of kGrids.
    std::array<std::string_view, 2> grids;
    /// Debian's bgolly cannot read it.
    bool tooNewForGolly = false;
};

/// As suffixes. The plane is "".
inline constexpr auto kGrids = std::to_array<std::string_view>(
    {"", "T150,70", "P131,67", "T0,41", "T37,0", "P0,30", "P129,0", "T140+7,66", "T45,66-20", "K130*,65", "K40,33*",
     "K128*+1,30", "K21,64*+1", "C135,70", "S131", "S64"});

/// All stay lively from a soup. The MAP rules are lopsided, so they show a world that is stored upside down.
inline constexpr auto kSpecimens = std::to_array<Specimen>({
    {"Life", "B3/S23", {"S131", "T0,41"}},
    {"LifeLike", "B36/S125", {"K130*,65", "P129,0"}},
    {"B0Alternating", "B013/S0146", {"", "P131,67"}},
    {"B0Inverted", "B0123478/S01234678", {"T150,70", "T37,0"}},
    {"B0NonTotalistic", "B01e2cei3ei4eit5i6c/S01e2cei3ei4eit5i6c", {"T150,70", "C135,70"}},
    {"BriansBrain", "/2/3", {"", "T140+7,66"}},
    {"StarWars", "345/2/4", {"T150,70", "K128*+1,30"}},
    {"ManyStates", "3458/37/256", {"", "T150,70"}},
    {"NonTotalistic", "B2en3ijk4a5ae7e8/S1c2cek3-a4aciqw5aky6en7", {"", "T45,66-20"}},
    {"NonTotalisticStates", "1e2-a3-cij4aijkrtz/2ce3aejnr4aj/5", {"P131,67", "P0,30"}},
    {"Hexagonal", "B2/S34H", {"T150,70", "K40,33*"}},
    {"HexagonalStates", "235/24/7H", {"", "S64"}},
    {"VonNeumann", "B13/S012V", {"", "K21,64*+1"}},
    {"VonNeumannStates", "03/12/3V", {"P131,67", "C135,70"}},
    {"Map",
     "MAPFhYXfxZ2fugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAQ",
     {"T150,70", "S131"}},
    {"MapHexagonal", "MAPFgFoF2gXgH5oF4B+gH4A6Q", {"", "T150,70"}},
    {"MapHexagonalStates", "MAPRgFoF2gXgH5oF4B+gH4A6A/3", {"T150,70", "K130*,65"}},
    {"MapVonNeumannStates", "MAPXKZ3Ng/4", {"", "T150,70"}},
    {"Square", "R5,C0,M1,S34..58,B34..45,NM", {"", "T150,70"}},
    {"DiamondStates", "R3,C5,M1,S6..14,B7..11,NN", {"P131,67", ""}},
    {"Circle", "R7,C0,M1,S45..78,B45..66,NC", {"T150,70", "T0,41"}},
    {"Checkerboard", "R3,C2,S7-13,B9-12,NB", {"P131,67", "T37,0"}, true},
    {"WeightedStates", "R2,C4,S120-170,B130-165,NW01010120a1103011120201010,c5a3H", {"", "T150,70"}, true},
});

inline Laws lawsOf(const Specimen& specimen, const ColourSettings& colour = {}) {
    return {parseRule(specimen.rule), colour, specimen.name.size()};
}

/// It fills each side that has an end.
inline Size soupSizeOn(const Grid& grid) {
    return {grid.size.width > 0 ? grid.size.width : 90, grid.size.height > 0 ? grid.size.height : 70};
}

inline constexpr auto kNameOfSpecimen = [](const auto& test) { return std::string(test.param.name); };

}  // namespace chromalife::testing
