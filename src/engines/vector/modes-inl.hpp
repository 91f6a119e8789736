// The colour modes of docs/colour.md, with a cell in each lane. A lane's colour is as Colour::packed().
//
// Each mode is a few short loops over a batch, not one long one. A cell's arithmetic is a single chain, in which every
// step waits for the last, and the processor can overlap the chains of several vectors only if they lie close together.
namespace chromalife::simd::HWY_NAMESPACE {

/// A number for each cell of a batch.
struct alignas(64) Column {
    std::array<std::int32_t, kBatch> values;

    HWY_INLINE Ints operator[](int cell) const { return load(&values[cell]); }
    HWY_INLINE void set(int cell, Ints lanes) { store(lanes, &values[cell]); }
    HWY_INLINE void fill(std::uint32_t value) {
        HWY_UNROLL(8)
        for (int cell = 0; cell < kBatch; cell += kLanes) set(cell, all(value));
    }
};

struct Batch {
    Column hash;
    Column count;  ///< Of sources. It is never 0, since empty space stays empty.
    /// Their colours in reading order, and then 0. Only the first `most` are set.
    std::array<Column, 9> sources;
    int most;
    Column result;
};

HWY_INLINE Ints hueOf(Ints colour) {
    return colour & all(kHueTurn - 1);
}

HWY_INLINE Ints vivid(Ints bits) {
    const Ints tone = down<16>(times(down<16>(bits), all(kVividTones)));
    return hueOf(bits) | (hn::ShiftLeft<16>(tone) + all(Colour{0, kDarkestVividTone, kFullChroma}.packed()));
}

/// A colour that is not on the ramp counts as its start.
HWY_INLINE Ints aged(const Inheritance& inheritance, Ints previous) {
    const Ints newborn = all(inheritance.colour);
    const Ints step = all(inheritance.ageStep);
    const auto atAge = [&](Ints age) HWY_ATTR {
        return hueOf(newborn + times(Min(age, all(inheritance.ageSteps)), step)) | AndNot(all(kHueTurn - 1), newborn);
    };
    const Ints age = quotient(hueOf(hueOf(previous) - hueOf(newborn)), step);
    return atAge(IfThenElseZero(previous == atAge(age), age) + all(1));
}

inline void majority(Batch& batch) {
    for (int cell = 0; cell < kBatch; cell += kLanes) {
        const Ints count = batch.count[cell];
        std::array<Ints, 9> votes;
        Ints mostVotes = all(0);
        for (int source = 0; source < batch.most; ++source) {
            // Nothing matches a source that is not there but the others that are not, and those have no vote.
            Ints against = all(0);
            for (int voter = 0; voter < batch.most; ++voter) {
                const auto agrees = batch.sources[voter][cell] == batch.sources[source][cell];
                against = against + VecFromMask(kSigned, And(agrees, all(voter) < count));
            }
            votes[source] = IfThenElseZero(all(source) < count, Neg(against));
            mostVotes = Max(mostVotes, votes[source]);
        }
        Ints leaders = all(0);
        for (int source = 0; source < batch.most; ++source) {
            leaders = leaders - VecFromMask(kSigned, votes[source] == mostVotes);
        }
        // Counts down through the leaders. The last source to see 0 is the one that was drawn.
        Ints ahead = drawnBelow(batch.hash[cell], Purpose::Source, leaders);
        Ints winner = all(0);
        for (int source = 0; source < batch.most; ++source) {
            winner = IfThenElse(ahead == all(0), batch.sources[source][cell], winner);
            ahead = ahead + VecFromMask(kSigned, votes[source] == mostVotes);
        }
        batch.result.set(cell, winner);
    }
}

/// Adds to each result the mean of one field of its sources, rounded up with a probability equal to the fraction.
template <int kShift, std::uint32_t kMask>
void addFairMean(Batch& batch, Purpose purpose) {
    for (int cell = 0; cell < kBatch; cell += kLanes) {
        const Ints count = batch.count[cell];
        const auto fieldOf = [&](int source)
                                 HWY_ATTR { return down<kShift>(batch.sources[source][cell]) & all(kMask); };
        Ints mean = fieldOf(0);
        Ints sum = mean;
        for (int source = 1; source < batch.most; ++source) sum = sum + fieldOf(source);
        // Sources nearly always agree in chroma.
        if (!AllTrue(kSigned, sum == times(mean, count))) {
            mean = quotient(sum + drawnBelow(batch.hash[cell], purpose, count), count);
        }
        batch.result.set(cell, batch.result[cell] | hn::ShiftLeft<kShift>(mean));
    }
}

inline void meanToneAndChroma(Batch& batch) {
    batch.result.fill(0);
    addFairMean<16, 0xff>(batch, Purpose::Tone);
    addFairMean<24, 0xff>(batch, Purpose::Chroma);
}

inline void blendSpectrum(Batch& batch) {
    meanToneAndChroma(batch);
    addFairMean<0, 0xffff>(batch, Purpose::Hue);
}

/// The length of a hue's vector.
constexpr int kUnit = 32768;

/// Turns both halves of each number from an angle into kUnit times its sine, which always fits 16 signed bits.
inline void takeSines(Column& angles) {
    const hn::ScalableTag<std::uint16_t> halves;
    const hn::RebindToSigned<decltype(halves)> signedHalves;
    const auto each = [&](int value) HWY_ATTR { return Set(halves, static_cast<std::uint16_t>(value)); };
    auto* values = reinterpret_cast<std::uint16_t*>(angles.values.data());
    for (std::size_t at = 0; at < 2 * std::size_t{kBatch}; at += Lanes(halves)) {
        const auto angle = LoadU(halves, values + at);
        const auto negative = BitCast(halves, BroadcastSignBit(BitCast(signedHalves, angle)));
        const auto t = BitCast(halves, Abs(BitCast(signedHalves, angle + angle)));
        // MulHigh divides by 65536 and the polynomial by kUnit, so one factor is doubled. At a quarter turn that
        // saturates, and the sine still comes out right.
        const auto twiceT = SaturatedAdd(t, t);
        const auto square = MulHigh(twiceT, t);
        auto factor = each(2602) - MulHigh(each(2 * 142), square);
        factor = each(21165) - MulHigh(factor + factor, square);
        factor = each(51472) - MulHigh(factor + factor, square);
        StoreU((MulHigh(factor, twiceT) ^ negative) - negative, halves, values + at);
    }
}

/// The angle of (x, y), by an arctangent over the first eighth of a turn.
HWY_INLINE Ints direction(Ints x, Ints y) {
    const Ints one = all(8192);
    const Ints slope = quotient<13>(Min(Abs(x), Abs(y)), Max(Max(Abs(x), Abs(y)), all(1)));
    const Ints bulge = down<13>(times(one - slope, all(2552) + down<13>(times(all(691), slope))));
    Ints angle = down<13>(times(slope, one + bulge));
    angle = IfThenElse(Abs(y) > Abs(x), all(kHueTurn / 4) - angle, angle);
    angle = IfThenElse(x < all(0), all(kHueTurn / 2) - angle, angle);
    return IfThenElse(y < all(0), Neg(angle), angle);
}

inline void blendWheel(Batch& batch) {
    meanToneAndChroma(batch);

    // Angles are measured from a random source. It changes places with the first, whose vector is then known.
    Column& pivots = batch.sources[0];
    for (int cell = 0; cell < kBatch; cell += kLanes) {
        const Ints chosen = drawnBelow(batch.hash[cell], Purpose::Source, batch.count[cell]);
        const Ints first = pivots[cell];
        Ints pivot = first;
        for (int source = 1; source < batch.most; ++source) {
            Column& other = batch.sources[source];
            pivot = IfThenElse(chosen == all(source), other[cell], pivot);
            other.set(cell, IfThenElse(chosen == all(source), first, other[cell]));
        }
        pivots.set(cell, pivot);
    }

    Column xs;
    Column ys;
    xs.fill(kUnit - 1);  // The polynomial's cosine of 0.
    ys.fill(0);
    for (int source = 1; source < batch.most; ++source) {
        // The sine in the low half, and the cosine in the high one. Both are 0 for a source that is not there.
        Column vectors;
        for (int cell = 0; cell < kBatch; cell += kLanes) {
            const Ints angle = hueOf(hueOf(batch.sources[source][cell]) - hueOf(pivots[cell]));
            const Ints both = angle | hn::ShiftLeft<16>(angle + all(kHueTurn / 4));
            vectors.set(cell, IfThenElseZero(all(source) < batch.count[cell], both));
        }
        takeSines(vectors);
        for (int cell = 0; cell < kBatch; cell += kLanes) {
            xs.set(cell, xs[cell] + hn::ShiftRight<16>(vectors[cell]));
            ys.set(cell, ys[cell] + hn::ShiftRight<16>(hn::ShiftLeft<16>(vectors[cell])));
        }
    }

    for (int cell = 0; cell < kBatch; cell += kLanes) {
        const Ints hue = hueOf(hueOf(pivots[cell]) + direction(xs[cell], ys[cell]));
        const auto cancel = Max(Abs(xs[cell]), Abs(ys[cell])) < all(kUnit / 32);
        batch.result.set(cell, IfThenElse(cancel, pivots[cell], batch.result[cell] | hue));
    }
}

}  // namespace chromalife::simd::HWY_NAMESPACE
