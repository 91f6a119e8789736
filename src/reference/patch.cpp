#include "reference/patch.hpp"

#include <algorithm>
#include <array>

namespace chromalife::reference {

Patch::Patch(const Rect& area, bool coloured)
    : area_(area),
      pitch_(static_cast<std::size_t>(area.width) + 2),
      alive_(pitch_ * (static_cast<std::size_t>(area.height) + 2)),
      nextAlive_(alive_.size()) {
    setColoured(coloured);
}

std::size_t Patch::memoryBytes() const {
    return 2 * (alive_.size() + colours_.size() * sizeof(Colour));
}

bool Patch::empty() const {
    for (int y = area_.top; y < area_.bottom(); ++y) {
        const std::uint8_t* row = &alive_[indexOf({area_.left, y})];
        if (std::count(row, row + area_.width, 1) > 0) return false;
    }
    return true;
}

void Patch::setColoured(bool coloured) {
    nextColours_.resize(coloured ? alive_.size() : 0);
    colours_.resize(nextColours_.size());
}

void Patch::set(Point cell, bool alive, Colour colour) {
    alive_[indexOf(cell)] = alive ? 1 : 0;
    if (!colours_.empty()) colours_[indexOf(cell)] = colour;
}

void Patch::decideRows(int top, int bottom, Rule rule, const Inheritance& inheritance) {
    // A cell's situation is its number of live neighbours, plus 9 if it is alive itself.
    std::array<std::uint8_t, 18> fate{};
    for (int neighbours = 0; neighbours <= 8; ++neighbours) {
        fate[neighbours] = rule.bornWith(neighbours) ? 1 : 0;
        fate[9 + neighbours] = rule.survivesWith(neighbours) ? 1 : 0;
    }
    const int width = area_.width;
    for (int y = top; y < bottom; ++y) {
        const std::uint8_t* row = &alive_[indexOf({area_.left, y})];
        const std::uint8_t* above = row - pitch_;
        const std::uint8_t* beneath = row + pitch_;
        std::uint8_t* next = &nextAlive_[indexOf({area_.left, y})];
        // Two loops, because compilers vectorise the first but not a table look-up.
        for (int x = 0; x < width; ++x) {
            next[x] = static_cast<std::uint8_t>(above[x - 1] + above[x] + above[x + 1] +  //
                                                row[x - 1] + 9 * row[x] + row[x + 1] +    //
                                                beneath[x - 1] + beneath[x] + beneath[x + 1]);
        }
        for (int x = 0; x < width; ++x) next[x] = fate[next[x]];
        if (!colours_.empty()) colourRow(y, inheritance);
    }
}

void Patch::colourRow(int y, const Inheritance& inheritance) {
    for (int x = area_.left; x < area_.right(); ++x) {
        const std::size_t index = indexOf({x, y});
        if (nextAlive_[index] == 0) continue;
        if (inheritance.persists() && alive_[index] != 0) {
            nextColours_[index] = colours_[index];
            continue;
        }
        std::array<Colour, 9> sources;
        std::size_t count = 0;
        for (const std::size_t middle : {index - pitch_, index, index + pitch_}) {
            for (const std::size_t source : {middle - 1, middle, middle + 1}) {
                sources[count] = colours_[source];
                count += alive_[source];
            }
        }
        const auto previous = alive_[index] != 0 ? std::optional(colours_[index]) : std::nullopt;
        nextColours_[index] = inheritance.colourOf({x, y}, {sources.data(), count}, previous);
    }
}

void Patch::commit() {
    alive_.swap(nextAlive_);
    colours_.swap(nextColours_);
}

}  // namespace chromalife::reference
