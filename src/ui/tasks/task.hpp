#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/host.hpp"

namespace chromalife::ui {

struct TaskContext {
    const app::Session& session;
    Host& host;
    gl::Device& device;
    render::Renderer& renderer;  ///< The window's.
};

/// Work that reads the GPU or writes a file, done a slice a frame. The card or dialog that shows it owns it, and
/// cancels it by letting go.
class Task {
public:
    virtual ~Task() = default;

    /// Whether it is a long job that the user waits for, and takes a large share of each frame.
    virtual bool busy() const { return false; }
    /// When it next needs a frame, in secondsNow().
    virtual double nextChange() const { return busy() ? 0 : kNoTimeLimit; }

    /// It has finished or failed, and gets no more slices.
    bool ended() const { return ended_; }
    const std::optional<std::string>& failure() const { return failure_; }

protected:
    /// `complaint` begins the notice of a failure. Without one there is no notice, and the owner shows failure().
    explicit Task(std::string_view complaint = {}) : complaint_(complaint) {}
    void end() { ended_ = true; }

private:
    friend class TaskRunner;
    /// Does a slice, if there is anything to do, and returns whether there was. Throws Error.
    virtual bool work(const TaskContext& context) = 0;

    std::string_view complaint_;
    bool ended_ = false;
    std::optional<std::string> failure_;
};

class TaskRunner {
public:
    /// The task runs for as long as the caller holds it.
    template <typename Kind, typename... Arguments>
    std::shared_ptr<Kind> start(Arguments&&... arguments) {
        auto task = std::make_shared<Kind>(std::forward<Arguments>(arguments)...);
        tasks_.push_back(task);
        return task;
    }

    /// Call once a frame, outside a pass. Returns whether any task has something new to show.
    bool work(const TaskContext& context);
    bool busy() const;
    double nextChange() const;

private:
    std::vector<std::shared_ptr<Task>> running() const;

    std::vector<std::weak_ptr<Task>> tasks_;
};

}  // namespace chromalife::ui
