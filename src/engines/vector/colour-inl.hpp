// Colours a generation of a tile. Few cells need a new colour, some 3% in a soup of Life, so they are listed first and
// then take a lane each: no lane is spent on a cell that is dead or keeps its colour.
namespace chromalife::simd::HWY_NAMESPACE {

constexpr int kColouredWidthBits = std::countr_zero(unsigned{kColouredWidth});
/// Cells are listed so many rows at a time, so that those of a batch lie close together.
constexpr int kListedRows = 32;

/// The number of the one bit that is set in each lane, which is its exponent as a float.
HWY_INLINE Ints numberOfBit(Ints bit) {
    return (down<23>(BitCast(kSigned, ConvertTo(kFloats, bit))) & all(0xff)) - all(127);
}

HWY_INLINE Ints withoutLowestBit(Ints bits) {
    return bits & plus(bits, all(~0U));
}

/// Lists the cells of some rows that need a colour, and returns the list's new end. A branch on each bit could not be
/// predicted, so the words that are not 0 are packed together, and then give up a bit each until none is left.
inline std::int32_t* listCells(const ColourJob& job, const Word* columns, int top, int bottom, std::int32_t* list) {
    std::array<std::int32_t, (kListedRows + 1) * kColouredWords> words;
    std::array<std::int32_t, words.size()> starts;
    std::size_t kept = 0;
    const auto keep = [&](Ints word, Ints start) HWY_ATTR {
        const auto some = word != all(0);
        store(packed(word, some), &words[kept]);
        store(packed(start, some), &starts[kept]);
        kept += CountTrue(kSigned, some);
    };

    const Ints keepers = all(job.inheritance.persists ? ~0U : 0);
    const Word* const cells = job.cells;
    const Word* const next = job.next;
    Ints start = hn::ShiftLeft<5>(Iota(kSigned, top * kColouredWords));
    for (int at = top * kColouredWords; at < bottom * kColouredWords; at += kLanes) {
        keep(AndNot(load(cells + at) & keepers, load(next + at) & load(columns + unsigned(at) % kColouredWords)),
             start);
        start = start + all(kLanes * kWordBits);
    }
    while (kept > 0) {
        const std::size_t count = std::exchange(kept, 0);
        store(all(0), &words[count]);
        for (std::size_t at = 0; at < count; at += kLanes) {
            const Ints word = load(&words[at]);
            const Ints rest = withoutLowestBit(word);
            start = load(&starts[at]);
            store(plus(start, numberOfBit(word ^ rest)), list + at);
            keep(rest, start);
        }
        list += count;
    }
    return list;
}

/// Three bits: the cells at these indices, and the two after each.
HWY_INLINE Ints threeCellsAt(const Word* cells, Ints indices) {
    return BitCast(kSigned, GatherOffset(kUnsigned, cells, down<3>(indices)) >> BitCast(kUnsigned, indices & all(7))) &
           all(7);
}

inline void findHashes(const ColourJob& job, const std::int32_t* indices, Batch& batch) {
    for (int cell = 0; cell < kBatch; cell += kLanes) {
        const Ints index = load(indices + cell);
        const Ints x = gather(job.worldX, index & all(kColouredWidth - 1));
        const Ints y = gather(job.worldY, down<kColouredWidthBits>(index));
        batch.hash.set(cell, hashOf(job.inheritance.key, x, y));
    }
}

inline void findSources(const ColourJob& job, const std::int32_t* indices, Batch& batch) {
    // Bit 4 * y + x stands for the cell at (x, y) from the block's corner.
    std::uint32_t neighbourhood = 0;
    for (unsigned place = 0; place < 9; ++place) {
        neighbourhood |= (job.inheritance.neighbourhood >> (8 - place) & 1U) << (place + place / 3);
    }
    const Ints toCorner = all(kColouredWidth + 1);
    Column waiting;
    for (int cell = 0; cell < kBatch; cell += kLanes) {
        const Ints corner = load(indices + cell) - toCorner;
        const Ints block = threeCellsAt(job.cells, corner) |
                           hn::ShiftLeft<4>(threeCellsAt(job.cells + kColouredWords, corner)) |
                           hn::ShiftLeft<8>(threeCellsAt(job.cells + 2 * kColouredWords, corner));
        waiting.set(cell, block & all(neighbourhood));
    }

    batch.count.fill(0);
    batch.most = 0;
    for (bool more = true; more; ++batch.most) {
        Ints left = all(0);
        for (int cell = 0; cell < kBatch; cell += kLanes) {
            const Ints block = waiting[cell];
            const auto found = block > all(0);
            const Ints rest = withoutLowestBit(block);
            const Ints bit = IfThenElseZero(found, numberOfBit(block ^ rest));
            const Ints offset = hn::ShiftLeft<kColouredWidthBits>(down<2>(bit)) + (bit & all(3));
            const Ints colour = gather(job.colours, load(indices + cell) - toCorner + offset);
            batch.sources[batch.most].set(cell, IfThenElseZero(found, colour));
            batch.count.set(cell, batch.count[cell] - VecFromMask(kSigned, found));
            waiting.set(cell, rest);
            left = left | rest;
        }
        more = !AllTrue(kSigned, left == all(0));
    }
}

inline void inherit(const ColourJob& job, const std::int32_t* indices, Batch& batch) {
    const Inheritance& inheritance = job.inheritance;
    findHashes(job, indices, batch);
    findSources(job, indices, batch);
    const Mode mode = inheritance.mode;
    (mode == Mode::Majority ? majority : mode == Mode::BlendWheel ? blendWheel : blendSpectrum)(batch);
    if (inheritance.mutationThreshold == 0) return;
    for (int cell = 0; cell < kBatch; cell += kLanes) {
        const Ints hash = batch.hash[cell];
        const auto mutates = happening(drawn(hash, Purpose::Mutation), inheritance.mutationThreshold);
        if (AllFalse(kSigned, mutates)) continue;
        batch.result.set(cell, IfThenElse(mutates, vivid(drawn(hash, Purpose::Colour)), batch.result[cell]));
    }
}

inline void colourBatch(const ColourJob& job, const std::int32_t* indices, Batch& batch) {
    const Inheritance& inheritance = job.inheritance;
    if (inheritance.mode == Mode::Generation) {
        batch.result.fill(inheritance.colour);
    } else if (inheritance.mode == Mode::Random) {
        findHashes(job, indices, batch);
        for (int cell = 0; cell < kBatch; cell += kLanes) {
            batch.result.set(cell, vivid(drawn(batch.hash[cell], Purpose::Colour)));
        }
    } else if (inheritance.mode == Mode::Age) {
        for (int cell = 0; cell < kBatch; cell += kLanes) {
            const Ints index = load(indices + cell);
            const auto survives = TestBit(threeCellsAt(job.cells, index), all(1));
            const Ints older = aged(inheritance, gather(job.colours, index));
            batch.result.set(cell, IfThenElse(survives, older, all(inheritance.colour)));
        }
    } else {
        inherit(job, indices, batch);
    }
}

inline void colour(const ColourJob& job) {
    std::array<Word, kColouredWords> columns;
    for (int word = 0; word < kColouredWords; ++word)
        columns[word] = cellsBetween(job.area.left, job.area.right(), word);
    std::int32_t* end = job.indices;
    for (int top = job.area.top; top < job.area.bottom(); top += kListedRows) {
        end = listCells(job, columns.data(), top, std::min(top + kListedRows, job.area.bottom()), end);
    }
    const auto count = static_cast<int>(end - job.indices);
    if (count == 0) return;
    std::fill_n(job.indices + count, kBatch, job.indices[0]);
    // A survivor that changes colour is a source too, so its new colour must wait for the others. A newborn is not.
    const bool waits = !job.inheritance.persists;
    const auto write = [&](int first, int last) {
        for (int cell = first; cell < last; ++cell) job.colours[job.indices[cell]] = job.results[cell];
    };
    Batch batch;
    for (int first = 0; first < count; first += kBatch) {
        colourBatch(job, job.indices + first, batch);
        std::uint32_t* results = job.results + first;
        for (int cell = 0; cell < kBatch; cell += kLanes) store(batch.result[cell], results + cell);
        if (!waits) write(first, first + kBatch);
    }
    if (waits) write(0, count);
}

}  // namespace chromalife::simd::HWY_NAMESPACE
