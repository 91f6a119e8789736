// Errors that both the window and the command line report, with advice that only the command line can follow.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace chromalife {

/// Its message names no flag or command. Its advice does, and reads on from the message after a semicolon.
class AdvisedError : public InputError {
public:
    AdvisedError(const std::string& message, const std::string& advice)
        : InputError(message), advice_(std::make_shared<const std::string>(advice)) {}

    const std::string& advice() const { return *advice_; }

private:
    std::shared_ptr<const std::string> advice_;  ///< Shared, because copying an exception must not throw.
};

/// The message and any advice, as the command line prints them.
std::string withAdvice(const std::exception& error);

/// Throws the error again as "context: message", with its advice.
[[noreturn]] void rethrowWithin(std::string_view context, const InputError& error);

/// Throws the error again, with `advice` after any that it has.
[[noreturn]] void rethrowAdvising(const InputError& error, std::string_view advice);

}  // namespace chromalife
