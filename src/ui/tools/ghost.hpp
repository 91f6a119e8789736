#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rules/state_change.hpp"
#include "ui/tools/pickup.hpp"
#include "world/phases.hpp"

namespace chromalife::ui {

/// A pattern that waits to be put down: under the pointer, or where it has been nudged to.
class Ghost {
public:
    /// More squares than this would be slow to draw.
    static constexpr std::size_t kMostSquares = 20000;

    /// `rule` is as the text spells it. Only a picture may have no cells.
    Ghost(Pickup source, const CellMap& cells, std::string rule);

    const Pickup& source() const { return source_; }
    const std::string& rule() const { return rule_; }
    /// Of its states. Unset if it names no rule, and they mean whatever they do in the world.
    std::optional<StateMeaning> meaning() const { return meaning_; }
    /// They start centred on (0, 0), as do the bounds and the squares. Through its phases a spaceship travels from
    /// there.
    const CellMap& cells() const { return phases_.cells(); }
    const Phases& phases() const { return phases_; }
    const Rect& bounds() const { return bounds_; }
    /// What to draw: the cells or, if they are many, the larger squares that hold any.
    const std::vector<Rect>& squares() const { return squares_; }
    /// Of a cell in each square. Empty if the cells have none.
    const std::vector<Colour>& squareColours() const { return squareColours_; }
    /// Whether its bounds reach into the area, when it is put down there.
    bool meets(const Rect& area, Point at) const { return !bounds_.moved(at).intersected(area).empty(); }

    /// Where its (0, 0) lies, whatever the pointer does. Unset while it follows the pointer.
    const std::optional<Point>& parked() const { return parked_; }
    void park(std::optional<Point> at) { parked_ = at; }

    void turn(const Orientation& by);
    /// On for a positive direction, or else back. See Phases.
    void step(int direction, const Laws& laws, std::uint64_t generation);
    /// Turns, flips and parks a fresh one as another has been.
    void takeAfter(const Ghost& other);

private:
    void findSquares();

    Pickup source_;
    std::string rule_;
    std::optional<StateMeaning> meaning_;
    Phases phases_;
    Rect bounds_;
    std::vector<Rect> squares_;
    std::vector<Colour> squareColours_;
    Orientation orientation_;
    std::optional<Point> parked_;
};

}  // namespace chromalife::ui
