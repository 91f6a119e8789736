#pragma once

#include <optional>
#include <string>

#include "core/error.hpp"

namespace chromalife {

/// Runs `action`, and returns the message of any Error that it throws, or of a lack of memory.
template <typename Action>
std::optional<std::string> failureOf(const Action& action) {
    try {
        action();
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return "out of memory";
    }
}

}  // namespace chromalife
