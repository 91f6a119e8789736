#include "ui/panels/show/show_panel.hpp"

#include "platform/abilities.hpp"
#include "ui/panels/show/drive_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

void ShowPanel::draw(Host& host) {
    constexpr auto kPages = std::to_array<Choice>({{"Cues", {"What plays, and in which order"}},
                                                   {"Sound", {"What is listened to, and what it moves"}},
                                                   {"Remote", {"OSC and MIDI"}},
                                                   {"Output", {"Where the picture and the controls go"}}});
    if (!platform::has(platform::Ability::Devices)) return cues_.draw(host);
    if (const auto chosen = segments(kPages, static_cast<int>(page_))) page_ = static_cast<Page>(*chosen);
    switch (page_) {
        case Page::Cues: cues_.draw(host); break;
        case Page::Sound:
            sound_.draw(host);
            drawDrives(host);
            break;
        case Page::Remote: remote_.draw(host); break;
        case Page::Output: output_.draw(host); break;
    }
}

}  // namespace chromalife::ui
