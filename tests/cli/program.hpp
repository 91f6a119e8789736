#pragma once

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/messages.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {

using Json = nlohmann::json;

/// Runs the built program in a scratch folder, with no display and none of the user's settings.
class ProgramTest : public ::testing::Test {
protected:
    ProgramTest() : environment{"DISPLAY", "WAYLAND_DISPLAY", "CHROMALIFE_MEMORY_MB", "CHROMALIFE_GL_DEBUG=1"} {
        for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"}) {
            environment.push_back(std::string(name) + '=' + folder.pathOf(name));
        }
        // Mesa goes on using its usual cache, or each run would compile every shader again.
        const char* cache = std::getenv("XDG_CACHE_HOME");
        const char* home = std::getenv("HOME");
        if (std::getenv("MESA_SHADER_CACHE_DIR") == nullptr && (cache != nullptr || home != nullptr)) {
            environment.push_back("MESA_SHADER_CACHE_DIR=" +
                                  (cache != nullptr ? cache : home + std::string("/.cache")));
        }
    }

    /// `line` is split at blanks. `redirection` is in the shell's words.
    Outcome chromalife(const std::string& line, const std::string& input = {}, const std::string& redirection = {}) {
        std::vector<std::string> words{"sh", "-c", R"(cd "$0" && exec "$@" )" + redirection, folder.path().string(),
                                       CHROMALIFE_PROGRAM};
        std::istringstream stream(line);
        for (std::string word; stream >> word;) words.push_back(word);
        return runToEnd({words, environment, input});
    }

    /// The output of a command that must succeed.
    std::string outputOf(const std::string& line, const std::string& input = {}) {
        const Outcome outcome = chromalife(line, input);
        EXPECT_EQ(outcome.exitCode, 0) << line << '\n' << outcome.errors;
        return outcome.output;
    }
    Json jsonOf(const std::string& line, const std::string& input = {}) {
        const std::string output = outputOf(line + " --json", input);
        EXPECT_EQ(output.find('\n') + 1, output.size()) << "not one line: " << output;
        return Json::parse(output);
    }

    void expectFailure(int exitCode, const std::string& line, std::string_view cause) {
        const Outcome outcome = chromalife(line);
        EXPECT_EQ(outcome.exitCode, exitCode) << line;
        EXPECT_EQ(outcome.output, "") << line;
        EXPECT_TRUE(mentions(outcome.errors, cause)) << line;
    }

    ScratchFolder folder;
    std::vector<std::string> environment;
};

/// For commands that need OpenGL 3.3.
class GpuProgramTest : public ProgramTest {
protected:
    void SetUp() override { REQUIRE_OR_SKIP(jsonOf("info")["engine"] != "reference", "OpenGL 3.3 is needed"); }
};

/// For those that need the compute engine.
class ComputeProgramTest : public ProgramTest {
protected:
    void SetUp() override { REQUIRE_OR_SKIP(jsonOf("info")["engine"] == "compute", "OpenGL 4.3 is needed"); }
};

}  // namespace chromalife::testing
