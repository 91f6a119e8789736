#pragma once

#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The open show: which it is, its transport, and its cues, to be played, added, timed and reordered.
class CuePanel {
public:
    void draw(Host& host);

private:
    void drawChooser(Host& host);
    void drawList(Host& host);
    void drawRow(Host& host, std::size_t index);
    void drawChosen(Host& host, const app::Cue& cue);
    void drawMove(Host& host, const app::Cue& cue);
    void drawOrderButtons(Host& host);
    void drawWholeShow(Host& host);
    void move(Host& host, std::size_t to);

    std::size_t chosen_ = 0;
    bool scrolls_ = false;      ///< To the chosen cue, in the next pass.
    std::size_t cueCount_ = 0;  ///< These two are as of the pass before.
    std::string showName_;
    std::optional<std::size_t> dragged_;
    Field name_;
    Field label_;
    std::array<Field, 3> times_;
};

}  // namespace chromalife::ui
