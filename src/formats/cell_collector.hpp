#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/pattern.hpp"

namespace chromalife::formats {

/// Each throws InputError past its limit.
void checkPopulation(std::uint64_t population);
void checkTiles(std::uint64_t tiles);
/// The tighter limits of a pattern that has states above 1.
void checkSizeWithStates(std::uint64_t population, std::uint64_t tiles);
[[noreturn]] void refuseBeyondPlane();

/// Takes the live cells that a reader finds, and holds them to the limits on extent, population and tiles.
class CellCollector {
public:
    /// Runs a reader and gives its pattern the cells. A very large pattern is read twice, first only to count its
    /// tiles, so that one past the limits is refused before it has taken the memory.
    static Pattern collect(const std::function<Pattern(CellCollector&)>& read);

    void addRun(std::int64_t x, std::int64_t y, std::int64_t length) {
        const std::int64_t offset = x - wordX_;
        if (y == wordY_ && offset >= 0 && offset + length < CellMap::kTileSide) {
            word_ |= ((std::uint64_t{1} << length) - 1) << offset;
        } else {
            addRunElsewhere(x, y, length);
        }
    }
    /// The same in any state, where 0 adds nothing.
    void addRun(std::int64_t x, std::int64_t y, std::int64_t length, int state);
    /// Either every cell of a pattern has a colour or none has.
    void addColoured(std::int64_t x, std::int64_t y, Colour colour);
    /// Gives a cell that has been added a state from 2 on.
    void setState(std::int64_t x, std::int64_t y, int state);

private:
    explicit CellCollector(bool measured) : measured_(measured) {}

    void addRunElsewhere(std::int64_t x, std::int64_t y, std::int64_t length);
    void flush();
    /// Checks and counts cells that lie in one tile. Returns whether they are to be stored.
    bool admit(std::int64_t x, std::int64_t y, std::uint64_t bits);
    void countTile(Point position);

    // Runs gather in one row of one tile, because a hash look-up for each would take most of the time.
    std::int64_t wordX_ = 0;
    std::int64_t wordY_ = 0;
    std::uint64_t word_ = 0;

    CellMap cells_;
    std::uint64_t population_ = 0;
    bool hasStates_ = false;
    bool measured_;  ///< An earlier reading found the pattern to be within the limits.
    /// Takes the place of cells_ once a pattern is too large to store on trust. It is an open-addressed set, because
    /// std::unordered_set takes seconds to reach the limit.
    std::vector<Point> countedTiles_;
    std::uint64_t tileCount_ = 0;
};

}  // namespace chromalife::formats
