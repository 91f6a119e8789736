#pragma once

#include "ui/panels/show/cue_panel.hpp"
#include "ui/panels/show/output_panel.hpp"
#include "ui/panels/show/remote_panel.hpp"
#include "ui/panels/show/sound_panel.hpp"

namespace chromalife::ui {

/// The tab for running a show, a page at a time.
class ShowPanel {
public:
    void draw(Host& host);

private:
    enum class Page { Cues, Sound, Remote, Output };

    Page page_ = Page::Cues;
    CuePanel cues_;
    SoundPanel sound_;
    RemotePanel remote_;
    OutputPanel output_;
};

}  // namespace chromalife::ui
