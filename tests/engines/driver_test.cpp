// What the program makes of the driver that it finds.
#include "gl/gpu_family.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

using Driver = GlTest;

// Or the tests that are repeated on a second driver might quietly run on the first.
TEST_F(Driver, IsTheOneThatMesaWasToldToUse) {
    const char* wanted = std::getenv("GALLIUM_DRIVER");
    const gl::Capabilities& found = device().capabilities();
    EXPECT_EQ(found.renderer == "softpipe", wanted != nullptr && std::string_view(wanted) == "softpipe");
    EXPECT_FALSE(found.renderer == "softpipe" && found.compute);
}

TEST(GpuFamily, IsToldFromTheNamesThatRealDriversGive) {
    EXPECT_TRUE(gl::familyOf("NVIDIA Corporation", "NVIDIA H200/PCIe/SSE2").wholeWarps);
    EXPECT_TRUE(gl::familyOf("Mesa", "zink Vulkan 1.4(NVIDIA GeForce RTX 3080 (NVK GA102) (MESA_NVK))").wholeWarps);
    EXPECT_TRUE(gl::familyOf("Mesa", "zink Vulkan 1.4(llvmpipe (LLVM 19.1.7, 256 bits) (MESA_LLVMPIPE))").software);
    EXPECT_TRUE(gl::familyOf("Apple Inc.", "Apple Software Renderer").software);
    for (const char* renderer :
         {"ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)",
          "ANGLE (Microsoft, Microsoft Basic Render Driver (0x0000008C) Direct3D11 vs_5_0 ps_5_0, D3D11)"}) {
        EXPECT_TRUE(gl::familyOf("Google Inc.", renderer).software) << renderer;
    }
    EXPECT_FALSE(gl::familyOf("Google Inc. (Intel)", "ANGLE (Intel, Intel(R) UHD Graphics 620, D3D11)").software);
    for (const auto& [vendor, renderer] :
         {std::pair("Intel", "Mesa Intel(R) Xe Graphics (TGL GT2)"), {"Apple", "Apple M2"}}) {
        EXPECT_LT(gl::familyOf(vendor, renderer).mostRegisters, 128) << renderer;
    }
    const gl::GpuFamily amd = gl::familyOf("ATI Technologies Inc.", "AMD Radeon RX 6800");
    EXPECT_GT(amd.mostRegisters, 128);
    EXPECT_FALSE(amd.wholeWarps || amd.software);
}

}  // namespace
}  // namespace chromalife::testing
