// Numbers as the overlay shows them, and as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chromalife::ui {

/// Three figures and a suffix: "950", "1.73 M", "2.50e+24".
std::string abbreviated(double number);
/// "30 / s", "2^20 / s", "2 s each" or "flat out".
std::string speedInWords(double intervalMs);
/// A share of 1 as "45%".
std::string percent(double share);

/// The whole of the text as a finite number. A decimal comma is accepted.
std::optional<double> typedNumber(std::string_view text);

/// A name as a label.
std::string capitalised(std::string name);

}  // namespace chromalife::ui
