// What an object is called: its apgcode, and its title in the library.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/identification.hpp"
#include "library/library.hpp"

namespace chromalife {

/// Each is empty where there is none.
struct Names {
    std::string apgcode;
    std::string title;
};

/// Of the library's pattern that has just these cells under this rule, in any orientation. Empty if there is none.
std::string titleInLibrary(const Engine& engine);

/// Names a still life, an oscillator or a spaceship, a slice at a time.
///
/// It runs the cells alone on the plane for one period, and looks at each phase in each orientation. The apgcode is the
/// shortest of their spellings, and of those the first in the alphabet. An object that owes its period to the edges of
/// its grid does not repeat there, and has no name.
class Naming {
public:
    /// The limits on each phase of an object that is named.
    static constexpr int kMostCells = 2000;
    static constexpr int kLongestSide = 512;

    /// `cycling` is in any phase of what `identity` says that it is.
    Naming(const Engine& cycling, const Identity& identity);

    /// Works for about this long, and for at least one generation. Returns the answer once there is one.
    const std::optional<Names>& advance(double seconds);

private:
    void takePhase();
    void spell(const std::vector<CellMap>& orientations);

    Identity identity_;
    bool coded_;                                     ///< Whether the rule has apgcodes.
    std::vector<const library::Entry*> candidates_;  ///< Those of the rule and the period.
    std::unique_ptr<Engine> alone_;
    CellMap first_;
    std::uint64_t phase_ = 0;
    std::string leastSpelling_;
    std::string title_;
    std::optional<Names> answer_;
};

}  // namespace chromalife
