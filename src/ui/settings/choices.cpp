#include "ui/settings/choices.hpp"

namespace chromalife::ui {

void keepChoices(app::Preferences& kept, const app::Preferences& before, const app::Preferences& after,
                 const app::Command& command) {
    const auto keep = [&](auto member) {
        if (before.*member != after.*member) kept.*member = after.*member;
    };
    keep(&app::Preferences::look);
    keep(&app::Preferences::palette);
    keep(&app::Preferences::gridLines);
    keep(&app::Preferences::soupCellSize);
    keep(&app::Preferences::soupDensity);
    keep(&app::Preferences::intervalMs);
    keep(&app::Preferences::ambient);
    keep(&app::Preferences::calm);
    keep(&app::Preferences::tour);

    // A pin that a flag made follows the user's choices too, but only for this run.
    const bool pins = std::holds_alternative<app::command::SetPinned>(command);
    const auto keepPin = [&](auto member) {
        const bool usersPin = pins || (kept.pinned.*member).has_value();
        if (usersPin && before.pinned.*member != after.pinned.*member) kept.pinned.*member = after.pinned.*member;
    };
    keepPin(&ColourChoices::mode);
    keepPin(&ColourChoices::persistence);
    keepPin(&ColourChoices::mutation);
    keepPin(&ColourChoices::spectrum);
    keepPin(&ColourChoices::numbers);
}

}  // namespace chromalife::ui
