// Command lines and files of earlier releases, against the answers that those gave. README.md describes the data.
#include "release/transcript.hpp"

#include <algorithm>
#include <fstream>

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

void writeTranscript(const fs::path& file, const Transcript& transcript) {
    std::ofstream out(file);
    for (const std::string& line : transcript.heading) out << line << '\n';
    for (const Exchange& exchange : transcript.exchanges) {
        out << kPrompt << exchange.command << '\n';
        for (const std::string& line : exchange.answer) out << line << '\n';
    }
}

void eraseFields(Json& value, const Lines& names) {
    if (!value.is_structured()) return;
    if (value.is_object()) {
        for (const std::string& name : names) value.erase(name);
    }
    for (Json& inner : value) eraseFields(inner, names);
}

std::string withoutTheMachine(const std::string& line, const std::string& command) {
    if (!line.starts_with('{')) return line;
    Json value = Json::parse(line);
    eraseFields(value, {"version", "system", "renderer", "vendor", "opengl", "kernel", "seconds", "ratio",
                        "cell_updates_per_second", "frames_per_second", "memory_bytes", "texture_side",
                        "square_monochrome", "square_colour"});
    if (command.find("--engine") == std::string::npos || command.find("--engine auto") != std::string::npos) {
        value.erase("engine");
    }
    return value.dump();
}

/// Such as "0.1.0/rules.txt".
Lines transcriptNames() {
    Lines names;
    for (const auto& release : fs::directory_iterator(RELEASES_FOLDER)) {
        if (!release.is_directory()) continue;
        for (const auto& file : fs::directory_iterator(release)) {
            if (file.path().extension() == ".txt") names.push_back(file.path().lexically_relative(RELEASES_FOLDER));
        }
    }
    std::ranges::sort(names);
    return names;
}

class Released : public ProgramTest, public ::testing::WithParamInterface<std::string> {
protected:
    Outcome shell(const std::string& command) const {
        const std::string program = recorder != nullptr ? fs::absolute(recorder).string() : CHROMALIFE_PROGRAM;
        const std::string start = R"(program=$1; chromalife() { "$program" "$@"; }; cd "$0" || exit; )";
        return runToEnd({{"sh", "-c", start + command, folder.path().string(), program}, environment});
    }

    void replay(Exchange& exchange) const {
        const Outcome outcome = shell(exchange.command);
        Lines found = answerIn(outcome);
        if (recorder != nullptr) {
            for (std::string& line : found) line = withoutTheMachine(line, exchange.command);
            exchange.answer = found;
        }
        EXPECT_TRUE(answers(found, exchange.answer))
            << kPrompt << exchange.command << "\ngave " << ::testing::PrintToString(found) << "\nand not "
            << ::testing::PrintToString(exchange.answer) << '\n'
            << outcome.errors;
    }

    const char* recorder = std::getenv("CHROMALIFE_RECORD_WITH");
};

TEST_P(Released, CommandsGiveWhatTheyGave) {
    const fs::path file = fs::path(RELEASES_FOLDER) / GetParam();
    fs::copy(file.parent_path() / "files", folder.path(), fs::copy_options::recursive);
    Transcript transcript = readTranscript(file);
    ASSERT_FALSE(transcript.exchanges.empty());
    for (const std::string& line : transcript.heading) {
        if (line.starts_with(kNeeds)) REQUIRE_OR_SKIP(shell(line.substr(kNeeds.size())).exitCode == 0, line);
    }
    for (Exchange& exchange : transcript.exchanges) replay(exchange);
    if (recorder != nullptr) writeTranscript(file, transcript);
}

INSTANTIATE_TEST_SUITE_P(Each, Released, ::testing::ValuesIn(transcriptNames()), [](const auto& test) {
    std::string name = fs::path(test.param).replace_extension();
    std::ranges::replace_if(
        name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
});

TEST(Answers, MayGrowButNotChange) {
    const Lines recorded{"life", R"({"a":[1,2],"checks":[{"b":null}]})"};
    EXPECT_TRUE(answers({"new", "life", R"({"a":[1,2],"checks":[{"b":1},{"b":null,"c":2}],"d":3})"}, recorded));
    EXPECT_FALSE(answers({recorded[1]}, recorded));
    EXPECT_FALSE(answers({"life", R"({"a":[1,2,3],"checks":[{"b":null}]})"}, recorded));
    EXPECT_FALSE(answers({"life", R"({"a":[1,2],"checks":[{}]})"}, recorded));
    EXPECT_FALSE(answers({"life", "not JSON"}, recorded));
    EXPECT_FALSE(answers({"life", recorded[1], "[exit 3]"}, recorded));
    EXPECT_FALSE(answers({"[exit 3]"}, {"[exit 2]"}));
}

}  // namespace
}  // namespace chromalife::testing
