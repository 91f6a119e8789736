#pragma once

#include "ui/dialogs/dialog.hpp"

namespace chromalife::ui {

/// Shows a link that has just been copied.
class ShareDialog : public Dialog {
public:
    explicit ShareDialog(std::string link) : link_(std::move(link)) {}
    bool draw(Host& host) override;

private:
    std::string link_;
};

}  // namespace chromalife::ui
