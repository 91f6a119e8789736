#include "reference/patch.hpp"

#include <algorithm>

#include "reference/block_judge.hpp"
#include "reference/range_judge.hpp"
#include "reference/table_judge.hpp"

namespace chromalife::reference {

Patch::Patch(const Rect& area, const Laws& laws)
    : area_(area),
      border_(laws.rule.radius()),
      live_(laws.rule.liveStates()),
      pitch_(static_cast<std::size_t>(area.grown(border_).width)),
      alive_(static_cast<std::size_t>(area.grown(border_).size().area())),
      nextAlive_(alive_.size()),
      states_(laws.rule.states > 2 ? alive_.size() : 0),
      nextStates_(states_.size()),
      colours_(laws.colour.storesColour() ? alive_.size() : 0),
      nextColours_(colours_.size()) {}

std::uint64_t Patch::bytesFor(Size size, const Laws& laws) {
    const std::uint64_t bytesPerCell =
        (laws.rule.states > 2 ? 4 : 2) + (laws.colour.storesColour() ? 2 * sizeof(Colour) : 0);
    return bytesPerCell * static_cast<std::uint64_t>(Rect::centred(size).grown(laws.rule.radius()).size().area());
}

bool Patch::empty() const {
    bool occupied = false;
    forEachCellOf(area_, [&](Point cell) { occupied |= state(cell) != 0; });
    return !occupied;
}

void Patch::set(Point position, Cell cell) {
    const std::size_t index = indexOf(position);
    alive_[index] = isLive(cell.state, live_) ? 1 : 0;
    if (!states_.empty()) states_[index] = cell.state;
    if (!colours_.empty()) colours_[index] = cell.colour;
}

void Patch::settleRow(int y, const Rule& rule) {
    const bool generations = rule.table() == nullptr;
    for (int x = area_.left; x < area_.right(); ++x) {
        const std::size_t index = indexOf({x, y});
        const int state = states_[index];
        const bool ages = generations && (state > 1 || (state == 1 && nextAlive_[index] == 0));
        nextStates_[index] = ages ? static_cast<std::uint8_t>((state + 1) % rule.states) : nextAlive_[index];
        nextAlive_[index] = isLive(nextStates_[index], live_) ? 1 : 0;
        if (!colours_.empty()) nextColours_[index] = colours_[index];
    }
}

template <typename Judge>
void Patch::colourRow(int y, const Judge& judge, const Inheritance& inheritance) {
    for (int x = area_.left; x < area_.right(); ++x) {
        const std::size_t index = indexOf({x, y});
        if (nextAlive_[index] == 0) continue;
        if (inheritance.persists() && alive_[index] != 0) {
            nextColours_[index] = colours_[index];
            continue;
        }
        Sources sources;
        const std::size_t count = judge.findSources(*this, {x, y}, sources);
        const auto previous = alive_[index] != 0 ? std::optional(colours_[index]) : std::nullopt;
        nextColours_[index] = inheritance.colourOf({x, y}, {sources.data(), count}, previous);
    }
}

void Patch::decideRows(int top, int bottom, const Laws& laws, std::uint64_t generation) {
    const Inheritance inheritance(laws, generation + 1);
    const auto decideWith = [&](auto judge) {
        for (int y = top; y < bottom; ++y) {
            judge.decideRow(*this, y, &nextAlive_[indexOf({area_.left, y})]);
            if (!states_.empty()) settleRow(y, laws.rule);
            if (!colours_.empty()) colourRow(y, judge, inheritance);
        }
    };
    std::visit([&](const auto& family) { decideWith(judgeFor(family, generation)); }, laws.rule.family);
}

void Patch::commit() {
    alive_.swap(nextAlive_);
    states_.swap(nextStates_);
    colours_.swap(nextColours_);
}

}  // namespace chromalife::reference
