// The program as a web page has it. There is no main loop: page/main.js calls startProgram() once, and then takeTurn()
// whenever something may be due.
#include <emscripten/em_macros.h>

#include "core/error.hpp"
#include "core/failure.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "ui/frames/frame_loop.hpp"
#include "ui/window/browser/page.hpp"

namespace chromalife::web {
namespace {

using emscripten::val;

struct Program {
    explicit Program(ui::WindowOptions options) : shell(std::move(options), platform::configFolder()) {}

    ui::Shell shell;
    ui::FrameLoop loop{shell, std::nullopt};
};

/// It lasts as long as the page does.
Program* program = nullptr;

/// `launch` is a Launch of page/chromalife.d.ts.
ui::WindowOptions optionsOf(const val& launch) {
    ui::WindowOptions options{.page = launch["page"].as<std::string>()};
    if (launch["calm"].as<bool>()) options.launch.parameters["calm"] = true;
    return options;
}

/// A link that cannot be opened gives way to a soup.
void openLink(const val& launch) {
    const std::optional<std::string> failure = failureOf([&] {
        ui::WindowOptions options = optionsOf(launch);
        options.launch.source = readSourceText(launch["link"].as<std::string>(), "");
        program = new Program(std::move(options));
    });
    if (failure) ui::page().call<void>("refuseLink", *failure);
}

void fail(const std::string& reason) {
    // As on the desktop. If that fails too, the first reason is the one to give.
    if (program != nullptr) failureOf([] { program->shell.finishWriting(); });
    ui::page().call<void>("fail", reason);
}

/// Whatever gets this far ends the program. The page says why.
template <typename Work>
void orFail(Work work) {
    try {
        work();
    } catch (const std::bad_alloc&) {
        fail("out of memory");
    } catch (const std::exception& error) {
        fail(error.what());
    }
}

/// The present world's recovery file, or nothing. The last of them may only have been named, for what is drawn next.
std::string drawing() {
    std::string latest;
    for (const std::filesystem::path& file : program->shell.session().autosave().files()) {
        if (std::filesystem::exists(file)) latest = platform::utf8(file);
    }
    return latest;
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void startProgram() {
    orFail([] {
        const val launch = val::module_property("launch");
        if (!launch["link"].isNull()) openLink(launch);
        if (program == nullptr) program = new Program(optionsOf(launch));
        if (!launch["drawing"].isNull())
            program->shell.send(
                app::command::Open{.from = platform::pathFromUtf8(launch["drawing"].as<std::string>())});
    });
}

extern "C" EMSCRIPTEN_KEEPALIVE double takeTurn() {
    double wait = 0;
    orFail([&] {
        program->shell.parts().window.pump(0);
        wait = program->loop.turn();
        ui::page().call<void>("noteDrawing", drawing());
    });
    return wait;
}

extern "C" EMSCRIPTEN_KEEPALIVE void finishWriting() {
    orFail([] { program->shell.finishWriting(); });
}

}  // namespace chromalife::web
