// What the export dialog and F12 leave on the disk.
#include "formats/images/image_scene.hpp"
#include "platform/file_io.hpp"
#include "window_fixture.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

// Places in the dialog, in an 800x600 window.
constexpr Point kLivingIcon{536, 218};
constexpr Point kFullHd{506, 252};
constexpr Point kFramesField{290, 320};
constexpr Point kFileField{500, 388};

class ExportWindowTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (desktop) fs::create_directory(pictures());
    }

    fs::path pictures() const { return desktop->home().path() / "Pictures"; }
    void exportAs(const std::string& name) const {
        desktop->click(kFileField);
        desktop->keys("ctrl+a");
        desktop->enter(name);
    }
};

TEST_F(ExportWindowTest, AScreenshotThatIsDroppedResumesItsWorld) {
    launchEll();
    desktop->keys("Right Right");
    const std::string colours = desktop->status("colour_checksum");
    desktop->keys("F12");
    ASSERT_TRUE(desktop->says(".png"));
    desktop->keys("Return");
    EXPECT_EQ(desktop->status("generation"), "0");

    desktop->drop("file://" + fs::directory_iterator(pictures())->path().string());
    EXPECT_TRUE(desktop->reaches("generation", "2"));
    EXPECT_EQ(desktop->status("colour_checksum"), colours);
}

TEST_F(ExportWindowTest, SavesAPictureLargerThanTheWindowAndTheLivingIcon) {
    launchWithOverlay();
    desktop->keys("ctrl+e");
    desktop->click(kFullHd);
    exportAs("large.png");
    ASSERT_TRUE(desktop->says("large.png"));
    const std::string large = platform::readFile(pictures() / "large.png");
    EXPECT_EQ(formats::decodeImage(large).size, (Size{1920, 1080}));
    EXPECT_EQ(formats::sceneInPng(large).value().cells.population(), 5U);

    for (const std::string name : {"icon.png", "icon.ico"}) {
        desktop->keys("ctrl+e");
        desktop->click(kLivingIcon);
        exportAs(name);
        ASSERT_TRUE(desktop->says(name));
        const std::string bytes = platform::readFile(pictures() / name);
        const formats::Image icon = formats::decodeImage(bytes.substr(bytes.find("\x89PNG")));
        EXPECT_EQ(icon.size.width, name == "icon.png" ? 256 : 16);
        EXPECT_LT(icon.rgba[3], 128) << "only the living icon has round corners";
    }
}

TEST_F(ExportWindowTest, AFailureCanBeMendedAndEscapeLeavesNoFile) {
    launchWithOverlay();
    desktop->keys("ctrl+e");
    desktop->enter("nowhere/long.gif");
    ASSERT_TRUE(desktop->says("no such file"));
    desktop->click(kFramesField);
    desktop->enter("1000000");
    exportAs("long.gif");
    ASSERT_TRUE(eventually([&] { return !fs::is_empty(pictures()); }));
    desktop->keys("Escape");
    EXPECT_EQ(desktop->status("generation"), "0");
    EXPECT_TRUE(fs::is_empty(pictures()));
}

}  // namespace
}  // namespace chromalife::testing
