#include "analysis/recognition.hpp"

namespace chromalife {

std::optional<Recognised> Recognition::advance(double seconds) {
    const std::optional<Identity>& identity = search_.advance(seconds);
    if (!identity) return std::nullopt;
    if (identity->period == 0) return Recognised{*identity, {.title = firstTitle_}};
    if (!naming_) naming_.emplace(search_.furthest(), *identity);
    const std::optional<Names>& names = naming_->advance(seconds);
    return names ? std::optional(Recognised{*identity, *names}) : std::nullopt;
}

}  // namespace chromalife
