#pragma once

#include "app/session.hpp"

namespace chromalife::ui {

/// Copies into `kept` what one of the user's commands changed. So what only a flag or a scene set is never kept.
void keepChoices(app::Preferences& kept, const app::Preferences& before, const app::Preferences& after,
                 const app::Command& command);

}  // namespace chromalife::ui
