// Colour modes of the user's own.
#include <fmt/core.h>

#include "analysis/verification.hpp"
#include "app/session_fixture.hpp"
#include "core/messages.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"
#include "support/process.hpp"
#include "world/saving.hpp"

namespace chromalife::testing {
namespace {

namespace command = app::command;

std::string flatMode(double hue) {
    return fmt::format("Colour colour(Cell cell) {{ return Colour({:.1f}, 0.6, 1.0); }}\n", hue);
}

/// A blinker along y = 0 from x = 0 to 2, whose cells have the hues 0, 90 and 180 degrees.
class OwnMode : public GlTest {
protected:
    void launch(const std::string& text, std::string_view kind = "auto") {
        folder.write("mine.glsl", text);
        Scene scene{.laws = {.colour = {Mode::BlendWheel, false}}};
        for (int x = 0; x < 3; ++x) scene.cells.add({x, 0}, {static_cast<std::uint16_t>(x * kHueTurn / 4), 153, 255});
        engines.emplace(&device(), kind, std::filesystem::path());
        app::Launch options{
            .source = Source{"", {formats::Format::Scene, scene}}, .shaderFolder = folder.path(), .customMode = "mine"};
        session = std::make_unique<app::Session>(*engines, std::move(options), app::Preferences{}, kNothingSaved,
                                                 command::SetViewport{{64, 64}, {0, 0, 64, 64}}, "");
    }
    double hueAt(Point cell) const {
        return session->world().engine().read(kWholePlane, Detail::CellsAndColours).colourAt(cell).value().hueDegrees();
    }
    /// The middle cell's.
    double hueAfterStep() const {
        session->execute(command::StepOnce{});
        return hueAt({1, 0});
    }
    void save(const std::string& text) const {
        folder.write("mine.glsl", text);
        session->reloadShaders();
    }
    std::string error() const { return session->colours().shaders().entries().at("mine").error; }

    ScratchFolder folder;
    std::optional<EngineFactory> engines;
    std::unique_ptr<app::Session> session;
};

TEST_F(OwnMode, RunsOnTheFragmentEngineButNotOnTheReference) {
    EXPECT_THROW(launch(flatMode(40), "reference"), MachineError);
    launch(flatMode(40), "fragment");
    EXPECT_EQ(session->world().engineType().name, "fragment");
    EXPECT_NEAR(hueAfterStep(), 40, 0.01);
}

TEST_F(OwnMode, IsOfferedAfterASwitchFromTheReference) {
    folder.write("mine.glsl", flatMode(40));
    app::Session started({&device(), "reference", {}}, {.shaderFolder = folder.path()}, {}, kNothingSaved,
                         viewportOf({64, 64}), "");
    started.execute(command::SetEngine{"fragment"});
    started.execute(command::Set{"mode", "mine"});
    EXPECT_EQ(started.world().modeName(), "mine");
}

TEST_F(OwnMode, IsToldAboutItsCell) {
    launch(R"(Colour colour(Cell cell) {
        if (!cell.born) return Colour(cell.previous.hue + float(10 * cell.count + cell.generation), cell.previous.tone, 1.0);
        return Colour(cell.position.y < 0 ? blend(cell).hue : cell.sources[2].hue + float(cell.position.x), 0.5, 1.0);
    })");
    EXPECT_NEAR(hueAfterStep(), 90 + 30 + 1, 0.01);
    EXPECT_NEAR(hueAt({1, -1}), 90, 0.1);
    EXPECT_NEAR(hueAt({1, 1}), 181, 0.01);
    EXPECT_EQ(session->world().modeName(), "mine");
}

TEST_F(OwnMode, ReloadsOnSaveAndOutlivesAMistake) {
    launch(flatMode(40));
    EXPECT_NEAR(hueAfterStep(), 40, 0.01);
    save(flatMode(50));
    EXPECT_NEAR(hueAfterStep(), 50, 0.01);

    save("// One\n/* two\n three */\nColour colour(Cell cell) {\n    return misspelt;\n}\n");
    EXPECT_TRUE(mentions(error(), folder.pathOf("mine.glsl") + ": line 5: "));
    EXPECT_TRUE(mentions(error(), "misspelt"));
    EXPECT_EQ(session->notices().take().back().text, error());
    EXPECT_NEAR(hueAfterStep(), 50, 0.01);

    save("\nuniform float speed;\n" + flatMode(55));
    EXPECT_TRUE(mentions(error(), "line 2: a uniform is a slider"));
    save("");
    EXPECT_TRUE(mentions(error(), "must define 'Colour colour(Cell cell)'"));
    save("\xef\xbb\xbf#version 330\r\n// Caf\xc3\xa9\r\n" + flatMode(60));
    EXPECT_EQ(error(), "");
    EXPECT_NEAR(hueAfterStep(), 60, 0.01);
}

TEST_F(OwnMode, NeitherAReloadNorASliderEndsAmbientPlay) {
    const std::string slider = "uniform float rows;  // slider 0 9 1\n";
    folder.write("mine.glsl", slider + flatMode(40));
    session = std::make_unique<app::Session>(
        EngineFactory(&device(), "auto", {}), app::Launch{.shaderFolder = folder.path(), .customMode = "mine"},
        app::Preferences{}, kNothingSaved, command::SetViewport{{64, 64}, {0, 0, 64, 64}}, "");
    save(slider + flatMode(150));
    session->execute(command::Set{"rows", 5.0});
    EXPECT_EQ(session->world().customMode()->sliders.at(0).value, 5);
    EXPECT_TRUE(mentions(session->world().customMode()->source, "150.0"));
    EXPECT_TRUE(session->ambient().unattended());
    session->execute(command::Set{"mode", "majority"});
    EXPECT_FALSE(session->ambient().unattended());
}

TEST_F(OwnMode, HasTheSlidersThatItDeclaresWhateverTheirNames) {
    // All of these are also names within the kernel.
    const std::string text = R"(// What it does
        uniform float rows;  // slider -10 90 20.5: How far
        const float UNIT = 2.0, WRAP = 1.0, STATES = 1.0, XOR3 = 1.0, awake = 1.0, evenFate = 1.0;
        float advance(float present) { return present * STATES * XOR3 * awake * evenFate; }
        float draw(float queue) { return advance(UNIT * queue * WRAP); }
        Colour colour(Cell cell) { return Colour(draw(rows), 0.6, 1.0); })";
    launch(text);
    const CustomMode mode = *session->world().customMode();
    EXPECT_EQ(mode.description, "What it does");
    EXPECT_TRUE((mode.sliders == std::vector<CustomMode::Slider>{{"rows", "How far", -10, 90, 20.5F}}));
    EXPECT_NEAR(hueAfterStep(), 41, 0.01);

