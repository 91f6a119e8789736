// The forms of DRI_PRIME are from Mesa's docs/envvars.rst, and NVIDIA's variables from its README, "PRIME Render
// Offload".
#include "gl/gpu_choice.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>

#include "platform/environment.hpp"
#include "platform/forked.hpp"
#include "support/process.hpp"

namespace chromalife::testing {
namespace {

namespace fs = std::filesystem;
using platform::Words;

const gl::Gpu kIntel{.card = {"0000:00:02.0", "8086:9a49", false, true}, .renderer = "intel"};
const gl::Gpu kGeForce{.card = {"0000:01:00.0", "10de:2520", true, false}, .nvidiaDriver = true, .renderer = "geforce"};
const gl::Gpu kGeForceInMesa{.card = kGeForce.card, .renderer = "geforce in mesa"};
const gl::Gpu kRadeon{.card = {"0000:0b:00.0", "1002:73bf", true, false}, .renderer = "radeon"};
const gl::Gpu kPrimaryRadeon{.card = {"0000:0c:00.0", "1002:744c", true, true}, .renderer = "primary radeon"};
const gl::Gpu kLlvmpipe{.software = true, .renderer = "llvmpipe"};

Words ranking(const std::vector<gl::Gpu>& gpus, const gl::GpuWishes& wishes = {}) {
    Words names;
    for (const gl::Gpu& gpu : gl::rankGpus(gpus, wishes)) names.push_back(gpu.renderer);
    return names;
}

TEST(GpuChoice, DiscreteComesBeforeIntegratedBeforeSoftware) {
    EXPECT_EQ(ranking({kLlvmpipe, kIntel, kRadeon, kGeForce}), (Words{"geforce", "radeon", "intel", "llvmpipe"}));
    EXPECT_EQ(ranking({kRadeon, kPrimaryRadeon}), (Words{"primary radeon", "radeon"}));
}

TEST(GpuChoice, ACardComesOnceButUnknownOnesAreNotMerged) {
    EXPECT_EQ(ranking({kGeForceInMesa, kIntel, kGeForce}), (Words{"geforce", "intel"}));
    EXPECT_EQ(ranking({{.renderer = "a"}, {.renderer = "b"}, kLlvmpipe}), (Words{"a", "b", "llvmpipe"}));
}

TEST(GpuChoice, AWishForSoftwareHidesTheRestIfItCanBeMet) {
    EXPECT_EQ(ranking({kGeForce, kLlvmpipe}, {.software = true}), Words{"llvmpipe"});
    EXPECT_EQ(ranking({kGeForce}, {.software = true}), Words{"geforce"});
}

TEST(GpuChoice, TheUsersVariablesDecideTheDefault) {
    const std::vector<gl::Gpu> gpus{kRadeon, kGeForce, kIntel, kLlvmpipe};
    const auto chosen = [&](const gl::GpuWishes& wishes) { return gpus[gl::defaultGpu(gpus, wishes)].renderer; };
    EXPECT_EQ(chosen({}), "radeon");
    EXPECT_EQ(chosen({.nvidiaOffload = true}), "geforce");
    EXPECT_EQ(chosen({.nvidiaOffload = false}), "intel");
    for (const auto& [value, name] : {std::pair{"pci-0000_00_02_0", "intel"},
                                      {"pci-0000_01_00_0!", "geforce"},
                                      {"8086:9A49", "intel"},
                                      {"1", "radeon"},
                                      {"2", "geforce"},
                                      {"9", "geforce"},
                                      {"0", "intel"},
                                      {"nonsense", "intel"}}) {
        EXPECT_EQ(chosen({.driPrime = value}), name) << value;
    }
    EXPECT_EQ(gl::defaultGpu(std::vector{kLlvmpipe}, {.nvidiaOffload = true, .driPrime = "1"}), 0U);
}

TEST(GpuChoice, AWindowIsOffloadedOnlyFromAWeakerGpuAndUnasked) {
    const std::vector laptop{kIntel.card, kGeForce.card};
    EXPECT_TRUE(gl::windowNeedsOffload(laptop, {}));
    for (const gl::GpuWishes& wishes :
         {gl::GpuWishes{.software = true}, {.nvidiaOffload = false}, {.driPrime = "0"}, {.namesGlxVendor = true}}) {
        EXPECT_FALSE(gl::windowNeedsOffload(laptop, wishes));
    }
    EXPECT_FALSE(gl::windowNeedsOffload(std::vector{kGeForce.card}, {}));
    EXPECT_FALSE(gl::windowNeedsOffload(std::vector{kPrimaryRadeon.card, kGeForce.card}, {}));
}

TEST(GpuChoice, EachDriverHasItsVariablesAndTheOthersAreUnset) {
    const std::vector gpus{kGeForce, kRadeon, kLlvmpipe};
    EXPECT_EQ(gl::windowEnvironment(gpus, 0),
              (Words{"__NV_PRIME_RENDER_OFFLOAD=1", "__GLX_VENDOR_LIBRARY_NAME=nvidia", "DRI_PRIME"}));
    EXPECT_EQ(gl::windowEnvironment(gpus, 1),
              (Words{"__NV_PRIME_RENDER_OFFLOAD", "__GLX_VENDOR_LIBRARY_NAME=mesa", "DRI_PRIME=pci-0000_0b_00_0"}));
    EXPECT_EQ(gl::windowEnvironment(gpus, 2),
              (Words{"__NV_PRIME_RENDER_OFFLOAD", "__GLX_VENDOR_LIBRARY_NAME=mesa", "LIBGL_ALWAYS_SOFTWARE=1"}));
}

TEST(GpuChoice, TheOnlyGpuNeedsNoVariables) {
    EXPECT_EQ(gl::windowEnvironment(std::vector{kGeForce, kLlvmpipe}, 0), Words{});
    EXPECT_EQ(gl::windowEnvironment(std::vector{kLlvmpipe}, 0), Words{});
}

/// Laid out as /sys is.
class Sysfs {
public:
    fs::path drmClass() const { return root_.path() / "class"; }

