// Steps a square of 32x32 cells with bitwise gates, a row of cells to each 32-bit lane of a vector.
//
// With n vectors to the square, lane j of vector i holds row j * n + i. So the rows above and below those of one vector
// are simply the vectors before and after it, and lanes move only at the two ends. What comes in at the edges is wrong,
// but it spreads one cell a generation, and in 8 does not reach the middle.
#include <bit>
#include <stdexcept>

#include "core/rules/circuit.hpp"
#include "hashlife/stepping/leaf_kernel.hpp"

// Vectors whose size is not known when compiling cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hashlife/stepping/bit_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::hashlife::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint32_t, 8>;
using Vector = hn::Vec<Tag>;

constexpr int kLeafSide = Quadtree::kLeafSide;
constexpr int kSide = 2 * kLeafSide;
constexpr int kLanes = hn::MaxLanes(Tag());
constexpr int kVectors = kSide / kLanes;

/// One bit of each cell of the square.
struct Bits {
    Vector rows[kVectors];
};

constexpr int placeOfRow(int y) {
    return y % kVectors * kLanes + y / kVectors;
}

HWY_INLINE Bits gathered(const LeafKernel::Square& square, int plane) {
    Bits bits;
#if HWY_TARGET != HWY_SCALAR
    if constexpr (kLanes == 8) {
        // A lane of a loaded leaf holds two rows: even lanes those of vectors 0 and 1, and odd lanes those of 2 and 3.
        Vector leaves[4];
        for (int quarter = 0; quarter < 4; ++quarter) {
            leaves[quarter] =
                hn::BitCast(Tag(), hn::LoadU(hn::Repartition<std::uint16_t, Tag>(), square[quarter][plane].data()));
        }
        const Vector west[] = {hn::ConcatEven(Tag(), leaves[2], leaves[0]), hn::ConcatOdd(Tag(), leaves[2], leaves[0])};
        const Vector east[] = {hn::ConcatEven(Tag(), leaves[3], leaves[1]), hn::ConcatOdd(Tag(), leaves[3], leaves[1])};
        const Vector low = hn::Set(Tag(), 0xffff);
        for (int pair = 0; pair < 2; ++pair) {
            bits.rows[2 * pair] = (west[pair] & low) | hn::ShiftLeft<kLeafSide>(east[pair]);
            bits.rows[2 * pair + 1] = hn::ShiftRight<kLeafSide>(west[pair]) | hn::AndNot(low, east[pair]);
        }
        return bits;
    }
#endif
    HWY_ALIGN std::uint32_t rows[kSide];
    for (int y = 0; y < kSide; ++y) {
        const int west = y / kLeafSide * 2;
        rows[placeOfRow(y)] = square[west][plane][y % kLeafSide] | std::uint32_t{square[west + 1][plane][y % kLeafSide]}
                                                                       << kLeafSide;
    }
    for (int i = 0; i < kVectors; ++i) bits.rows[i] = hn::Load(Tag(), &rows[i * kLanes]);
    return bits;
}

HWY_INLINE void writeMiddle(const Bits& bits, Plane& middle) {
    constexpr int kMargin = kLeafSide / 2;
    HWY_ALIGN std::uint32_t rows[kSide];
    for (int i = 0; i < kVectors; ++i) hn::Store(hn::ShiftRight<kMargin>(bits.rows[i]), Tag(), &rows[i * kLanes]);
    for (int y = 0; y < kLeafSide; ++y) middle[y] = static_cast<std::uint16_t>(rows[placeOfRow(y + kMargin)]);
}

/// Lane j takes lane j + By.
template <int By>
HWY_INLINE Vector rotated(Vector vector) {
    const Vector from = hn::Iota(Tag(), kLanes + By) & hn::Set(Tag(), kLanes - 1);
    return hn::TableLookupLanes(vector, hn::IndicesFromVec(Tag(), from));
}
HWY_INLINE Vector above(const Bits& bits, int i) {
    return i > 0 ? bits.rows[i - 1] : rotated<-1>(bits.rows[kVectors - 1]);
}
HWY_INLINE Vector below(const Bits& bits, int i) {
    return i < kVectors - 1 ? bits.rows[i + 1] : rotated<1>(bits.rows[0]);
}

struct Sum {
    Vector low;
    Vector high;
};

HWY_INLINE Sum sumOf(Vector a, Vector b, Vector c) {
    return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
}

/// Calls visit(i, ones, twos) for each vector, with its cells' numbers of neighbours: ones.low + 2 * (ones.high +
/// twos.low) + 4 * twos.high.
template <typename Visit>
HWY_INLINE void countNeighbours(const Bits& alive, Visit visit) {
    Bits pairLow, pairHigh, tripleLow, tripleHigh;
    for (int i = 0; i < kVectors; ++i) {
        const Vector west = hn::ShiftLeft<1>(alive.rows[i]);
        const Vector east = hn::ShiftRight<1>(alive.rows[i]);
        pairLow.rows[i] = west ^ east;
        pairHigh.rows[i] = west & east;
        tripleLow.rows[i] = pairLow.rows[i] ^ alive.rows[i];
        tripleHigh.rows[i] = pairHigh.rows[i] | (pairLow.rows[i] & alive.rows[i]);
    }
    for (int i = 0; i < kVectors; ++i) {
        visit(i, sumOf(above(tripleLow, i), below(tripleLow, i), pairLow.rows[i]),
              sumOf(above(tripleHigh, i), below(tripleHigh, i), pairHigh.rows[i]));
    }
}

