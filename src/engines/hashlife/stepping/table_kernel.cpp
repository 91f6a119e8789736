// A table's cells walk its tree one by one, so the thing is to walk few. A cell whose block is as it was a generation
// ago stays as it is, and in the circuits and loops that tables are made for, that is nearly every cell.
#include <utility>

#include "hashlife/stepping/leaf_kernel.hpp"

namespace chromalife::hashlife {
namespace {

constexpr int kLeafSide = Quadtree::kLeafSide;
constexpr int kSquareSide = 2 * kLeafSide;

/// A bit for each cell of the square.
using SquareBits = std::array<std::uint32_t, kSquareSide>;
/// A byte for each, in reading order.
using SquareStates = std::array<std::uint8_t, kSquareSide * kSquareSide>;

class TableKernel final : public LeafKernel {
public:
    explicit TableKernel(const TableRule& rule)
        : table_(rule.table), planes_(static_cast<int>(std::bit_width(table_->states() - 1U))) {}

    void step(const Square& square, Leap leap, Plane* middle) const override {
        SquareStates states{};
        std::array<SquareBits, kMostPlanes> bits;
        SquareBits changed{};  // At first, from empty space, which stays empty.
        for (int plane = 0; plane < planes_; ++plane) {
            for (int y = 0; y < kSquareSide; ++y) {
                const int west = y / kLeafSide * 2;
                const std::uint32_t row =
                    square[west][plane][y % kLeafSide] | std::uint32_t{square[west + 1][plane][y % kLeafSide]} << 16U;
                changed[y] |= bits[plane][y] = row;
                forEachBit(row, [&](int x) { states[y * kSquareSide + x] |= 1U << plane; });
            }
        }
        // Each generation needs only the cells that can still reach the middle.
        for (int left = 1 << leap.exponent; left > 0; --left) advance(states, bits, changed, kLeafSide / 2 - left + 1);
        for (int plane = 0; plane < planes_; ++plane) {
            for (int y = 0; y < kLeafSide; ++y)
                middle[plane][y] = static_cast<std::uint16_t>(bits[plane][y + kLeafSide / 2] >> kLeafSide / 2);
        }
    }

private:
    /// One generation of all but the `margin` outermost rings.
    void advance(SquareStates& states, std::array<SquareBits, kMostPlanes>& bits, SquareBits& changed,
                 int margin) const {
        const SquareStates before = states;
        const SquareBits stirred = std::exchange(changed, {});
        const std::uint32_t columns = ~0U << margin & ~0U >> margin;
        for (int y = margin; y < kSquareSide - margin; ++y) {
            const std::uint32_t near = stirred[y - 1] | stirred[y] | stirred[y + 1];
            forEachBit((near | near << 1U | near >> 1U) & columns, [&](int x) {
                const int index = y * kSquareSide + x;
                states[index] = nextState(&before[index]);
                forEachBit(states[index] ^ before[index], [&](int plane) {
                    bits[plane][y] ^= 1U << x;
                    changed[y] |= 1U << x;
                });
            });
        }
    }

    std::uint8_t nextState(const std::uint8_t* cell) const {
        static constexpr std::array kOffsets{-kSquareSide - 1, -kSquareSide, -kSquareSide + 1, -1, 0, 1,
                                             kSquareSide - 1,  kSquareSide,  kSquareSide + 1};
        const RuleTree::Branch* branches = table_->tree.branches.data();
        RuleTree::Branch at = table_->tree.root;
        while (RuleTree::isNode(at)) at = branches[RuleTree::offsetOf(at) + cell[kOffsets[RuleTree::cellOf(at)]]];
        return static_cast<std::uint8_t>(at);
    }

    std::shared_ptr<const RuleTable> table_;
    int planes_;
};

}  // namespace

std::unique_ptr<LeafKernel> makeTableKernel(const TableRule& rule) {
    return std::make_unique<TableKernel>(rule);
}

}  // namespace chromalife::hashlife
