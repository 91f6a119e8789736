#include "platform/console.hpp"

#include <gtest/gtest.h>

#include <string>

namespace chromalife::testing {
namespace {

std::string printed(std::string_view text) {
    ::testing::internal::CaptureStdout();
    platform::print(text);
    return ::testing::internal::GetCapturedStdout();
}

std::string reported(std::string_view kind, std::string_view text) {
    ::testing::internal::CaptureStderr();
    platform::report(kind, text);
    return ::testing::internal::GetCapturedStderr();
}

TEST(Console, KeepsTextInAnyScript) {
    // The UTF-8 of ě, 生 and the emoji holds bytes that would be C1 controls on their own.
    const std::string text = "a\tb\\\nSchläfli ě 生命 שלום 😀\n";
    EXPECT_EQ(printed(text), text);
    EXPECT_EQ(printed("one\r\ntwo\r\n"), "one\ntwo\n");
}

TEST(Console, SpellsOutWhatATerminalWouldObey) {
    const std::pair<std::string, std::string> cases[] = {
        {"\x1b[2J\a\r\b\x7f", R"(\u001b[2J\u0007\u000d\u0008\u007f)"},
        {std::string("a\0z", 3), R"(a\u0000z)"},
        {"\xc2\x80\xc2\x9b\xc2\x9f", R"(\u0080\u009b\u009f)"},
        {"\x9b[\x90", R"(\x9b[\x90)"},
        {"\xe2\x80\xae\xe2\x80\xac\xe2\x81\xa6\xe2\x81\xa9", "\\u202e\\u202c\\u2066\\u2069"},
        {"\xc0\x9b\xe0\x82\x9b", R"(\xc0\x9b\xe0\x82\x9b)"},                  // Overlong.
        {"\xed\xa0\x9b\xf4\x90\x80\x9b", R"(\xed\xa0\x9b\xf4\x90\x80\x9b)"},  // No characters.
        {"\xe2\x1b\xe2\x9b", R"(\xe2\u001b\xe2\x9b)"},                        // Cut short.
    };
    for (const auto& [text, shown] : cases) {
        EXPECT_EQ(printed(text), shown);
        EXPECT_EQ(reported("error", text), "chromalife: error: " + shown + '\n');
    }
}

TEST(Console, AReportNeedsNoKind) {
    EXPECT_EQ(reported("", "saved"), "chromalife: saved\n");
}

}  // namespace
}  // namespace chromalife::testing
