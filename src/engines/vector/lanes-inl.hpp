// Vectors of 32-bit lanes, and the random choices of core/hash.hpp for all the lanes at once.
namespace chromalife::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint32_t> kUnsigned;
constexpr hn::ScalableTag<std::int32_t> kSigned;
constexpr hn::ScalableTag<float> kFloats;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kSigned));
static_assert(kLineWords % kLanes == 0 && kBatch % kLanes == 0);

/// Signed, since that is what SIMD instructions compare, convert and index with.
using Ints = hn::Vec<decltype(kSigned)>;
using Mask = hn::Mask<decltype(kSigned)>;

HWY_INLINE Ints all(std::uint32_t value) {
    return Set(kSigned, static_cast<std::int32_t>(value));
}

template <typename Lane>
HWY_INLINE Ints load(const Lane* from) {
    return BitCast(kSigned, LoadU(hn::ScalableTag<Lane>(), from));
}

template <typename Lane>
HWY_INLINE void store(Ints lanes, Lane* to) {
    const hn::ScalableTag<Lane> tag;
    StoreU(BitCast(tag, lanes), tag, to);
}

template <typename Lane>
HWY_INLINE Ints gather(const Lane* from, Ints indices) {
    return BitCast(kSigned, GatherIndex(hn::ScalableTag<Lane>(), from, indices));
}

/// These three treat lanes as unsigned, so that zeros are shifted in and overflow wraps.
template <int kBits>
HWY_INLINE Ints down(Ints lanes) {
    return BitCast(kSigned, hn::ShiftRight<kBits>(BitCast(kUnsigned, lanes)));
}

HWY_INLINE Ints plus(Ints a, Ints b) {
    return BitCast(kSigned, BitCast(kUnsigned, a) + BitCast(kUnsigned, b));
}

HWY_INLINE Ints times(Ints a, Ints b) {
    return BitCast(kSigned, BitCast(kUnsigned, a) * BitCast(kUnsigned, b));
}

/// floor(a * 2^kBits / b), for a and b below 2^24 and an answer below 2^20. SIMD has no division of whole numbers. That
/// of floats is out by one at the most, which the remainder shows.
template <int kBits = 0>
HWY_INLINE Ints quotient(Ints a, Ints b) {
    const Ints guess = ConvertTo(kSigned, ConvertTo(kFloats, a) * Set(kFloats, 1 << kBits) / ConvertTo(kFloats, b));
    const Ints remainder = plus(hn::ShiftLeft<kBits>(a), times(guess, Neg(b)));
    return guess + BroadcastSignBit(remainder) - BroadcastSignBit(b - all(1) - remainder);
}

/// A bit for each lane, the first lowest.
HWY_INLINE Word bitsOf(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    StoreMaskBits(kSigned, mask, bytes.data());
    return bytes[0] | Word{bytes[1]} << 8U;
}

/// The lanes in which `mask` is true, moved to the front. Highway 1.0's Compress copies a table on every call, unless
/// the processor has an instruction for it.
HWY_INLINE Ints packed(Ints lanes, Mask mask) {
#if HWY_TARGET == HWY_AVX3
    return Compress(lanes, mask);
#else
    static constexpr auto kOrders = [] {
        std::array<std::array<std::int32_t, kLanes>, 1U << kLanes> orders{};
        for (unsigned bits = 0; bits < orders.size(); ++bits) {
            for (unsigned left = bits, place = 0; left != 0; left &= left - 1)
                orders[bits][place++] = std::countr_zero(left);
        }
        return orders;
    }();
    return TableLookupLanes(lanes, SetTableIndices(kSigned, kOrders[bitsOf(mask)].data()));
#endif
}

HWY_INLINE Ints mixed(Ints bits) {
    bits = times(bits ^ down<16>(bits), all(0x7feb352dU));
    bits = times(bits ^ down<15>(bits), all(0x846ca68bU));
    return bits ^ down<16>(bits);
}

HWY_INLINE Ints hashOf(HashKey key, Ints x, Ints y) {
    const Ints row = mixed(plus(y, all(key.first)));
    return mixed(mixed(plus(row, x)) ^ all(key.second) ^ row);
}

HWY_INLINE Ints drawn(Ints hash, Purpose purpose) {
    return mixed(plus(hash, all(static_cast<std::uint32_t>(purpose) * 0x9e3779b9U)));
}

HWY_INLINE Ints drawnBelow(Ints hash, Purpose purpose, Ints count) {
    return down<24>(times(down<8>(drawn(hash, purpose)), count));
}

HWY_INLINE Mask happening(Ints bits, std::uint32_t threshold) {
    // A threshold may be 2^31, which is no signed number.
    return plus(down<1>(bits), all(0 - threshold)) < all(0);
}

inline void sow(HashKey key, std::uint32_t threshold, Point first, Word* words, int count) {
    const Ints y = all(first.y);
    Ints x = Iota(kSigned, first.x);
    for (int index = 0; index < count; ++index) {
        Word word = 0;
        for (int bit = 0; bit < kWordBits; bit += kLanes, x = x + all(kLanes)) {
            word |= bitsOf(happening(hashOf(key, x, y), threshold)) << bit;
        }
        words[index] = word;
    }
}

}  // namespace chromalife::simd::HWY_NAMESPACE
