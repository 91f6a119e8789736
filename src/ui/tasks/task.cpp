#include "ui/tasks/task.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "platform/console.hpp"

namespace chromalife::ui {

std::vector<std::shared_ptr<Task>> TaskRunner::running() const {
    std::vector<std::shared_ptr<Task>> running;
    for (const std::weak_ptr<Task>& each : tasks_) {
        if (auto task = each.lock(); task && !task->ended()) running.push_back(std::move(task));
    }
    return running;
}

bool TaskRunner::work(const TaskContext& context) {
    std::erase_if(tasks_, [](const std::weak_ptr<Task>& task) { return task.expired(); });
    bool changed = false;
    for (const std::shared_ptr<Task>& task : running()) {
        task->failure_ = failureOf([&] { changed |= task->work(context); });
        if (!task->failure_) continue;
        changed = task->ended_ = true;
        if (task->complaint_.empty()) {
            platform::report("error", *task->failure_);
        } else {
            context.host.tell(app::Notice::Kind::Error, fmt::format("{}: {}", task->complaint_, *task->failure_));
        }
    }
    return changed;
}

bool TaskRunner::busy() const {
    return std::ranges::any_of(running(), &Task::busy);
}

double TaskRunner::nextChange() const {
    double soonest = kNoTimeLimit;
    for (const std::shared_ptr<Task>& task : running()) soonest = std::min(soonest, task->nextChange());
    return soonest;
}

}  // namespace chromalife::ui
