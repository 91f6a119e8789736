#pragma once

#include "analysis/identification.hpp"

namespace chromalife::exporting {

/// The longest period that a clip finds by itself.
inline constexpr std::uint64_t kLongestLoop = 1000;

/// How a world repeats, as far as a camera can tell.
struct Cycle {
    enum class Kind { None, Oscillator, Spaceship, Gun };

    Kind kind = Kind::None;
    std::uint64_t period = 0;
    Point travel;  ///< In one period.
};

/// Finds whether a world repeats from now on, a slice at a time. One that only settles into a cycle later has none,
/// since the way there is what a clip of it shows.
class CycleSearch {
public:
    CycleSearch(const Engine& engine, bool seeksGuns);

    /// Works for about this long. Returns the answer once there is one.
    std::optional<Cycle> advance(double seconds);
    /// Of kLongestLoop.
    std::uint64_t searched() const { return identification_.searched(); }

private:
    /// A gun is the same again where it stood, while the population grows.
    std::optional<Cycle> stepGun();

    Identification identification_;
    std::optional<Identity> identity_;
    std::unique_ptr<Engine> gun_;  ///< Null if it cannot be one.
    Rect stand_;
    std::uint64_t stepped_ = 0;
    CellMap landmark_;
    Population population_ = 0;  ///< When the landmark was last seen.
    std::uint64_t period_ = 0;   ///< Seen once, and still to be confirmed.
};

}  // namespace chromalife::exporting
