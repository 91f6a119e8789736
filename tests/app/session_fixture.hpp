#pragma once

#include "app/session.hpp"
#include "core/messages.hpp"
#include "support/cells.hpp"
#include "support/process.hpp"

namespace chromalife::testing {

namespace command = app::command;

inline constexpr const char* kGliderRle = "x = 3, y = 3\nbo$2bo$3o!\n";

inline const Collection kNothingSaved;
inline const Values kPlainOptions{{"persistence", true}, {"mutation", 0.0}, {"spectrum", true}};

inline command::SetViewport viewportOf(Size size) {
    return {size, {0, 0, size.width, size.height}};
}

/// A session on the reference engine, in a window of 160x120 pixels, with a soup of 40x30 cells from seed 1.
class SessionTest : public ::testing::Test {
protected:
    /// Under "auto" the reference is the usual engine.
    explicit SessionTest(std::string_view engine = "reference") : engines_(nullptr, engine, {}) { launch({}); }

    /// Starts again, as the program would with these options.
    void launch(app::Launch options) {
        if (!options.source && !options.world.seed) options.world.seed = 1;
        session_.reset();
        session_ =
            std::make_unique<app::Session>(engines_, std::move(options), app::Preferences{{{"ambient", "never"}}},
                                           kNothingSaved, viewportOf({160, 120}), folder.path() / "recovery");
    }

    app::Session& session() { return *session_; }
    const World& world() { return session().world(); }
    const ColourSettings& colour() { return world().laws().colour; }
    const render::Camera& camera() { return session().picture().camera; }
    CellMap cells() { return world().engine().read(kWholePlane, Detail::Cells); }
    CellMap colours() { return world().engine().read(kWholePlane, Detail::CellsAndColours); }
    /// All of the world, to compare with later.
    Scene state() { return world().scene(Detail::CellsAndColours); }

    void send(const app::Command& command) { session().execute(command); }
    void step(int generations) {
        for (int done = 0; done < generations; ++done) send(command::StepOnce{});
    }
    void open(command::Open request) {
        send(std::move(request));
        session().settle();
        while (session().loader().progress()) session().advance({});
    }
    void openText(std::string text) { open({.from = std::move(text)}); }
    void stroke(Point from, Point to, command::Pen pen = command::Pen::Toggle) {
        send(command::BeginStroke{from, pen});
        send(command::ContinueStroke{to});
        send(command::EndStroke{});
    }
    template <typename Value>
    void set(Value ColourSettings::*field, Value value) {
        ColourSettings settings = colour();
        settings.*field = value;
        send(command::SetColour{settings});
    }
    void setMode(Mode mode) { set(&ColourSettings::mode, ColourMode(mode)); }
    /// Each frame has ample time, so that a busy machine lets no generation go.
    void play(int frames, double secondsEach) {
        for (int done = 0; done < frames; ++done) session().advance({secondsEach, 1000});
    }

    /// The notices of one kind since the last call, a line each.
    std::string told(app::Notice::Kind kind = app::Notice::Kind::Error) {
        std::string text;
        for (const app::Notice& notice : session().notices().take()) {
            if (notice.kind == kind) text += notice.text + '\n';
        }
        return text;
    }

    ScratchFolder folder;

private:
    EngineFactory engines_;
    std::unique_ptr<app::Session> session_;
};

}  // namespace chromalife::testing
