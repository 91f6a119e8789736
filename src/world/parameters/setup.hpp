#pragma once

#include <optional>

#include "core/colour_settings.hpp"
#include "core/soup.hpp"
#include "render/renderer.hpp"
#include "world/time/pace.hpp"

namespace chromalife {

/// When a soup that has become dull gives way to a new one. A world that the user drew or imported never does.
enum class Ambient { Never, UntilTouched, Always };

/// All that parameters turn, as plain values that start at their defaults.
struct Setup {
    ColourSettings colour;
    render::Picture picture;
    std::optional<double> density;  ///< Of a new soup. Unset for the one that suits the rule.
    std::optional<SoupShape> soup;  ///< The same. Unset for one that is rolled.
    double intervalMs = kDefaultIntervalMs;
    Ambient ambient = Ambient::UntilTouched;
    bool tour = false;
    bool calm = false;
    bool follow = false;
    bool drift = false;

    /// GCC 12 wrongly warns of `colour` in Setup{.picture = picture}.
    static Setup showing(const render::Picture& picture) {
        Setup setup;
        setup.picture = picture;
        return setup;
    }
};

}  // namespace chromalife
