#include "core/numbering.hpp"

#include <algorithm>
#include <functional>

namespace chromalife {

Numbering::Entry Numbering::add(std::string_view key) {
    constexpr std::size_t kFewestSlots = 64;
    if (count_ >= slots_.size() / 2) {
        slots_.assign(std::max(2 * slots_.size(), kFewestSlots), 0);
        for (std::uint32_t number = 1; number <= count_; ++number) slotOf(keyOf(number, key.size())) = number;
    }
    std::uint32_t& slot = slotOf(key);
    if (slot != 0) return {slot, false};
    keys_ += key;
    slot = ++count_;
    return {slot, true};
}

std::string_view Numbering::keyOf(std::uint32_t number, std::size_t keyBytes) const {
    return std::string_view(keys_).substr((number - 1) * keyBytes, keyBytes);
}

std::uint32_t& Numbering::slotOf(std::string_view key) {
    for (std::size_t index = std::hash<std::string_view>{}(key);; ++index) {
        std::uint32_t& slot = slots_[index & (slots_.size() - 1)];
        if (slot == 0 || keyOf(slot, key.size()) == key) return slot;
    }
}

}  // namespace chromalife
