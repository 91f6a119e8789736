// Expectations about what the user is told.
#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "core/error.hpp"

namespace chromalife::testing {

inline ::testing::AssertionResult mentions(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << '"' << text << "\" does not mention \"" << part << '"';
}

/// The message of the `Refusal` that `action` throws.
template <typename Refusal = InputError, typename Action>
std::string messageFrom(Action action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "(nothing was thrown)";
}

}  // namespace chromalife::testing
