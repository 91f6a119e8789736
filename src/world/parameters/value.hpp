// The values of parameters, and how they are written as text.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chromalife {

/// Names, choices, colours and places are text.
using Value = std::variant<bool, double, std::string>;
/// By the names of their parameters.
using Values = std::map<std::string, Value, std::less<>>;

/// What a parameter's value may be.
struct Domain {
    enum class Kind { Flag, Whole, Real, Choice, Name, Colour, Colours, Place };

    Kind kind = Kind::Flag;
    double least = 0;  ///< Of a number or a coordinate, or of how many colours there are.
    double most = 1;
    std::span<const std::string_view> choices;
    std::string_view topic;  ///< For a name: what `chromalife list` calls those that there are.
    std::string_view unset;  ///< A word that stands for no value, if there may be none.

    /// As in "... must be a number from 0 to 1".
    std::string describe() const;
    /// The value itself, or what it spells if it is text. Throws InputError if that is not in the domain.
    Value checked(const Value& value) const;
};

/// A count of generations, as 1000, 1,000, 1e9, 2.5e6 or 2^40. Nothing if it is not whole, or does not fit.
std::optional<std::uint64_t> countIn(std::string_view text);

/// The number that a float's shortest decimal spells: 0.8, and not 0.800000011920929.
double asDecimal(float number);

/// Domain::checked() reads it back exactly.
std::string toText(const Value& value);

/// The two numbers of "X,Y". What is not a number is NaN.
std::array<double, 2> coordinatesIn(std::string_view text);

/// Colours as 0xRRGGBB, to and from "#rrggbb,#rrggbb". There are none in a text that is not such a list.
std::string toText(std::span<const std::uint32_t> colours);
std::vector<std::uint32_t> coloursIn(std::string_view text);

}  // namespace chromalife
