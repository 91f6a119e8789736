#include "formats/images/css_colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/text.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

/// The named colours of CSS, and the two system colours that Microsoft Office writes.
constexpr std::string_view kNamedColours =
    " aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc bisque#ffe4c4"
    " black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a burlywood#deb887"
    " cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e coral#ff7f50 cornflowerblue#6495ed cornsilk#fff8dc"
    " crimson#dc143c cyan#00ffff darkblue#00008b darkcyan#008b8b darkgoldenrod#b8860b darkgray#a9a9a9"
    " darkgreen#006400 darkgrey#a9a9a9 darkkhaki#bdb76b darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00"
    " darkorchid#9932cc darkred#8b0000 darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b"
    " darkslategray#2f4f4f darkslategrey#2f4f4f darkturquoise#00ced1 darkviolet#9400d3 deeppink#ff1493"
    " deepskyblue#00bfff dimgray#696969 dimgrey#696969 dodgerblue#1e90ff firebrick#b22222 floralwhite#fffaf0"
    " forestgreen#228b22 fuchsia#ff00ff gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520 gray#808080"
    " green#008000 greenyellow#adff2f grey#808080 honeydew#f0fff0 hotpink#ff69b4 indianred#cd5c5c indigo#4b0082"
    " ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00 lemonchiffon#fffacd"
    " lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2 lightgray#d3d3d3"
    " lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a lightseagreen#20b2aa"
    " lightskyblue#87cefa lightslategray#778899 lightslategrey#778899 lightsteelblue#b0c4de lightyellow#ffffe0"
    " lime#00ff00 limegreen#32cd32 linen#faf0e6 magenta#ff00ff maroon#800000 mediumaquamarine#66cdaa"
    " mediumblue#0000cd mediumorchid#ba55d3 mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee"
    " mediumspringgreen#00fa9a mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa"
    " mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 olivedrab#6b8e23"
    " orange#ffa500 orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee"
    " palevioletred#db7093 papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6"
    " purple#800080 rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513"
    " salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d silver#c0c0c0 skyblue#87ceeb"
    " slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa springgreen#00ff7f steelblue#4682b4 tan#d2b48c"
    " teal#008080 thistle#d8bfd8 tomato#ff6347 turquoise#40e0d0 violet#ee82ee wheat#f5deb3 white#ffffff"
    " whitesmoke#f5f5f5 window#ffffff windowtext#000000 yellow#ffff00 yellowgreen#9acd32";

std::optional<Pixel> fromHex(std::string_view digits) {
    const bool isShort = digits.size() == 3 || digits.size() == 4;
    if (!isShort && digits.size() != 6 && digits.size() != 8) return std::nullopt;
    const std::size_t width = isShort ? 1 : 2;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i < digits.size() / width; ++i) {
        const auto value = parseHex(digits.substr(i * width, width));
        if (!value) return std::nullopt;
        channels[i] = static_cast<std::uint8_t>(*value * (isShort ? 17 : 1));
    }
    return Pixel{channels[0], channels[1], channels[2], channels[3]};
}

std::uint8_t toByte(double share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

/// Three or four arguments, each divided by its `whole`, or by 100 if it is a percentage.
std::optional<std::array<double, 4>> parseArguments(std::string_view text, const std::array<double, 4>& wholes) {
    std::array<double, 4> shares{0, 0, 0, 1};
    std::size_t count = 0;
    for (takeWhile(text, "(, /"); count < shares.size() && !text.starts_with(')'); takeWhile(text, ", /")) {
        const auto number = parseDouble(takeWhile(text, "0123456789.+-"));
        if (!number) return std::nullopt;
        takePrefix(text, "deg");
        shares[count] = *number / (takePrefix(text, "%") ? 100 : wholes[count]);
        ++count;
    }
    if (count < 3 || text != ")") return std::nullopt;
    return shares;
}

Pixel fromHsl(const std::array<double, 4>& hsla) {
    const double lightness = std::clamp(hsla[2], 0.0, 1.0);
    const double swing = std::clamp(hsla[1], 0.0, 1.0) * std::min(lightness, 1 - lightness);
    const auto channel = [&](double peak) {
        const double distance = std::abs(std::remainder(hsla[0] - peak, 1.0));
        return toByte(lightness + swing * std::clamp(3 - 12 * distance, -1.0, 1.0));
    };
    return {channel(0), channel(1.0 / 3), channel(2.0 / 3), toByte(hsla[3])};
}

}  // namespace

std::optional<Pixel> parseCssColour(std::string_view text) {
    const std::string lower = lowerCase(trimmed(text));
    text = lower;
    if (takePrefix(text, "#")) return fromHex(text);
    if (takePrefix(text, "rgba") || takePrefix(text, "rgb")) {
        const auto rgba = parseArguments(text, {255, 255, 255, 1});
        if (!rgba) return std::nullopt;
        return Pixel{toByte((*rgba)[0]), toByte((*rgba)[1]), toByte((*rgba)[2]), toByte((*rgba)[3])};
    }
    if (takePrefix(text, "hsla") || takePrefix(text, "hsl")) {
        const auto hsla = parseArguments(text, {360, 100, 100, 1});
        return hsla ? std::optional(fromHsl(*hsla)) : std::nullopt;
    }
    for (const std::string_view word : {"transparent", "none", "inherit", "initial", "unset"}) {
        if (text == word) return Pixel{};
    }
    const std::size_t named = std::ranges::all_of(text, isLetter) ? kNamedColours.find(' ' + lower + '#') : kNone;
    if (named != kNone) return fromHex(kNamedColours.substr(named + lower.size() + 2, 6));
    return fromHex(text);  // Browsers do not insist on the '#' in bgcolor.
}

std::string_view backgroundIn(std::string_view style) {
    std::string_view background;
    for (; !style.empty(); takePrefix(style, ";")) {
        std::string_view declaration = takeUntil(style, ";");
        const std::string property = lowerCase(trimmed(takeUntil(declaration, ":")));
        if ((property == "background" || property == "background-color") && takePrefix(declaration, ":")) {
            background = trimmed(takeUntil(declaration, "!"));
        }
    }
    return background;
}

std::optional<Pixel> parseBackground(std::string_view value) {
    std::optional<Pixel> found;
    for (takeWhile(value, kWhiteSpace); !value.empty(); takeWhile(value, kWhiteSpace)) {
        const char* const start = value.data();
        takeUntil(value, " \t\r\n\f\v(");
        if (value.starts_with('(')) {
            takeUntil(value, ")");
            takePrefix(value, ")");
        }
        const auto colour = parseCssColour({start, value.data()});
        // "none" may stand for the image, beside a colour.
        if (colour && (!found || found->alpha == 0)) found = colour;
    }
    return found;
}

}  // namespace chromalife::formats
