#pragma once

#include <cmath>

#include "app/session_fixture.hpp"

namespace chromalife::testing {

/// A session that plays a show from a file, ten exact frames to the second.
class ShowTest : public SessionTest {
protected:
    using State = app::ShowPlayer::State;

    void launchShow(std::string_view text, app::Launch options = {}) {
        options.showFolder = folder.path() / "shows";
        options.show = app::launchOf(app::readShow(folder.write("set.toml", text), {}, PresetLibrary()), options);
        launch(std::move(options));
    }
    void run(double seconds) {
        for (int frame = 0; frame < std::lround(10 * seconds); ++frame)
            session().advance({.elapsedSeconds = 0.1, .exact = true});
    }
    const app::ShowPlayer& player() { return session().player(); }
    /// From 1, as people count; 0 for none.
    std::size_t cue() { return player().cue() ? *player().cue() + 1 : 0; }
    std::vector<std::string> labels() {
        std::vector<std::string> all;
        for (const app::Cue& each : session().show().file().show.cues) all.push_back(each.label);
        return all;
    }
};

inline constexpr std::string_view kThreeCues = R"(version = 1

[[cue]]
rule = "maze"
seconds = 2
fade = 0

[[cue]]
rule = "seeds"
seconds = 3
fade = 1

[[cue]]
pattern = "glider"
seconds = 1
fade = 0
)";

}  // namespace chromalife::testing
