#pragma once

#include "cli/program.hpp"
#include "desktop/window_fixture.hpp"

namespace chromalife::testing {

/// Where set_up.sh has put Wine's drive C, and the zip's files on it.
inline const std::filesystem::path kDriveC = MACHINE_FOLDER "/prefix/drive_c";
inline const std::filesystem::path kUnpacked = kDriveC / "Жизнь 生命";

/// A display, a running Wine with none of the program's settings, and the desktop's home as the current folder.
class WineTest : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (desktop == nullptr) return;
        std::filesystem::remove_all(applicationData() / "Roaming/chromalife");
        // Or Wine would boot again for every command.
        ASSERT_EQ(shell("wineserver --persistent=60 && wine wineboot").exitCode, 0);
    }
    void TearDown() override {
        if (desktop != nullptr) shell("wineserver --kill; wineserver --wait");
    }

    static std::filesystem::path applicationData() {
        for (const auto& user : std::filesystem::directory_iterator(kDriveC / "users")) {
            if (user.path().filename() != "Public") return user.path() / "AppData";
        }
        throw std::runtime_error("Wine has no user");
    }

    static std::vector<std::string> wineEnvironment() {
        return {std::string("WINEPREFIX=") + MACHINE_FOLDER "/prefix",
                std::string("MESA_SHADER_CACHE_DIR=") + MACHINE_FOLDER,
                "WINEDEBUG=-all",
                "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
                R"(WINEPATH=C:\Жизнь 生命)",
                "EXE=" + (kUnpacked / "chromalife.exe").string(),
                "COM=" + (kUnpacked / "chromalife.com").string(),
                std::string("LINUX=") + CHROMALIFE_PROGRAM};
    }

    Invocation inShell(const std::string& command) const {
        const std::string start = R"(chromalife() { wine "$EXE" "$@"; }; cd || exit; )";
        Invocation invocation = desktop->onScreen({"sh", "-c", start + command});
        for (std::string& setting : wineEnvironment()) invocation.environment.push_back(std::move(setting));
        return invocation;
    }
    /// Here `chromalife` runs chromalife.exe, and "$LINUX" is this machine's own build.
    Outcome shell(const std::string& command) const { return runToEnd(inShell(command)); }

    std::string outputOf(const std::string& command) const {
        const Outcome outcome = shell(command);
        EXPECT_EQ(outcome.exitCode, 0) << command << '\n' << outcome.errors;
        return outcome.output;
    }
    Json jsonOf(const std::string& command) const { return Json::parse(outputOf(command + " --json")); }

    void copyReleasedFiles() const {
        std::filesystem::copy(RELEASES_FOLDER "/0.1.0/files", desktop->home().path(),
                              std::filesystem::copy_options::recursive);
    }
};

}  // namespace chromalife::testing
