#include "reference/patch.hpp"

#include <algorithm>

#include "reference/block_judge.hpp"
#include "reference/range_judge.hpp"

namespace chromalife::reference {

Patch::Patch(const Rect& area, const Laws& laws)
    : area_(area),
      border_(laws.rule.radius()),
      pitch_(static_cast<std::size_t>(area.grown(border_).width)),
      alive_(static_cast<std::size_t>(area.grown(border_).size().area())),
      nextAlive_(alive_.size()),
      dying_(laws.rule.states > 2 ? alive_.size() : 0),
      colours_(laws.colour.storesColour() ? alive_.size() : 0),
      nextColours_(colours_.size()) {}

std::uint64_t Patch::bytesFor(Size size, const Laws& laws) {
    const std::uint64_t bytesPerCell =
        (laws.rule.states > 2 ? 3 : 2) + (laws.colour.storesColour() ? 2 * sizeof(Colour) : 0);
    return bytesPerCell * static_cast<std::uint64_t>(Rect::centred(size).grown(laws.rule.radius()).size().area());
}

bool Patch::empty() const {
    bool occupied = false;
    forEachCellOf(area_, [&](Point cell) { occupied |= state(cell) != 0; });
    return !occupied;
}

void Patch::set(Point position, Cell cell) {
    const std::size_t index = indexOf(position);
    alive_[index] = cell.state == 1 ? 1 : 0;
    if (!dying_.empty()) dying_[index] = cell.state == 1 ? 0 : cell.state;
    if (!colours_.empty()) colours_[index] = cell.colour;
}

void Patch::ageRow(int y, int states) {
    for (int x = area_.left; x < area_.right(); ++x) {
        const std::size_t index = indexOf({x, y});
        if (dying_[index] != 0) {
            nextAlive_[index] = 0;
            dying_[index] = static_cast<std::uint8_t>((dying_[index] + 1) % states);
        } else if (alive_[index] != 0 && nextAlive_[index] == 0) {
            dying_[index] = 2;
        }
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
            if (!dying_.empty()) ageRow(y, laws.rule.states);
            if (!colours_.empty()) colourRow(y, judge, inheritance);
        }
    };
    std::visit([&](const auto& family) { decideWith(judgeFor(family, generation)); }, laws.rule.family);
}

void Patch::commit() {
    alive_.swap(nextAlive_);
    colours_.swap(nextColours_);
}

}  // namespace chromalife::reference
