#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/engine.hpp"

namespace chromalife {

inline constexpr std::uint64_t kDefaultIdentifyLimit = 4096;

/// What a world's cells do, taken as one pattern. Colour plays no part.
struct Identity {
    enum class Kind { Unknown, Empty, StillLife, Oscillator, Spaceship };

    Kind kind = Kind::Unknown;
    std::uint64_t period = 0;
    Point travel;  ///< In one period.
    /// The generations that pass before it is of this kind; for Unknown, those that were searched.
    std::uint64_t after = 0;

    friend bool operator==(const Identity&, const Identity&) = default;
};

/// "still life", and so on.
std::string_view nameOf(Identity::Kind kind);
/// Of a spaceship: "c/4", "2c/5" or "(2,1)c/6".
std::string speedOf(const Identity& identity);
/// Of a spaceship: "orthogonal", "diagonal" or "oblique".
std::string_view directionOf(const Identity& identity);
/// "spaceship of speed c/4 diagonal, period 4", "dies out after 130 generations".
std::string describe(const Identity& identity);

/// A copy that steps the same cells without the cost of colour.
std::unique_ptr<Engine> colourlessCopy(const Engine& engine);

/// The cells of `area` alone on the plane, on the CPU; or a copy of the world, if it has no others. Throws InputError
/// if they are too many for the CPU to step between two frames.
std::unique_ptr<Engine> partOnItsOwn(const Engine& engine, const Rect& area);

/// Runs a copy of a world until its cells repeat, in place or moved, a slice at a time.
///
/// Each generation is set against the first, and against a landmark that moves up at every power of two, so memory does
/// not grow with the search. Cells are read back only where counts, bounds and checksums leave a match possible, and
/// are then compared exactly.
class Identification {
public:
    /// A pattern that repeats from the start is found if its period is at most `limit`. One that settles first is found
    /// if that, and its period, each take no more than half of `limit`.
    explicit Identification(const Engine& engine, std::uint64_t limit = kDefaultIdentifyLimit);

    /// Works for about this long, and for at least one generation. Returns the answer once there is one.
    const std::optional<Identity>& advance(double seconds);
    std::uint64_t searched() const { return searched_; }
    std::uint64_t limit() const { return limit_; }
    /// The copy that it runs: at first as the world was, and in the end within the cycle, if one was found.
    const Engine& furthest() const { return *ahead_; }

private:
    struct Landmark {
        std::uint64_t at = 0;
        Census census;
        std::unique_ptr<Engine> engine;
        bool clearOfEdges = true;  ///< Ever since. A ship that has crossed a seam would seem to have jumped.
    };

    Landmark landmarkHere(const Census& census) const;
    void search();
    /// Once the period is known: moves two copies on, a period apart, until they agree.
    void findStart();
    void conclude(Identity cycle);

    std::uint64_t limit_;
    bool evenPeriodsOnly_;
    std::unique_ptr<Engine> ahead_;
    std::unique_ptr<Engine> behind_;  ///< Null until the period is known.
    std::uint64_t firstGeneration_;
    std::uint64_t searched_ = 0;
    std::vector<Landmark> landmarks_;  ///< The first generation, and perhaps the moving one.
    std::optional<Identity> cycle_;    ///< Its period and travel, once they are known.
    std::optional<Identity> answer_;
};

}  // namespace chromalife
