#pragma once

#include <bit>
#include <vector>

#include "hashlife/stepping/pool.hpp"

namespace chromalife::hashlife {

/// The records of a pool that a collection keeps. They close ranks in their order, so each one's new Id is the number
/// of marks before it.
class Marks {
public:
    /// Only 0 is marked.
    explicit Marks(Id size) : words_(size / 64 + 1) { add(0); }

    bool has(Id id) const { return (words_[id / 64] >> id % 64 & 1U) != 0; }
    /// Whether it is new.
    bool add(Id id) {
        if (has(id)) return false;
        words_[id / 64] |= std::uint64_t{1} << id % 64;
        ++count_;
        return true;
    }
    Id count() const { return count_; }

    /// Comes after the last add(), and before any newId().
    void number() {
        before_.reserve(words_.size());
        Id total = 0;
        for (const std::uint64_t word : words_) {
            before_.push_back(total);
            total += std::popcount(word);
        }
    }
    Id newId(Id id) const {
        return before_[id / 64] + std::popcount(words_[id / 64] & ((std::uint64_t{1} << id % 64) - 1));
    }

    /// Calls visit(id) for each, in order, while it returns true.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                if (!visit(static_cast<Id>(word * 64 + std::countr_zero(bits)))) return;
            }
        }
    }

private:
    std::vector<std::uint64_t> words_;
    std::vector<Id> before_;
    Id count_ = 0;
};

}  // namespace chromalife::hashlife
