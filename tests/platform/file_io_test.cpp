#include "platform/file_io.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "core/messages.hpp"
#include "support/process.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;

class Files : public ::testing::Test {
protected:
    std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(folder.path()), {}); }
    void saveAnother() const { platform::writeFileAtomically(folder.pathOf("another"), "x"); }

    ScratchFolder folder;
};

/// While it lives, permissions apply even if the tests run as root.
class Unprivileged {
public:
    Unprivileged() : wasRoot_(geteuid() == 0 && seteuid(kNobody) == 0) {}
    Unprivileged(const Unprivileged&) = delete;
    Unprivileged& operator=(const Unprivileged&) = delete;
    ~Unprivileged() { EXPECT_TRUE(!wasRoot_ || seteuid(0) == 0); }

private:
    static constexpr uid_t kNobody = 65534;
    bool wasRoot_;
};

TEST_F(Files, AFolderIsMadeWithThoseAboveIt) {
    for (int time = 0; time < 2; ++time) platform::makeFolder(folder.pathOf("a/b"));
    EXPECT_TRUE(fs::is_directory(folder.pathOf("a/b")));
    folder.write("file", "");
    EXPECT_TRUE(
        mentions(messageFrom<MachineError>([&] { platform::makeFolder(folder.pathOf("file/b")); }), "not a directory"));
}

TEST_F(Files, AReadOnlyFolderIsNamedAsTheCause) {
    fs::permissions(folder.path(), static_cast<fs::perms>(0555));
    const Unprivileged user;
    EXPECT_TRUE(mentions(messageFrom<MachineError>([&] { platform::makeFolder(folder.pathOf("a/b")); }), "denied"));
    EXPECT_TRUE(mentions(messageFrom<MachineError>([&] { platform::checkWritable(folder.pathOf("a")); }), "denied"));
}

TEST_F(Files, CheckingChangesNothingAndOpensNoPipe) {
    platform::checkWritable(folder.pathOf("new"));
    platform::checkWritable(folder.write("old", "kept"));
    EXPECT_EQ(folder.read("old"), "kept");
    EXPECT_EQ(fileCount(), 1);

    // Nobody reads it, so opening it would wait for ever.
    ASSERT_EQ(mkfifo(folder.pathOf("pipe").c_str(), 0600), 0);
    platform::checkWritable(folder.pathOf("pipe"));
}

TEST_F(Files, TheDraftOfAKilledProcessGoesWithTheNextSave) {
    const std::string old = folder.write("old", "kept");
    folder.write(".chromalife-notes", "not a draft");
    const auto dieWhileSaving = [&] {
        platform::PendingFile file(old);
        file.write("half");
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(dieWhileSaving(), ::testing::KilledBySignal(SIGKILL), "");
    ASSERT_EQ(fileCount(), 3);

    saveAnother();
    EXPECT_EQ(fileCount(), 3);
    EXPECT_EQ(folder.read("old"), "kept");
    EXPECT_EQ(folder.read(".chromalife-notes"), "not a draft");
}

TEST_F(Files, ADraftInUseOutlivesSavesByThisProcessAndOthers) {
    platform::PendingFile file(folder.pathOf("slow"));
    file.write("one ");
    saveAnother();
    const auto saveAndEnd = [&] {
        saveAnother();
        _exit(0);
    };
    EXPECT_EXIT(saveAndEnd(), ::testing::ExitedWithCode(0), "");
    file.write("two");
    file.commit();
    EXPECT_EQ(folder.read("slow"), "one two");
    EXPECT_EQ(fileCount(), 2);
}

}  // namespace
}  // namespace chromalife::testing
