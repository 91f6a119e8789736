#include <emscripten/html5.h>

#include <array>
#include <utility>

#include "core/error.hpp"
#include "ui/window/browser/page.hpp"
#include "ui/window/browser/webgl_loader.hpp"
#include "ui/window/window.hpp"

namespace chromalife::ui {
namespace {

/// The page has made the context, to find out early whether there is one. It lasts as long as the page does.
void useContextOfPage() {
    if (emscripten_webgl_get_current_context() != 0) return;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("canvas", &attributes);
    if (context == 0) throw MachineError("this browser gives the page no WebGL 2");
    emscripten_webgl_make_context_current(context);
}

/// A page knows of one monitor: the one that it is on.
class PagePlacement final : public WindowPlacement {
public:
    std::vector<Monitor> monitors() const override { return {{"This screen"}}; }
    int monitor() const override { return 0; }
    bool fullscreen() const override { return page().call<bool>("fullscreen"); }
    bool canFill() const override { return page().call<bool>("allowsFullscreen"); }
    bool spansMonitors() const override { return false; }

    void fill(int /*number*/) override { page().call<void>("setFullscreen", true); }
    void leaveFullscreen() override { page().call<void>("setFullscreen", false); }
    void centreOn(int /*number*/) override {}
};

class PageWakeLock final : public WakeLock {
public:
    PageWakeLock() { page().call<void>("keepAwake", true); }
    ~PageWakeLock() override { page().call<void>("keepAwake", false); }

    std::optional<std::string> takeFailure() override { return std::nullopt; }  // The page says so itself.
};

/// The canvas that fills the page.
class BrowserWindow final : public Window {
public:
    explicit BrowserWindow(const char* title) : Window(title) {
        useContextOfPage();
        followCanvas();
    }

    /// A page must not wait: it returns to the browser, and is called again.
    void pump(double /*seconds*/) override {
        followCanvas();
        for (const emscripten::val& event : page().call<emscripten::val>("takeEvents")) {
            if (std::optional<InputEvent> input = inputOf(event)) events_.push_back(std::move(*input));
        }
    }
    std::function<void()> waker() const override {
        return [] {};  // There is no other thread.
    }
    std::deque<InputEvent>& events() override { return events_; }
    bool takeDamage() override { return std::exchange(damaged_, false); }

    GLADloadfunc glLoader() const override { return loadFromWebGl; }
    const char* glslVersion() const override { return "#version 300 es"; }
    void makeCurrent() const override {}
    void swap() override { page().call<void>("noteFrame"); }

    bool hidden() const override { return page().call<bool>("hidden") || size_.area() <= 0; }
    Size framebufferSize() const override { return size_; }
    float contentScale() const override { return scale_; }
    bool touchScreen() const override { return page().call<bool>("touchScreen"); }
    int refreshRate() const override { return page()["refreshRate"].as<int>(); }

    WindowPlacement& placement() override { return placement_; }
    std::unique_ptr<WakeLock> keepAwake() override { return std::make_unique<PageWakeLock>(); }

    bool setIcon(std::vector<formats::Image> images) override {
        const formats::Image& largest = images.back();
        page().call<void>("setIcon", emscripten::typed_memory_view(largest.rgba.size(), largest.rgba.data()),
                          largest.size.width);
        return true;
    }
    void showPointer(PointerShape shape) override {
        // In the order of PointerShape.
        constexpr std::array kInCss{"default", "text", "pointer", "ew-resize", "ns-resize", "none"};
        if (std::exchange(pointer_, shape) != shape)
            page().call<void>("showPointer", std::string(kInCss.at(static_cast<std::size_t>(shape))));
    }
    void expectText(bool typing) override { page().call<void>("expectText", typing); }
    bool showFilePicker() override {
        page().call<void>("showFilePicker");
        return true;
    }

    std::string clipboard() const override { return page().call<std::string>("clipboard"); }
    void setClipboard(const std::string& text) override { page().call<void>("setClipboard", text); }
    /// A pasted file or image comes as its name, in the text.
    std::optional<platform::Clipping> clipping() const override { return std::nullopt; }

private:
    void setTitle(const std::string& title) override { page().call<void>("setTitle", title); }

    void followCanvas() {
        const auto canvas = page().call<emscripten::val>("fitCanvas");
        const Size size{canvas["width"].as<int>(), canvas["height"].as<int>()};
        const auto scale = canvas["scale"].as<float>();
        damaged_ = damaged_ || size != size_ || scale != scale_;
        size_ = size;
        scale_ = scale;
    }

    PagePlacement placement_;
    std::deque<InputEvent> events_;
    Size size_;
    float scale_ = 1;
    bool damaged_ = true;
    PointerShape pointer_ = PointerShape::Arrow;
};

}  // namespace

std::unique_ptr<Window> openWindow(const WindowRequest& request, Window* sharesWith) {
    if (sharesWith != nullptr) throw MachineError("a page has only one window");
    return std::make_unique<BrowserWindow>(request.title);
}

}  // namespace chromalife::ui
