#include "app/notices.hpp"

namespace chromalife::app {

void NoticeQueue::warn(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) tell(Notice::Kind::Warning, warning);
}

bool NoticeQueue::attempt(const std::function<void()>& action) {
    const std::optional<std::string> failure = failureOf(action);
    if (failure) tell(Notice::Kind::Error, *failure);
    return !failure;
}

}  // namespace chromalife::app
