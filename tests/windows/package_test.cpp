// What Windows reads from the files before it runs them, as binutils and icoutils see it.
#include <regex>
#include <set>

#include "core/text.hpp"
#include "windows/wine_fixture.hpp"

namespace chromalife::testing {
namespace {

std::string headersOf(const char* program) {
    return runToEnd({{"x86_64-w64-mingw32-objdump", "-p", kUnpacked / program}, {"LC_ALL=C"}}).output;
}

std::string resourceOfType(const std::string& type) {
    return runToEnd({{"wrestool", "--extract", "--raw", "--type=" + type, kUnpacked / "chromalife.exe"}}).output;
}

TEST(WindowsZip, TheWindowOpensNoConsoleAndItsLauncherHasOne) {
    EXPECT_TRUE(mentions(headersOf("chromalife.exe"), "(Windows GUI)"));
    EXPECT_TRUE(mentions(headersOf("chromalife.com"), "(Windows CUI)"));
}

TEST(WindowsZip, NeedsOnlyTheLibrariesOfWindows) {
    const std::set<std::string> windowsOwn{"advapi32", "gdi32",   "gdiplus", "iphlpapi", "kernel32", "mfplat", "msvcrt",
                                           "ole32",    "shell32", "shlwapi", "user32",   "winmm",    "ws2_32"};
    const std::string headers = headersOf("chromalife.exe") + headersOf("chromalife.com");
    const std::regex import(R"(DLL Name: (\S+)\.(dll|DLL))");
    std::sregex_iterator each(headers.begin(), headers.end(), import);
    EXPECT_NE(each, std::sregex_iterator());
    for (; each != std::sregex_iterator(); ++each)
        EXPECT_TRUE(windowsOwn.contains(lowerCase(each->str(1)))) << each->str(1);
    EXPECT_TRUE(mentions(headers, "NvOptimusEnablement"));
}

TEST(WindowsZip, HasAnIconAVersionAndAManifest) {
    const std::string icons = runToEnd({{"sh", "-c", R"(wrestool --extract --type=14 "$0" | icotool --list -)",
                                         kUnpacked / "chromalife.exe"}})
                                  .output;
    for (const char* size : {"--width=16 ", "--width=32 ", "--width=64 "}) EXPECT_TRUE(mentions(icons, size));
    EXPECT_TRUE(mentions(resourceOfType("3"), "PNG"));  // The largest.
    std::string version = resourceOfType("16");
    std::erase(version, '\0');
    EXPECT_TRUE(mentions(version, "ProductNameChromalife"));
    const std::string manifest = resourceOfType("24");
    for (const char* part : {">PerMonitorV2<", ">UTF-8</activeCodePage>", ">true</longPathAware>", "<supportedOS"})
        EXPECT_TRUE(mentions(manifest, part));
}

TEST(WindowsZip, HasTheManualAndTheLicences) {
    for (const char* file : {"LICENSE", "NOTICES.md", "docs/windows.md", "licences/LGPL-2.1.txt", "licences/liblo.txt",
                             "licences/icu.txt", "licences/glfw.txt", "licences/gcc.txt", "licences/mingw-w64.txt"}) {
        EXPECT_TRUE(std::filesystem::is_regular_file(kUnpacked / file)) << file;
    }
}

}  // namespace
}  // namespace chromalife::testing
