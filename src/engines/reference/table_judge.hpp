#pragma once

#include <cstring>

#include "platform/per_thread.hpp"
#include "reference/patch.hpp"

namespace chromalife::reference {

/// As BlockJudge, for a TableRule. It reads the table as it was written, and never the tree that the others run.
class TableJudge {
public:
    explicit TableJudge(const TableRule& rule) : mask_(rule.mask()), answers_(answersOf(rule.table)) {}

    /// Writes the next state of each cell of the row.
    void decideRow(const Patch& patch, int y, std::uint8_t* next) {
        for (int x = patch.area().left; x < patch.area().right(); ++x) {
            StateBlock block{};
            for (int place = 0; place < std::ssize(block); ++place) {
                const Point offset{place % 3 - 1, place / 3 - 1};
                if ((mask_ & BlockRule::bitOf(offset)) != 0) block[place] = patch.state(Point{x, y} + offset);
            }
            *next++ = answers_.to(block);
        }
    }

    /// The live ones among a cell and its neighbours, in reading order.
    std::size_t findSources(const Patch& patch, Point cell, Sources& sources) const {
        std::size_t count = 0;
        forEachCellOf(Rect{-1, -1, 3, 3}, [&](Point offset) {
            if ((mask_ & BlockRule::bitOf(offset)) != 0 && patch.alive(cell + offset))
                sources[count++] = patch.colour(cell + offset);
        });
        return count;
    }

private:
    /// What the table said of some recent blocks, since going through its lines is slow.
    struct Answers {
        static constexpr unsigned kBits = 14;

        std::shared_ptr<const RuleTable> table;
        std::vector<std::pair<StateBlock, std::uint8_t>> recent;

        std::uint8_t to(const StateBlock& block) {
            std::uint64_t first = 0;
            std::memcpy(&first, block.data(), sizeof first);
            auto& [known, answer] = recent[(first * 257 + block.back()) * 0x9e3779b97f4a7c15U >> (64 - kBits)];
            if (known != block) answer = table->definition(known = block);
            return answer;
        }
    };

    static Answers& answersOf(const std::shared_ptr<const RuleTable>& table) {
        auto& answers = platform::perThread<Answers>();
        if (answers.table != table) {
            answers.table = table;
            answers.recent.assign(std::size_t{1} << Answers::kBits, {StateBlock{}, table->definition({})});
        }
        return answers;
    }

    unsigned mask_;
    Answers& answers_;
};

inline TableJudge judgeFor(const TableRule& rule, std::uint64_t /*generation*/) {
    return TableJudge(rule);
}

}  // namespace chromalife::reference
