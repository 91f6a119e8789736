#pragma once

#include <array>

#include "core/cell_map.hpp"
#include "core/laws.hpp"
#include "gl/device.hpp"

namespace chromalife::gpu {

/// The usual GPU Life, which `bench` measures the engine against: a thread and nine fetches for each cell, on a torus
/// that fits one texture. It shares the colour modes' files, so in colour it does the same work and gives the same
/// result.
class Baseline {
public:
    /// Only the plain B/S rules.
    static bool runs(const Rule& rule);

    /// `start` has colours if the mode stores them.
    Baseline(gl::Device& device, Size size, const Laws& laws, const CellMap& start);

    void step(std::uint64_t generations);
    CellMap read() const;

private:
    gl::Device& device_;
    Laws laws_;
    std::uint64_t generation_ = 0;
    std::array<gl::Texture, 2> cells_;
};

}  // namespace chromalife::gpu
