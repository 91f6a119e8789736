// Turns a pointer to a member, of a Setup or of one of its parts, into a Parameter::Field. For the table alone.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife::fields {

// Each is in the order of its enumeration.
inline constexpr auto kShapes = std::to_array<std::string_view>({"square", "rounded", "dot"});
inline constexpr auto kAmbients = std::to_array<std::string_view>({"never", "until-touched", "always"});
inline constexpr auto kSoups = [] {
    std::array<std::string_view, kSoupShapes.size()> names;
    std::ranges::transform(kSoupShapes, names.begin(), &SoupShapeInfo::name);
    return names;
}();
inline constexpr std::string_view kNone = "none";
inline constexpr std::string_view kAuto = "auto";

/// How a member of this type is a Value: of() and from(). This one is for numbers.
template <typename Type>
struct As {
    static Value of(Type held) { return std::is_same_v<Type, float> ? asDecimal(held) : static_cast<double>(held); }
    static Type from(const Value& value, const Collection& /*saved*/) { return static_cast<Type>(get<double>(value)); }
};

template <>
struct As<bool> {
    static Value of(bool held) { return held; }
    static bool from(const Value& value, const Collection& /*saved*/) { return get<bool>(value); }
};

template <>
struct As<std::uint32_t> {
    static Value of(std::uint32_t colour) { return toText(std::span(&colour, 1)); }
    static std::uint32_t from(const Value& value, const Collection& /*saved*/) { return coloursIn(toText(value))[0]; }
};

template <>
struct As<std::vector<std::uint32_t>> {
    static Value of(const std::vector<std::uint32_t>& list) { return list.empty() ? std::string(kNone) : toText(list); }
    static auto from(const Value& value, const Collection& /*saved*/) { return coloursIn(toText(value)); }
};

/// A point of the plane is named by the cell whose middle it is.
template <>
struct As<glm::dvec2> {
    static Value of(glm::dvec2 point) { return fmt::format("{},{}", point.x - 0.5, point.y - 0.5); }
    static glm::dvec2 from(const Value& value, const Collection& /*saved*/) {
        const auto [x, y] = coordinatesIn(toText(value));
        return {x + 0.5, y + 0.5};
    }
};

template <typename Type>
struct As<std::optional<Type>> {
    static Value unset() { return std::string(std::is_same_v<Type, std::uint32_t> ? kNone : kAuto); }
    static Value of(const std::optional<Type>& held) { return held ? As<Type>::of(*held) : unset(); }
    static std::optional<Type> from(const Value& value, const Collection& saved) {
        return value == unset() ? std::nullopt : std::optional(As<Type>::from(value, saved));
    }
};

template <typename Enum, const auto& kNames>
struct AsChoice {
    static Value of(Enum held) { return std::string(kNames[static_cast<std::size_t>(held)]); }
    static Enum from(const Value& value, const Collection& /*saved*/) {
        return static_cast<Enum>(std::ranges::find(kNames, toText(value)) - kNames.begin());
    }
};
template <>
struct As<render::CellShape> : AsChoice<render::CellShape, kShapes> {};
template <>
struct As<Ambient> : AsChoice<Ambient, kAmbients> {};
template <>
struct As<SoupShape> : AsChoice<SoupShape, kSoups> {};

template <auto kCatalogue>
struct AsName {
    static Value of(const auto& item) { return item.name; }
    static auto from(const Value& value, const Collection& saved) { return (saved.*kCatalogue).require(toText(value)); }
};
template <>
struct As<render::Look> : AsName<&Collection::looks> {};
template <>
struct As<render::Palette> : AsName<&Collection::palettes> {};

/// A mode of the user's own must be compiled, which is for a ShaderFolder to do.
template <>
struct As<ColourMode> {
    static Value of(const ColourMode& mode) { return std::string(infoOf(mode.portable()).name); }
    static ColourMode from(const Value& value, const Collection& /*saved*/) {
        const std::optional<Mode> mode = modeNamed(toText(value));
        if (!mode) throw InputError(fmt::format("{} is not a built-in mode", inQuotes(toText(value))));
        return *mode;
    }
};

template <typename SomeSetup, typename Type, typename Part>
auto& memberOf(SomeSetup& setup, Type Part::*member) {
    auto& picture = setup.picture;
    const auto parts =
        std::tie(setup, setup.colour, setup.colour.numbers, picture, picture.camera, picture.look, picture.palette);
    return std::get<std::conditional_t<std::is_const_v<SomeSetup>, const Part&, Part&>>(parts).*member;
}

template <auto kMember>
using AsMember = As<std::remove_reference_t<decltype(memberOf(std::declval<Setup&>(), kMember))>>;

template <auto kMember>
inline constexpr Parameter::Field kField{
    [](const Setup& setup) { return AsMember<kMember>::of(memberOf(setup, kMember)); },
    [](Setup& setup, const Value& value, const Collection& saved) {
        memberOf(setup, kMember) = AsMember<kMember>::from(value, saved);
    }};

}  // namespace chromalife::fields
