#pragma once

#include "ui/dialogs/dialog.hpp"

namespace chromalife::ui {

/// The keys and the mouse.
class HelpDialog : public Dialog {
public:
    bool draw(Host& host) override;
};

}  // namespace chromalife::ui
