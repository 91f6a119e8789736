#include "app/notices.hpp"

#include "core/error.hpp"

namespace chromalife::app {

std::optional<std::string> failureOf(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return "out of memory";
    }
}

void NoticeQueue::warn(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) tell(Notice::Kind::Warning, warning);
}

bool NoticeQueue::attempt(const std::function<void()>& action) {
    const std::optional<std::string> failure = failureOf(action);
    if (failure) tell(Notice::Kind::Error, *failure);
    return !failure;
}

}  // namespace chromalife::app
