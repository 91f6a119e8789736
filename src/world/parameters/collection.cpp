#include "world/parameters/collection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

template <typename Item>
constexpr std::string_view kNoun = std::is_same_v<Item, render::Look> ? "look" : "palette";

}  // namespace

template <typename Item>
std::span<const Item> Catalogue<Item>::builtIn() {
    if constexpr (std::is_same_v<Item, render::Look>) {
        return render::builtInLooks();
    } else {
        return render::builtInPalettes();
    }
}

template <typename Item>
const Item* Catalogue<Item>::findSaved(std::string_view name) const {
    // Not by nameKey(), which would make one name of all those that have no Latin letter.
    for (const Item& item : saved_) {
        if (lowerCase(trimmed(item.name)) == lowerCase(trimmed(name))) return &item;
    }
    return nullptr;
}

template <typename Item>
const Item* Catalogue<Item>::find(std::string_view name) const {
    if (const Item* own = findSaved(name)) return own;
    for (const Item& item : builtIn()) {
        if (nameKey(item.name) == nameKey(name)) return &item;
    }
    return nullptr;
}

template <typename Item>
const Item& Catalogue<Item>::require(std::string_view name) const {
    if (const Item* item = find(name)) return *item;
    std::string names;
    for (const std::span<const Item> items : {builtIn(), std::span<const Item>(saved_)}) {
        for (const Item& item : items) names += (names.empty() ? "" : ", ") + item.name;
    }
    throw InputError(fmt::format("unknown {} {}; choose from {}", kNoun<Item>, inQuotes(name), names));
}

template <typename Item>
const Item& Catalogue<Item>::save(Item item) {
    item.name = std::string(trimmed(item.name));
    if (item.name.empty()) throw InputError(fmt::format("the {} needs a name", kNoun<Item>));
    if (item.name.size() > kLongestName) throw InputError(fmt::format("the name {} is too long", inQuotes(item.name)));
    if (find(item.name) != findSaved(item.name)) {
        throw InputError(fmt::format("a built-in {} has the name {}", kNoun<Item>, inQuotes(item.name)));
    }
    return restore(std::move(item));
}

template <typename Item>
const Item& Catalogue<Item>::restore(Item item) {
    item.description = fmt::format("A {} of your own: {}", kNoun<Item>, item.name);
    remove(item.name);
    const auto later = std::ranges::upper_bound(saved_, item.name, {}, &Item::name);
    return *saved_.insert(later, std::move(item));
}

template <typename Item>
void Catalogue<Item>::remove(std::string_view name) {
    if (const Item* item = findSaved(name)) saved_.erase(saved_.begin() + (item - saved_.data()));
}

template class Catalogue<render::Look>;
template class Catalogue<render::Palette>;

std::vector<std::uint32_t> editableStops(const render::Palette& palette) {
    constexpr int kWheelStops = 8;
    if (!palette.stops.empty()) return palette.stops;
    std::vector<std::uint32_t> stops(kWheelStops);
    for (int stop = 0; stop < kWheelStops; ++stop) stops[stop] = palette.swatch(static_cast<float>(stop) / kWheelStops);
    return stops;
}

}  // namespace chromalife
