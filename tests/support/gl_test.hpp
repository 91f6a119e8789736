#pragma once

#include <gtest/gtest.h>

#include "gl/device.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {

/// A test that needs OpenGL 4.3. All share one context without a display, in which any GL error is fatal.
class GlTest : public ::testing::Test {
protected:
    void SetUp() override;
    /// Undoes Device::limitTo().
    void TearDown() override;

    static gl::Device& device();

private:
    gl::Capabilities capabilities_;
};

}  // namespace chromalife::testing
