#include "core/advice.hpp"

namespace chromalife {
namespace {

std::string adviceOf(const std::exception& error) {
    const auto* advised = dynamic_cast<const AdvisedError*>(&error);
    return advised != nullptr ? advised->advice() : "";
}

std::string joinedClauses(std::string first, std::string_view second) {
    return first.append(first.empty() || second.empty() ? "" : "; ").append(second);
}

}  // namespace

std::string withAdvice(const std::exception& error) {
    return joinedClauses(error.what(), adviceOf(error));
}

void rethrowWithin(std::string_view context, const InputError& error) {
    throw AdvisedError(std::string(context) + ": " + error.what(), adviceOf(error));
}

void rethrowAdvising(const InputError& error, std::string_view advice) {
    throw AdvisedError(error.what(), joinedClauses(adviceOf(error), advice));
}

}  // namespace chromalife
