#pragma once

#include "app/notices.hpp"
#include "core/sound_signals.hpp"

namespace chromalife::ui {

struct ListenRequest {};

class Listener {
public:
    Listener(const std::optional<std::string>& /*fileOrDevice*/, app::NoticeQueue&) {}

    /// Call once a frame. Nothing unless it is listening.
    std::optional<SoundSignals> advance(double /*elapsedSeconds*/) { return std::nullopt; }
    bool listening() const { return false; }
    void apply(const ListenRequest&) {}
};

}  // namespace chromalife::ui