    session->execute(command::Set{"mine.rows", 90.0});
    EXPECT_NEAR(hueAfterStep(), 180, 0.01);
    save(text + "\n");
    EXPECT_NEAR(hueAfterStep(), 180, 0.01);
}

TEST_F(OwnMode, IsSavedAsBlendWheelAndKeptByANewWorld) {
    launch(flatMode(40));
    const std::string text = session->exportText(formats::Format::Link).value();
    EXPECT_EQ(std::get<Scene>(readSourceText(text, "").document.content).laws.colour.mode, Mode::BlendWheel);
    session->execute(command::NewWorld{});
    EXPECT_EQ(session->world().modeName(), "mine");
    EXPECT_FALSE(session->world().recipe()) << "a link could not replay it";
}

TEST_F(OwnMode, ADrawingIsOnDiskBeforeANewShaderRuns) {
    folder.write("mine.glsl", flatMode(40));
    app::Session drawing({&device(), "auto", {}}, {.paused = true, .shaderFolder = folder.path()}, {}, kNothingSaved,
                         viewportOf({64, 64}), folder.path() / "recovery");
    drawing.execute(command::Stamp{glider()});
    ASSERT_FALSE(std::filesystem::exists(folder.path() / "recovery"));
    drawing.execute(command::Set{"mode", "mine"});
    EXPECT_EQ(std::filesystem::directory_iterator(folder.path() / "recovery")->path().extension(), ".chroma");
}

TEST_F(OwnMode, LastsThroughAChangeOfGridAndEndsWithAnotherMode) {
    launch(flatMode(40));
    session->execute(command::SetGrid{{Edges::Wrap, {20, 20}}});
    EXPECT_NEAR(hueAfterStep(), 40, 0.01);
    EXPECT_TRUE(mentions(lossesOf(session->world(), formats::Format::Link).at(0), "never holds a shader"));
    session->execute(command::Set{"mode", "blend-wheel"});
    EXPECT_EQ(session->world().modeName(), "blend-wheel");
    session->execute(command::Set{"mode", "absent"});
    EXPECT_TRUE(mentions(session->notices().take().back().text, "states, mine"));
}

TEST_F(OwnMode, TheExamplesRunAndVerifyStillCatchesAFaultInLife) {
    ShaderFolder examples(&device(), EXAMPLE_SHADERS);
    ASSERT_EQ(examples.refresh().size(), 2U);
    for (const auto& [name, entry] : examples.entries()) {
        EXPECT_EQ(entry.error, "");
        const Scene scene{.grid = {Edges::Wrap, {70, 50}},
                          .laws = {.colour = {ColourMode(entry.mode.value())}},
                          .soup = Soup{{70, 50}}};
        const EngineFactory onGpu(&device(), "auto", {});
        EXPECT_FALSE(verify(onGpu, scene, 10, std::nullopt).difference);
        const Verdict planted = verify(onGpu, scene, 10, PlantedFault{{3, 4}, 5});
        EXPECT_EQ(planted.difference.value().cell, (Point{3, 4}));
    }
}

}  // namespace
}  // namespace chromalife::testing
