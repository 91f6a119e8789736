#include "app/session_fixture.hpp"

namespace chromalife::testing {
namespace {

class TwoWindows : public SessionTest {
protected:
    std::unique_ptr<app::Session> another() const {
        return std::make_unique<app::Session>(EngineFactory(nullptr, "reference", {}), app::Launch{.paused = true},
                                              app::Preferences{}, kNothingSaved, viewportOf({160, 120}),
                                              folder.path() / "recovery");
    }
    static void drawIn(app::Session& window, Point at) {
        window.execute(command::Stamp{glider(), at});
        window.settle();
    }
    std::size_t offeredOnceAllHaveQuit() {
        launch({});
        return session().autosave().offered().size();
    }
};

TEST_F(TwoWindows, NeitherOffersNorDiscardsTheOthersLiveDrawing) {
    drawIn(session(), {0, 0});
    auto second = another();
    EXPECT_TRUE(second->autosave().offered().empty());
    second->execute(command::DiscardDrawings{});
    drawIn(*second, {5, 5});
    second.reset();
    EXPECT_EQ(offeredOnceAllHaveQuit(), 2U);
}

TEST_F(TwoWindows, OnlyOneMayRestoreWhatAnEarlierRunLeft) {
    // Named as the first release names them, and beside the lock of a program that crashed.
    const std::string scene = formats::writeDocument({.cells = glider()}, {formats::Format::Scene});
    folder.write("recovery/drawing-0123456789abcdef.chroma", scene);
    folder.write("recovery/drawing-fedcba9876543210-1.chroma", scene);
    folder.write("recovery-locks/drawing-fedcba9876543210", "");
    ASSERT_EQ(offeredOnceAllHaveQuit(), 2U);
    EXPECT_TRUE(another()->autosave().offered().empty());

    send(command::RestoreDrawing{});
    session().settle();
    drawIn(session(), {9, 9});
    EXPECT_TRUE(another()->autosave().offered().empty());
    EXPECT_EQ(offeredOnceAllHaveQuit(), 2U);
    send(command::DiscardDrawings{});
    launch({});
    for (const char* name : {"recovery", "recovery-locks"})
        EXPECT_TRUE(std::filesystem::is_empty(folder.path() / name));
}

}  // namespace
}  // namespace chromalife::testing
