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

/// The number of a cell's live neighbours is ones + 2 * (a + b + c + d).
struct Neighbours {
    Ints ones, a, b, c, d;
};

/// Calls visit(row, cells, neighbours) down a column. What passes from row to row is in no struct, which GCC would
/// copy through memory.
template <typename Visit>
HWY_INLINE void countNeighbours(const Word* cells, std::ptrdiff_t pitch, int rows, Visit visit) {
    const Row first = rowAt(cells - pitch);
    const Row second = rowAt(cells);
    auto [aboveOnes, aboveTwos] = fullAdder(first.west, first.east, first.centre);
    auto [sideOnes, sideTwos] = halfAdder(second.west, second.east);
    auto [levelOnes, levelTwos] = fullAdder(second.west, second.east, second.centre);
    Ints centre = second.centre;
    HWY_UNROLL(4)
    for (int row = 0; row < rows; ++row) {
        const Row next = rowAt(cells + (row + 1) * pitch);
        const Sum sides = halfAdder(next.west, next.east);
        const Sum below = fullAdder(next.west, next.east, next.centre);
        const Sum low = fullAdder(aboveOnes, sideOnes, below.ones);
        visit(row, centre, Neighbours{low.ones, aboveTwos, sideTwos, below.twos, low.twos});
        aboveOnes = levelOnes;
        aboveTwos = levelTwos;
        levelOnes = below.ones;
        levelTwos = below.twos;
        sideOnes = sides.ones;
        sideTwos = sides.twos;
        centre = next.centre;
    }
}

inline void conwayColumn(const Word* cells, Word* next, std::ptrdiff_t pitch, int rows) {
    countNeighbours(cells, pitch, rows, [&](int row, Ints alive, const Neighbours& neighbours) HWY_ATTR {
        const auto& [ones, a, b, c, d] = neighbours;
        // Exactly one of the four is set if their number is odd and one pair is empty.
        const Ints twoOrThree = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        store(twoOrThree & (ones | alive), next + row * pitch);
    });
}

/// A slot of a Program holds a vector for each of kProgramRows rows.
HWY_INLINE Word* slotAt(Word* slots, int slot, int row = 0) {
    return slots + (slot * kProgramRows + row) * kLanes;
}

inline void fillCountedInputs(const Word* cells, std::ptrdiff_t pitch, Word* slots) {
    countNeighbours(cells, pitch, kProgramRows, [&](int row, Ints alive, const Neighbours& neighbours) HWY_ATTR {
        const Sum three = fullAdder(neighbours.a, neighbours.b, neighbours.c);
        const Sum twos = halfAdder(three.ones, neighbours.d);
        const Sum fours = halfAdder(three.twos, twos.twos);
        store(neighbours.ones, slotAt(slots, 0, row));
        store(twos.ones, slotAt(slots, 1, row));
        store(fours.ones, slotAt(slots, 2, row));
        store(fours.twos, slotAt(slots, 3, row));
        store(alive, slotAt(slots, 4, row));
    });
}

inline void fillBlockInputs(const Word* cells, std::ptrdiff_t pitch, Word* slots) {
    for (int row = 0; row < kProgramRows; ++row) {
        for (int y = 0; y < 3; ++y) {
            const Row inputs = rowAt(cells + (row + y - 1) * pitch);
            store(inputs.west, slotAt(slots, 3 * y, row));
            store(inputs.centre, slotAt(slots, 3 * y + 1, row));
            store(inputs.east, slotAt(slots, 3 * y + 2, row));
        }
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
