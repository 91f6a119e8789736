#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/failure.hpp"

namespace chromalife::app {

/// Something to tell the user.
struct Notice {
    enum class Kind {
        Title,  ///< Of a new world.
        Info,
        Warning,
        Error,
        AllClear,  ///< Has no text: the warnings and errors so far are out of date.
    };
    /// Usually all go on the screen, and warnings and errors to the console too.
    enum class Where { Usual, ConsoleOnly, Both };

    Kind kind;
    std::string text;
    std::string detail;  ///< A second line for a title.
    Where where = Where::Usual;
};

class NoticeQueue {
public:
    void post(Notice notice) { waiting_.push_back(std::move(notice)); }
    void tell(Notice::Kind kind, std::string text, Notice::Where where = Notice::Where::Usual) {
        post({kind, std::move(text), {}, where});
    }
    void warn(const std::vector<std::string>& warnings);
    /// Runs `action`, and tells of its failure. Returns whether it succeeded.
    bool attempt(const std::function<void()>& action);

    std::vector<Notice> take() { return std::exchange(waiting_, {}); }

private:
    std::vector<Notice> waiting_;
};

}  // namespace chromalife::app
