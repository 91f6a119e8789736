#include "ui/widgets/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <locale>
#include <sstream>

#include "core/text.hpp"

namespace chromalife::ui {

std::string abbreviated(double number) {
    constexpr auto kSuffixes = std::to_array<std::string_view>({"", " k", " M", " G", " T", " P", " E"});
    if (number >= 999.5e18) return fmt::format("{:.2e}", number);
    std::size_t suffix = 0;
    for (; number >= 999.5 && suffix + 1 < kSuffixes.size(); ++suffix) number /= 1000;
    return fmt::format("{:.3g}{}", number, kSuffixes[suffix]);
}

std::string speedInWords(double intervalMs) {
    if (intervalMs <= 0) return "flat out";
    if (intervalMs > 1000) return fmt::format("{:.4g} s each", intervalMs / 1000);
    const double power = std::log2(1000 / intervalMs);
    if (power >= 14 && std::abs(power - std::round(power)) < 1e-9) return fmt::format("2^{:.0f} / s", power);
    return abbreviated(1000 / intervalMs) + " / s";
}

std::string percent(double share) {
    const bool tiny = share > 0 && share < 0.095;
    return tiny ? fmt::format("{:.2g}%", 100 * share) : fmt::format("{:.0f}%", 100 * share);
}

std::optional<double> typedNumber(std::string_view text) {
    std::string digits(trimmed(text));
    // "1,000" is more likely a thousand than a one, so it is taken as neither.
    const std::size_t comma = digits.find(',');
    if (comma != std::string::npos && comma + 4 != digits.size()) digits[comma] = '.';
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string capitalised(std::string name) {
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
    return name;
}

}  // namespace chromalife::ui
