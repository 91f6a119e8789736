// --gpu in the real window.
#include <algorithm>

#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

class WindowGpu : public WindowTest {
protected:
    /// Software comes last, and is all that Xvfb can show.
    static std::string software() {
        const std::string list = runToEnd({{CHROMALIFE_PROGRAM, "list", "gpus"}}).output;
        return "--gpu=" + std::to_string(std::count(list.begin(), list.end(), '\n') - 1);
    }
};

TEST_F(WindowGpu, OpensOnTheChosenOneWithoutAWord) {
    launchEll({software()});
    EXPECT_EQ(desktop->status("population"), "4");
    EXPECT_EQ(desktop->program().errors(), "");
}

TEST_F(WindowGpu, StillOpensWhenTheChosenOneEndsInAnXError) {
    const ScratchFolder faults;
    faults.write("x-error", "");
    launchEll({software()}, {"LD_AUDIT=" FAULTS_LIBRARY, "FAULTS=" + faults.path().string()});
    EXPECT_EQ(desktop->status("population"), "4");
    EXPECT_TRUE(desktop->says("warning: this desktop cannot show a window that is drawn by"));
}

}  // namespace
}  // namespace chromalife::testing
