// The flags, keys and settings of release 0.1.0 in the real window. Each value is what that release's D key gave.
#include <fstream>
#include <sstream>

#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

const std::string kRelease = RELEASES_FOLDER "/0.1.0/";

class ReleasedWindow : public WindowTest {
protected:
    using Fields = std::vector<std::pair<std::string, std::string>>;

    void expectStatus(const Fields& fields) const {
        for (const auto& [name, value] : fields) {
            const std::string found = desktop->status(name);
            EXPECT_TRUE(found == value || found == '"' + value + '"') << name << " is " << found << ", not " << value;
        }
    }
    void expectAfter(const std::string& keys, const Fields& fields) const {
        SCOPED_TRACE(keys);
        desktop->keys(keys);
        expectStatus(fields);
    }
};

TEST_F(ReleasedWindow, OpensWithTheSettingsThatTheReleaseWrote) {
    std::ostringstream settings;
    settings << std::ifstream(kRelease + "settings.toml").rdbuf();
    desktop->home().write("config/chromalife/settings.toml", settings.str());
    desktop->launch({"--paused", "--seed", "4"});
    expectStatus({{"size", "[60,45]"},
                  {"cell_size", "8"},
                  {"interval_ms", "250"},
                  {"mode", "majority"},
                  {"persistence", "false"},
                  {"mutation", "0.02"},
                  {"cells_checksum", "50359dbe12839f91"},
                  {"colour_checksum", "ec91c38dd1fffca2"}});
    EXPECT_EQ(desktop->program().errors().find("settings"), std::string::npos) << desktop->program().errors();
}

TEST_F(ReleasedWindow, OpensAPictureWithItsView) {
    desktop->launch({kRelease + "files/written/soup.png", "--paused", "--fullscreen"});
    expectStatus({{"generation", "12"},
                  {"cell_size", "2"},
                  {"fullscreen", "true"},
                  {"cells_checksum", "71841e79ebb5622b"},
                  {"colour_checksum", "b89a1f9679404a72"}});
}

TEST_F(ReleasedWindow, TakesItsFlagsAndKeys) {
    desktop->launch({"--size=40x30", "--seed=7", "--window=400x300", "--cell-size=8", "--interval=200", "--paused",
                     "--no-overlay", "--look=plain", "--palette=ember", "--calm", "--max-fps=30", "--monitor=0",
                     "--ambient"});
    expectStatus({{"paused", "true"},
                  {"interval_ms", "200"},
                  {"cells_checksum", "62fe64f6cb8922bf"},
                  {"colour_checksum", "e14f39aa35aba01c"}});
    expectAfter("Right Right Right", {{"generation", "3"}, {"colour_checksum", "11023aa9deadefa8"}});
    expectAfter("Left", {{"generation", "2"}, {"colour_checksum", "f6d6ce23ac72c004"}});
    expectAfter("Up", {{"interval_ms", "125"}});
    expectAfter("Down Down", {{"interval_ms", "500"}});
    int key = 0;
    for (const char* mode :
         {"monochrome", "majority", "blend-wheel", "blend-spectrum", "density", "generation", "random", "age"}) {
        expectAfter(std::to_string(++key), {{"mode", mode}});
    }
    expectAfter("c", {{"colour_checksum", "7c9677dafc53739e"}});
    expectAfter("w", {{"edges", "dead"}});
    expectAfter("s", {{"cell_size", "6"}});
    expectAfter("g", {{"cell_size", "8"}});
    expectAfter("ctrl+z", {{"edges", "wrap"}});
    expectAfter("ctrl+shift+z", {{"edges", "dead"}});
    expectAfter("ctrl+a Delete", {{"population", "0"}});
    expectAfter("ctrl+z", {{"cells_checksum", "160b2c2c886de288"}});
    expectAfter("2 p m", {{"persistence", "false"}, {"mutation", "0.01"}});
    expectAfter("space", {{"paused", "false"}});
    desktop->keys("F11");
    EXPECT_TRUE(desktop->reaches("fullscreen", "true"));
    desktop->keys("ctrl+q");
    EXPECT_EQ(desktop->program().wait(), 0);
}

}  // namespace
}  // namespace chromalife::testing