/// Conway's rule, which never leaves the registers.
class LifeKernel final : public LeafKernel {
public:
    void step(const Square& square, Leap leap, Plane* middle) const override {
        Bits alive = gathered(square, 0);
        for (int left = 1 << leap.exponent; left > 0; --left) {
            countNeighbours(alive, [&](int i, Sum ones, Sum twos) {
                alive.rows[i] = hn::AndNot(twos.high, ones.high ^ twos.low) & (ones.low | alive.rows[i]);
            });
        }
        writeMiddle(alive, *middle);
    }
};

/// Any other rule, by interpreting its Circuit. Each gate does the whole square, which pays for the interpreting.
class CircuitKernel final : public LeafKernel {
public:
    explicit CircuitKernel(const Rule& rule)
        : states_(rule.states), planes_(static_cast<int>(std::bit_width(rule.states - 1U))) {
        const auto& block = std::get<BlockRule>(rule.family);
        circuits_[0] = circuitFor(block, 0);
        circuits_[1] = block.alternates() ? circuitFor(block, 1) : circuits_[0];
        for (const Circuit& circuit : circuits_) {
            if (circuit.wireOf(circuit.gates.size()) > kMostWires)
                throw std::logic_error("a circuit has too many gates");
        }
    }

    void step(const Square& square, Leap leap, Plane* middle) const override {
        Bits state[kMostPlanes];
        for (int plane = 0; plane < planes_; ++plane) state[plane] = gathered(square, plane);
        for (int generation = 0; generation < 1 << leap.exponent; ++generation) {
            const Circuit& circuit = circuits_[(generation + (leap.odd ? 1 : 0)) % 2];
            if (planes_ == 1) {
                state[0] = evaluate(circuit, state[0]);
            } else {
                stepGenerations(circuit, state);
            }
        }
        for (int plane = 0; plane < planes_; ++plane) writeMiddle(state[plane], middle[plane]);
    }

private:
    /// More than a tree of decisions on nine cells can need.
    static constexpr int kMostWires = 512;

    static void setInputs(const Circuit& circuit, const Bits& alive, Bits* wires) {
        if (circuit.counted) {
            countNeighbours(alive, [&](int i, Sum ones, Sum twos) {
                const Vector carry = ones.high & twos.low;
                wires[0].rows[i] = ones.low;
                wires[1].rows[i] = ones.high ^ twos.low;
                wires[2].rows[i] = twos.high ^ carry;
                wires[3].rows[i] = twos.high & carry;
            });
            wires[4] = alive;
            return;
        }
        for (int i = 0; i < kVectors; ++i) {
            const Vector rows[] = {above(alive, i), alive.rows[i], below(alive, i)};
            for (int row = 0; row < 3; ++row) {
                wires[3 * row].rows[i] = hn::ShiftLeft<1>(rows[row]);
                wires[3 * row + 1].rows[i] = rows[row];
                wires[3 * row + 2].rows[i] = hn::ShiftRight<1>(rows[row]);
            }
        }
    }

    static Bits evaluate(const Circuit& circuit, const Bits& alive) {
        Bits wires[kMostWires];
        setInputs(circuit, alive, wires);
        Bits* out = &wires[circuit.zero()];
        for (Vector& row : out->rows) row = hn::Zero(Tag());
        for (const Gate& gate : circuit.gates) {
            const auto apply = [&, &a = wires[gate.a], &b = wires[gate.b]](auto operation) {
                ++out;
                for (int i = 0; i < kVectors; ++i) out->rows[i] = operation(a.rows[i], b.rows[i]);
            };
            switch (gate.kind) {
                case Gate::Kind::And: apply([](Vector a, Vector b) { return a & b; }); break;
                case Gate::Kind::Or: apply([](Vector a, Vector b) { return a | b; }); break;
                case Gate::Kind::Xor: apply([](Vector a, Vector b) { return a ^ b; }); break;
                case Gate::Kind::AndNot: apply([](Vector a, Vector b) { return hn::AndNot(a, b); }); break;
            }
        }
        return wires[circuit.result];
    }

    /// A state is a counter. Birth, the failure to survive and dying each add one, and it wraps at the number of
    /// states.
    void stepGenerations(const Circuit& circuit, Bits* state) const {
        Bits alive, dying;
        for (int i = 0; i < kVectors; ++i) {
            dying.rows[i] = state[1].rows[i];
            for (int plane = 2; plane < planes_; ++plane) dying.rows[i] |= state[plane].rows[i];
            alive.rows[i] = hn::AndNot(dying.rows[i], state[0].rows[i]);
        }
        const Bits next = evaluate(circuit, alive);
        for (int i = 0; i < kVectors; ++i) {
            Vector carry = dying.rows[i] | (alive.rows[i] ^ next.rows[i]);
            Vector shortOfEnd = hn::Zero(Tag());
            for (int plane = 0; plane < planes_; ++plane) {
                Vector& bit = state[plane].rows[i];
                bit ^= carry;
                carry = hn::AndNot(bit, carry);
                shortOfEnd |= (states_ >> plane & 1) != 0 ? hn::Not(bit) : bit;
            }
            for (int plane = 0; plane < planes_; ++plane) state[plane].rows[i] &= shortOfEnd;
        }
    }

    std::array<Circuit, 2> circuits_;  ///< For even and odd generations.
    int states_;
    int planes_;
};

}  // namespace

LeafKernel* newKernel(const Rule& rule) {
    if (rule == Rule()) return new LifeKernel();
    return new CircuitKernel(rule);
}

}  // namespace chromalife::hashlife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::hashlife {

HWY_EXPORT(newKernel);

std::unique_ptr<LeafKernel> makeBitKernel(const Rule& rule) {
    return std::unique_ptr<LeafKernel>(HWY_DYNAMIC_DISPATCH(newKernel)(rule));
}

}  // namespace chromalife::hashlife
#endif
