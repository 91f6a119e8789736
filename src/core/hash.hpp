// Every random choice is a hash of (seed, generation, x, y, purpose), never a stream, so that any engine can make it
// in any order. Scenes and links depend on these exact values: they must never change. shaders/common/hash.glsl is
// the GPU's copy.
#pragma once

#include <array>
#include <cstdint>

#include "core/geometry.hpp"

namespace chromalife {

/// A bijection on 32 bits with Chris Wellons's "lowbias32" constants.
constexpr std::uint32_t mixBits(std::uint32_t bits) {
    bits = (bits ^ bits >> 16U) * 0x7feb352dU;
    bits = (bits ^ bits >> 15U) * 0x846ca68bU;
    return bits ^ bits >> 16U;
}

/// The occasions on which choices are made. Each has its own keys.
enum class Occasion : std::uint32_t {
    Soup = 1,
    Paint = 2,
    Step = 3,
    Roll = 4,
    Checksum = 5,
    Brush = 6,
    Show = 7,
    Sparks = 8
};

/// What all cells share on one occasion.
struct HashKey {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
};

/// `serial` tells occasions of one kind apart: the generation of a step, or the repaint count of a paint.
constexpr HashKey hashKey(std::uint64_t seed, Occasion occasion, std::uint64_t serial = 0) {
    HashKey key{0x243f6a88U, 0x85a308d3U};
    for (const std::uint64_t word : {seed, seed >> 32U, std::uint64_t(occasion), serial, serial >> 32U}) {
        key.first = mixBits(key.first ^ static_cast<std::uint32_t>(word)) + key.second;
        key.second = mixBits(key.second + key.first);
    }
    return key;
}

constexpr std::uint32_t cellHash(HashKey key, Point cell) {
    const std::uint32_t row = mixBits(static_cast<std::uint32_t>(cell.y) + key.first);
    return mixBits(mixBits(row + static_cast<std::uint32_t>(cell.x)) ^ key.second ^ row);
}

/// For the high and the low half of a checksum.
inline constexpr std::array kChecksumKeys{hashKey(0, Occasion::Checksum, 0), hashKey(0, Occasion::Checksum, 1)};

/// What a cell adds to a checksum.
constexpr std::uint32_t checksumTerm(HashKey key, Point cell, std::uint32_t state) {
    return state == 1 ? cellHash(key, cell) : mixBits(cellHash(key, cell) + state);
}

/// The separate choices that one cell may need in one generation.
enum class Purpose : std::uint32_t { Mutation = 1, Colour = 2, Source = 3, Hue = 4, Tone = 5, Chroma = 6, State = 7 };

constexpr std::uint32_t draw(std::uint32_t hash, Purpose purpose) {
    return mixBits(hash + static_cast<std::uint32_t>(purpose) * 0x9e3779b9U);
}

/// A number from 0 to count - 1, for a count of at most 256.
constexpr std::uint32_t below(std::uint32_t bits, std::uint32_t count) {
    return (bits >> 8U) * count >> 24U;
}

/// A probability as a 31-bit threshold, so that both 0 and 1 are exact.
constexpr std::uint32_t chanceThreshold(double probability) {
    return static_cast<std::uint32_t>(probability * 2147483648.0);
}

constexpr bool happens(std::uint32_t bits, std::uint32_t threshold) {
    return bits >> 1U < threshold;
}

}  // namespace chromalife
