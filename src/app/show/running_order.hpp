#pragma once

#include <cstdint>
#include <vector>

namespace chromalife::app {

/// Which cue plays when. A turn counts the cues that have played since the start, through every round.
class RunningOrder {
public:
    RunningOrder() = default;
    RunningOrder(std::size_t cues, bool shuffles, std::uint64_t seed) : cues_(cues), shuffles_(shuffles), seed_(seed) {}

    /// A shuffled round has every cue once, and never starts with the one that has just played.
    std::size_t cueAt(std::uint64_t turn) const { return round(roundOf(turn))[turn % cues_]; }
    std::uint64_t turnOf(std::size_t cue, std::uint64_t inRound) const;
    std::uint64_t roundOf(std::uint64_t turn) const { return turn / cues_; }
    /// For a cue that names none: another in each round.
    std::uint64_t seedAt(std::uint64_t turn) const;

private:
    std::vector<std::size_t> shuffled(std::uint64_t number) const;
    std::vector<std::size_t> round(std::uint64_t number) const;

    std::size_t cues_ = 1;  ///< At least one.
    bool shuffles_ = false;
    std::uint64_t seed_ = 1;
};

}  // namespace chromalife::app