    /// Returns the device's folder.
    fs::path add(const std::string& node, const std::string& address, const std::string& vendor,
                 const std::string& bus = "pci") const {
        fs::path device = root_.path() / "devices" / address;
        fs::create_directories(device / "hwmon/hwmon3");
        fs::create_directories(drmClass() / node);
        fs::create_directory_symlink(device, drmClass() / node / "device");
        fs::create_directory_symlink("../../bus/" + bus, device / "subsystem");
        std::ofstream(device / "vendor") << vendor << '\n';
        std::ofstream(device / "device") << "0x1234\n";
        return device;
    }

private:
    ScratchFolder root_;
};

TEST(GraphicsCards, AreToldApartWithoutADriver) {
    const Sysfs sys;
    std::ofstream(sys.add("renderD128", "0000:00:02.0", "0x8086") / "boot_vga") << "1\n";
    std::ofstream(sys.add("renderD129", "0000:03:00.0", "0x8086") / "boot_vga") << "0\n";
    std::ofstream(sys.add("renderD130", "0000:06:00.0", "0x1002") / "hwmon/hwmon3/in1_input") << "900\n";
    sys.add("renderD131", "0000:0b:00.0", "0x1002");
    sys.add("renderD132", "0000:00:1e.0", "0x10de");
    sys.add("renderD133", "fd000000.gpu", "", "platform");
    sys.add("card7", "0000:02:00.0", "0x1a03");

    const auto described = [&](const std::string& node) {
        const platform::GraphicsCard card = platform::graphicsCardAt("/dev/dri/" + node, sys.drmClass());
        return card.pciAddress + ' ' + card.pciId + (card.discrete ? " discrete" : "") +
               (card.primary ? " primary" : "");
    };
    EXPECT_EQ(described("renderD128"), "0000:00:02.0 8086:1234 primary");
    EXPECT_EQ(described("renderD129"), "0000:03:00.0 8086:1234 discrete");
    EXPECT_EQ(described("renderD130"), "0000:06:00.0 1002:1234");
    EXPECT_EQ(described("renderD131"), "0000:0b:00.0 1002:1234 discrete");
    EXPECT_EQ(described("renderD132"), "0000:00:1e.0 10de:1234 discrete");
    EXPECT_EQ(described("renderD133"), " ");
    EXPECT_EQ(described("renderD134"), " ");
    EXPECT_EQ(platform::graphicsCards(sys.drmClass()).size(), 6U);
    EXPECT_TRUE(platform::graphicsCards(sys.drmClass() / "absent").empty());
}

#ifdef __linux__

TEST(ForkedProbe, AnswersAndLeavesThisProcessAsItWas) {
    const auto probe = [] {
        platform::changeEnvironment({"DRI_PRIME=a=b", "LIBGL_ALWAYS_SOFTWARE=False", "__NV_PRIME_RENDER_OFFLOAD=1"});
        platform::changeEnvironment({"__NV_PRIME_RENDER_OFFLOAD"});
        const gl::GpuWishes wishes = gl::GpuWishes::fromEnvironment();
        return Words{wishes.driPrime.value_or(""), wishes.software ? "software" : "",
                     wishes.nvidiaOffload.has_value() ? "offload" : ""};
    };
    EXPECT_EQ(platform::runForked(probe, 500), (Words{"a=b", "", ""}));
    EXPECT_NE(gl::GpuWishes::fromEnvironment().driPrime, "a=b");
    EXPECT_EQ(platform::runForked([] { return Words{}; }, 500), Words{});
}

TEST(ForkedProbe, GivesNothingHoweverItFails) {
    EXPECT_FALSE(platform::runForked([]() -> Words { throw std::runtime_error("no context"); }, 500));
    EXPECT_FALSE(platform::runForked([]() -> Words { std::abort(); }, 500));
    EXPECT_FALSE(platform::runForked([]() -> Words { std::_Exit(0); }, 500));
    const auto hang = []() -> Words {
        while (true) pause();
    };
    EXPECT_FALSE(platform::runForked(hang, 1));
}

#endif

}  // namespace
}  // namespace chromalife::testing
