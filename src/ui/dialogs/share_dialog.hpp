#pragma once

#include <functional>

#include "ui/dialogs/dialog.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// Shows a link that has just been copied, and asks where the web page is that it should lead to.
class ShareDialog : public Dialog {
public:
    /// `page` may be empty. `keepPage` is told when the user gives another.
    ShareDialog(std::string link, std::string page, std::function<void(const std::string&)> keepPage)
        : link_(std::move(link)), page_(std::move(page)), keepPage_(std::move(keepPage)) {}

    /// What is to be on the clipboard.
    std::string text() const;
    bool draw(Host& host) override;

private:
    void drawPageField(Host& host);

    std::string link_;
    std::string page_;
    std::function<void(const std::string&)> keepPage_;
    Field pageField_;
    std::string problem_;
};

}  // namespace chromalife::ui
