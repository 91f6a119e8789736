#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife {

/// Numbers distinct keys from 1, as they first come. It is an open-addressed table, because std::unordered_map takes
/// seconds over the millions of nodes that a tree may have.
class Numbering {
public:
    struct Entry {
        std::uint32_t number;
        bool isNew;
    };

    /// A key is compared by its bytes, and all must have as many.
    template <typename Word, std::size_t Extent>
    Entry add(std::span<Word, Extent> key) {
        return add({reinterpret_cast<const char*>(key.data()), key.size_bytes()});
    }

private:
    Entry add(std::string_view key);
    std::string_view keyOf(std::uint32_t number, std::size_t keyBytes) const;
    /// The slot that has this key's number, or else the free one in which it belongs.
    std::uint32_t& slotOf(std::string_view key);

    std::string keys_;                  ///< End to end, in the order of their numbers.
    std::vector<std::uint32_t> slots_;  ///< A power of two of them, of which at least half are free, and hold 0.
    std::uint32_t count_ = 0;
};

}  // namespace chromalife
