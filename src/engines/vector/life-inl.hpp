// Who lives, for a vector of cells at once. Each bit is a cell, and numbers are bit-sliced: one vector holds the ones
// of every cell's sum, and another the twos. A kernel walks down a column one vector wide, so that the sums of each row
// are made once and stay in registers for the three rows that need them.
namespace chromalife::simd::HWY_NAMESPACE {

struct Sum {
    Ints ones;
    Ints twos;
};

HWY_INLINE Sum halfAdder(Ints a, Ints b) {
    return {a ^ b, a & b};
}

HWY_INLINE Sum fullAdder(Ints a, Ints b, Ints c) {
    const Sum part = halfAdder(a, b);
    return {part.ones ^ c, OrAnd(part.twos, part.ones, c)};
}

/// Some cells, and in the same bits those to their left and right.
struct Row {
    Ints west;
    Ints centre;
    Ints east;
};

HWY_INLINE Row rowAt(const Word* words) {
    const Ints centre = load(words);
    return {plus(centre, centre) | down<kWordBits - 1>(load(words - 1)), centre,
            down<1>(centre) | hn::ShiftLeft<kWordBits - 1>(load(words + 1))};
}

/// The live cells in a row of a block: without the middle one, and with it.
struct RowSums {
    Ints centre;
    Sum sides;
    Sum whole;
};

HWY_INLINE RowSums sumsAt(const Word* words) {
    const auto [west, centre, east] = rowAt(words);
    return {centre, halfAdder(west, east), fullAdder(west, east, centre)};
}

/// The number of live neighbours is ones + 2 * (a + b + c + d).
struct Neighbours {
    Ints ones, a, b, c, d;
};

HWY_INLINE Neighbours neighboursOf(const RowSums& above, const RowSums& level, const RowSums& below) {
    const Sum low = fullAdder(above.whole.ones, level.sides.ones, below.whole.ones);
    return {low.ones, above.whole.twos, level.sides.twos, below.whole.twos, low.twos};
}

inline void conwayColumn(const Word* cells, Word* next, std::ptrdiff_t pitch, int rows) {
    RowSums above = sumsAt(cells - pitch);
    RowSums level = sumsAt(cells);
    HWY_UNROLL(4)
    for (int row = 0; row < rows; ++row) {
        const RowSums below = sumsAt(cells + (row + 1) * pitch);
        const auto [ones, a, b, c, d] = neighboursOf(above, level, below);
        // Exactly one of the four is set if their number is odd and one pair is empty.
        const Ints twoOrThree = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        store(twoOrThree & (ones | level.centre), next + row * pitch);
        above = level;
        level = below;
    }
}

/// A slot of a Program holds a vector for each of kProgramRows rows.
HWY_INLINE Word* slotAt(Word* slots, int slot, int row = 0) {
    return slots + (slot * kProgramRows + row) * kLanes;
}

inline void fillCountedInputs(const Word* cells, std::ptrdiff_t pitch, Word* slots) {
    RowSums above = sumsAt(cells - pitch);
    RowSums level = sumsAt(cells);
    for (int row = 0; row < kProgramRows; ++row) {
        const RowSums below = sumsAt(cells + (row + 1) * pitch);
        const auto [ones, a, b, c, d] = neighboursOf(above, level, below);
        const Sum three = fullAdder(a, b, c);
        const Sum twos = halfAdder(three.ones, d);
        const Sum fours = halfAdder(three.twos, twos.twos);
        int slot = 0;
        for (const Ints input : {ones, twos.ones, fours.ones, fours.twos, level.centre}) {
            store(input, slotAt(slots, slot++, row));
        }
        store(all(0), slotAt(slots, slot, row));
        above = level;
        level = below;
    }
}

inline void fillBlockInputs(const Word* cells, std::ptrdiff_t pitch, Word* slots) {
    Row above = rowAt(cells - pitch);
    Row level = rowAt(cells);
    for (int row = 0; row < kProgramRows; ++row) {
        const Row below = rowAt(cells + (row + 1) * pitch);
        const auto fill = [&](int slot, const Row& inputs) HWY_ATTR {
            store(inputs.west, slotAt(slots, slot, row));
            store(inputs.centre, slotAt(slots, slot + 1, row));
            store(inputs.east, slotAt(slots, slot + 2, row));
        };
        fill(0, above);
        fill(3, level);
        fill(6, below);
        store(all(0), slotAt(slots, 9, row));
        above = level;
        level = below;
    }
}

/// Each instruction is applied to many vectors, so that the cost of interpreting it is small beside its work.
inline void runProgram(const Program& program, Word* slots) {
    for (const Program::Instruction& instruction : program.instructions) {
        const Word* a = slotAt(slots, instruction.a);
        const Word* b = slotAt(slots, instruction.b);
        Word* to = slotAt(slots, instruction.to);
        const auto apply = [&](auto gate) HWY_ATTR {
            HWY_UNROLL(16)
            for (int at = 0; at < kProgramRows * kLanes; at += kLanes) store(gate(load(a + at), load(b + at)), to + at);
        };
        switch (instruction.kind) {
            case Gate::Kind::And: apply([](Ints x, Ints y) HWY_ATTR { return x & y; }); break;
            case Gate::Kind::Or: apply([](Ints x, Ints y) HWY_ATTR { return x | y; }); break;
            case Gate::Kind::Xor: apply([](Ints x, Ints y) HWY_ATTR { return x ^ y; }); break;
            case Gate::Kind::AndNot: apply([](Ints x, Ints y) HWY_ATTR { return AndNot(x, y); }); break;
        }
    }
}

inline void programColumn(const Program& program, const Word* cells, Word* next, std::ptrdiff_t pitch, Word* slots) {
    (program.counted ? fillCountedInputs : fillBlockInputs)(cells, pitch, slots);
    runProgram(program, slots);
    const Word* result = slotAt(slots, program.result);
    for (int row = 0; row < kProgramRows; ++row) store(load(result + row * kLanes), next + row * pitch);
}

inline void live(const LifeJob& job) {
    // Short columns leave their cache lines in the first cache for the column beside them.
    constexpr int kConwayRows = 32;
    const int rows = job.program.conway ? kConwayRows : kProgramRows;
    for (int top = job.area.top; top < job.area.bottom(); top += rows) {
        for (int word = 0; word * kWordBits < job.area.right(); word += kLanes) {
            const int start = top * job.pitch + word;
            if (job.program.conway) {
                conwayColumn(job.cells + start, job.next + start, job.pitch, std::min(rows, job.area.bottom() - top));
            } else {
                programColumn(job.program, job.cells + start, job.next + start, job.pitch, job.slots);
            }
        }
    }
}

}  // namespace chromalife::simd::HWY_NAMESPACE
