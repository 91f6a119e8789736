// What the export dialog and F12 leave on the disk.
#include "desktop/window_fixture.hpp"
#include "formats/images/image_scene.hpp"
#include "platform/file_io.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

class ExportWindowTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (desktop) fs::create_directory(pictures());
    }

    fs::path pictures() const { return desktop->home().path() / "Pictures"; }
    void exportAs(const std::string& name) const {
        desktop->click("File/field");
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
    desktop->click("1080p");
    exportAs("large.png");
    ASSERT_TRUE(desktop->says("large.png"));
    const std::string large = platform::readFile(pictures() / "large.png");
    EXPECT_EQ(formats::decodeImage(large).size, (Size{1920, 1080}));
    EXPECT_EQ(formats::sceneInPng(large).value().cells.population(), 5U);

    for (const std::string name : {"icon.png", "icon.ico"}) {
        desktop->keys("ctrl+e");
        desktop->click("Living icon");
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
    desktop->click("frames");
    desktop->enter("1000000");
    exportAs("long.gif");
    ASSERT_TRUE(eventually([&] { return !fs::is_empty(pictures()); }));
    desktop->keys("Escape");
    EXPECT_EQ(desktop->status("generation"), "0");
    EXPECT_TRUE(fs::is_empty(pictures()));
}

}  // namespace
}  // namespace chromalife::testing
