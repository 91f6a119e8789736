#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

/// Skips the test if the machine lacks what it needs, or fails it where CHROMALIFE_NO_SKIPS is set, as in CI.
#define REQUIRE_OR_SKIP(available, reason)                                     \
    do {                                                                       \
        if (available) break;                                                  \
        if (std::getenv("CHROMALIFE_NO_SKIPS") != nullptr) FAIL() << (reason); \
        GTEST_SKIP() << (reason);                                              \
    } while (false)
