#pragma once

#include "ui/dialogs/sound_file_picker.hpp"
#include "ui/host.hpp"

namespace chromalife::ui {

/// What is listened to, and a meter of it.
class SoundPanel {
public:
    void draw(Host& host);

private:
    void drawPicker(Host& host);
    /// Returns the choice, once one is made.
    std::optional<ListenRequest> drawChoices(const Listener& listener);

    bool choosingFile_ = false;
    SoundFilePicker files_;
};

}  // namespace chromalife::ui
