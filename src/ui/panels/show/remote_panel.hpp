#pragma once

#include <string>

#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The page for OSC and MIDI.
class RemotePanel {
public:
    void draw(Host& host);

private:
    void drawOsc(Host& host);
    void drawLearning(Host& host);
    void drawTargetPicker(Host& host);

    std::string endpoint_ = "9000";  ///< Where OSC is listened for, or would be.
    Field endpointField_;
    std::string query_;
};

}  // namespace chromalife::ui
