#include "ui/previews/portrait_task.hpp"

#include "ui/previews/portrait.hpp"

namespace chromalife::ui {

void PortraitTask::want(std::vector<const library::Entry*> entries, Size size) {
    wanted_ = std::move(entries);
    size_ = size;
}

const ImageTexture* PortraitTask::pictureOf(const library::Entry& entry) const {
    const auto found = pictures_.find(&entry);
    return found != pictures_.end() ? &found->second : nullptr;
}

const library::Entry* PortraitTask::firstMissing() const {
    const auto found = std::ranges::find_if(wanted_, [&](const library::Entry* entry) {
        return pictureOf(*entry) == nullptr || pictureOf(*entry)->size() != size_;
    });
    return found != wanted_.end() ? *found : nullptr;
}

double PortraitTask::nextChange() const {
    return background_.idle() && firstMissing() == nullptr ? kNoTimeLimit : nextLook_;
}

bool PortraitTask::work(const TaskContext& /*context*/) {
    constexpr double kLookSeconds = 0.01;
    nextLook_ = secondsNow() + kLookSeconds;
    const bool arrived = background_.collect(false);
    const library::Entry* entry = firstMissing();
    if (entry == nullptr || !background_.idle()) return arrived;

    background_.start([this, entry, size = size_] {
        // All start between green and violet, so that no trail is a dim yellow, which is olive.
        const auto place = static_cast<int>(entry - library::entries().data());
        const float hue = 0.42F + 0.045F * static_cast<float>(place * 3 % 7);
        return [this, entry, image = portraitOf(grow(*entry, size), size, hue)] {
            pictures_.insert_or_assign(entry, ImageTexture(image));
        };
    });
    return arrived;
}

}  // namespace chromalife::ui
