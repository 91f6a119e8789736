#pragma once

#include <deque>

#include "app/notices.hpp"
#include "ui/widgets/imgui_compat.hpp"
#include "world/shader_folder.hpp"

namespace chromalife::ui {

/// A world's title, and the toasts. They take no input, and fade by themselves. Times are in secondsNow().
class Notices {
public:
    void post(app::Notice notice);
    void dropTitle();
    /// The title goes at the top of `area`, and the toasts at its bottom. A broken shader has a toast that stays.
    void draw(const ImRect& area, const ShaderFolder& shaders);
    /// When they next need drawing; infinite if there are none.
    double nextChange() const;

private:
    struct Shown {
        app::Notice notice;
        double fadesAt;

        float opacity() const;
    };

    static void drawTitle(const Shown& title, const ImRect& area);
    /// Returns its height.
    static float drawToast(const Shown& toast, const ImRect& area);

    std::deque<Shown> shown_;  ///< Newest first.
};

}  // namespace chromalife::ui
