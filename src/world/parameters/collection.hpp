#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/look.hpp"
#include "render/palette.hpp"

namespace chromalife {

/// The looks or the palettes: those that are built in, and those that the user has saved. Names ignore case.
template <typename Item>
class Catalogue {
public:
    static constexpr std::size_t kLongestName = 60;  ///< In bytes.

    static std::span<const Item> builtIn();
    /// In the order of their names.
    const std::vector<Item>& saved() const { return saved_; }

    const Item* findSaved(std::string_view name) const;
    const Item* find(std::string_view name) const;
    /// Throws InputError, which lists the names that there are.
    const Item& require(std::string_view name) const;

    /// Replaces any saved one of the same name. Throws InputError for a name that is empty, too long or built in.
    const Item& save(Item item);
    /// The same for one that was stored, whatever its name: a later release may have a built-in one of that name.
    const Item& restore(Item item);
    void remove(std::string_view name);

    friend bool operator==(const Catalogue&, const Catalogue&) = default;

private:
    std::vector<Item> saved_;
};

struct Collection {
    static constexpr int kFewestStops = 2;
    static constexpr int kMostStops = 16;

    Catalogue<render::Look> looks;
    Catalogue<render::Palette> palettes;

    friend bool operator==(const Collection&, const Collection&) = default;
};

/// The palette's own stops or, for the wheel that has none, some that come close to it.
std::vector<std::uint32_t> editableStops(const render::Palette& palette);

}  // namespace chromalife
