#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "gl/device.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {

/// A test that needs OpenGL 3.3. All share one context without a display, in which any GL error is fatal.
class GlTest : public ::testing::Test {
protected:
    void SetUp() override;
    /// Whether it needs OpenGL 4.3.
    virtual bool computes() const { return false; }
    /// Undoes Device::limitTo().
    void TearDown() override;

    static gl::Device& device();
    static void limitMemoryTo(std::uint64_t bytes);
    /// Software gets other shaders than a GPU does, for sampling and for drawing.
    static void poseAsSoftware(bool software);

private:
    std::optional<gl::Capabilities> capabilities_;
};

/// One that needs OpenGL 4.3.
class ComputeTest : public GlTest {
protected:
    bool computes() const override { return true; }
};

}  // namespace chromalife::testing
