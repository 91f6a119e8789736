#include "ui/shell/shell.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "platform/abilities.hpp"
#include "platform/console.hpp"
#include "platform/file_io.hpp"
#include "ui/shell/shader_examples.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;
namespace fs = std::filesystem;
using Kind = app::Notice::Kind;

fs::path within(const fs::path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

app::Launch withFolders(app::Launch launch, const fs::path& config) {
    // A mode of the user's own is a file to edit.
    if (launch.shaderFolder.empty() && platform::has(platform::Ability::Folders))
        launch.shaderFolder = within(config, "shaders");
    launch.presetFolder = within(config, "presets");
    launch.showFolder = within(config, "shows");
    return launch;
}

/// An unknown look is reported before a window opens.
WindowRequest requestFor(const WindowOptions& options, const Settings& settings) {
    Setup trial;
    applyValues(trial, options.launch.parameters, settings.collection);
    const bool leavesRoom = options.controls && options.fullscreen;
    return {.size = options.size.value_or(settings.windowSize),
            .adapts = !options.size,
            .monitor = options.monitor,
            .avoids = leavesRoom ? std::optional(options.controlsMonitor.value_or(0)) : std::nullopt,
            .fullscreen = options.fullscreen,
            .inside = options.windowId};
}

/// Whether it is of no use where the overlay cannot be seen. Some of these would also pause the world.
bool needsOverlay(const Action& asked) {
    constexpr auto kNames =
        std::to_array<std::string_view>({"toggle-overlay", "focus-overlay", "open", "save", "export", "export-show",
                                         "share", "identify", "notes", "compare", "help"});
    return std::ranges::count(kNames, asked.name) > 0;
}

bool isOfLook(std::string_view name) {
    return findParameter(name) != nullptr && parameter(name).group == Parameter::Group::Look;
}

bool choosesLook(const Values& values) {
    return std::ranges::any_of(values, [](const auto& entry) { return isOfLook(entry.first); });
}

/// Returns what takes the place of `present`: the same picture, under the name that it now has.
template <typename Item>
Item updateCatalogue(Catalogue<Item>& catalogue, Item present, const CatalogueRequest& request) {
    if (!request.deletes) {
        present.name = request.name;
        return catalogue.save(std::move(present));
    }
    // What was deleted stays on the screen, and so can be saved again.
    catalogue.remove(request.name);
    present.name = Catalogue<Item>::builtIn().front().name;
    present.description = Catalogue<Item>::builtIn().front().description;
    return present;
}

}  // namespace

Shell::Shell(WindowOptions options, const fs::path& configFolder)
    : settings_(within(configFolder, "settings.toml")),
      ownWindow_(openWindow(requestFor(options, settings_.get()))),
      firstWindowSize_(window_.windowedSize()),
      device_(window_.glLoader()),
      gui_(window_),
      overlay_(settings_.get().overlayShown && !options.noOverlay, settings_.get().hints && !options.clean),
      output_(options, window_, gui_, overlay_),
      lookChosen_(choosesLook(options.launch.parameters) || choosesLook(settings_.get().preferences.values)),
      session_({&device_, options.engine}, withFolders(std::move(options.launch), configFolder),
               settings_.get().preferences, settings_.get().collection, overlay_.viewportIn(window_.framebufferSize()),
               window_.embedded() ? fs::path() : within(configFolder, "recovery")),
      icon_(freshSeed()),
      listener_(options.audio, session_.notices()),
      remote_(options.remote, *this, settings_, window_.waker()),
      pageAddress_(options.page.value_or(settings_.get().page)) {
    if (const auto second = window_.secondContext()) device_.programs().compileOn(second);
    if (overlay_.givesHints()) settings_.keepHintsGiven();
    if (window_.embedded()) icon_.reset();
    const bool hiddenLastTime = !settings_.get().overlayShown && !options.noOverlay;
    if (hiddenLastTime && !options.fullscreen && !window_.embedded())
        session_.notices().tell(Kind::Info, "Tab shows the controls");
    if (session_.inShow() && !session_.player().touring()) overlay_.turnToShow();
}

bool Shell::pass(double elapsedSeconds) {
    deferred_.emplace();
    gui_.pass(elapsedSeconds, [this] {
        overlay_.draw(*this, autoHide_.opacity());
        if (autoHide_.pointerHidden()) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    });
    std::vector<Request> requests = std::exchange(deferred_, std::nullopt).value();
    for (Request& request : requests) send(std::move(request));
    return !requests.empty();
}

void Shell::send(Request request) {
    if (deferred_) {
        deferred_->push_back(std::move(request));
    } else {
        session_.notices().attempt([&] { std::visit([this](const auto& held) { carryOut(held); }, request); });
    }
}

void Shell::sendRemotely(Request request) {
    sender_ = app::Sender::Machine;
    send(std::move(request));
    sender_ = app::Sender::Person;
}

void Shell::keepPreferences(app::Preferences before, bool pins) {
    app::Preferences after = session_.preferences();
    // Under a preset, a change is to that composition and lasts only as long as it does.
    if (session_.presets().borrowed()) {
        before = app::besidePreset(std::move(before));
        after = app::besidePreset(std::move(after));
    }
    settings_.keep(before, after, pins);
}

void Shell::noteUse(std::string_view name) {
    overlay_.noteUse(name);
    if (sender_ == app::Sender::Person) remote_.noteUse(name);
}

void Shell::carryOut(const app::Command& command) {
    const app::Preferences before = session_.preferences();
    const std::uint64_t world = session_.world().id();
    const std::optional<Rect> movedBox = session_.document().movedBox();
    session_.execute(command, sender_);
    // What comes with another world or an earlier state is no preference, and nor is a move of the camera.
    const bool anotherWorld = session_.world().id() != world;
    if (!anotherWorld && sender_ == app::Sender::Person &&
        !app::isAnyOf<command::Undo, command::Redo, command::Orbit>(command)) {
        keepPreferences(before, app::isAnyOf<command::SetPinned>(command));
    }
    if (anotherWorld && session_.presets().borrowed()) painter_.noteLookChosen();

    const auto* set = std::get_if<command::Set>(&command);
    if (std::holds_alternative<command::SetLook>(command) || (set != nullptr && isOfLook(set->name)))
        painter_.noteLookChosen();
    if (set != nullptr) noteUse(set->name);
    if (std::holds_alternative<command::SetPalette>(command)) noteUse("palette");
    const auto* open = std::get_if<command::Open>(&command);
    if (open != nullptr) toolbox_.tools().ghost.reset();
    if (open != nullptr || anotherWorld) toolbox_.tools().selection.reset();
    toolbox_.followMove(movedBox);
    const auto* save = std::get_if<command::Save>(&command);
    const fs::path* file = save != nullptr   ? &save->path
                           : open != nullptr ? std::get_if<fs::path>(&open->from)
                                             : nullptr;
    if (file != nullptr) settings_.keepFolder(file->parent_path());
}

void Shell::carryOut(const Action* action) {
    if (overlay_.place() == Overlay::Place::Nowhere && needsOverlay(*action)) {
        return session_.notices().tell(Kind::Info,
                                       "the picture is clean; F9 brings the controls back, and F10 gives them a window",
                                       app::Notice::Where::ConsoleOnly);
    }
    noteUse(action->name);
    action->run(parts_);
}

void Shell::carryOut(const ShaderExample* example) {
    const fs::path file = copyShaderExample(*example, session_.colours().shaders().path());
    session_.reloadShaders();
    carryOut(command::Set{"mode", platform::utf8(file.stem())});
    session_.notices().tell(Kind::Info,
                            fmt::format("made {}; edit it, and the world follows each save", platform::utf8(file)),
                            app::Notice::Where::Both);
}

void Shell::carryOut(const CatalogueRequest& request) {
    if (request.kind == CatalogueRequest::Kind::Preset) {
        return request.deletes ? carryOut(command::DeletePreset{request.name})
                               : carryOut(command::SavePreset{request.name});
    }
    const app::Preferences before = session_.preferences();
    render::Picture picture = session_.picture();
    if (request.kind == CatalogueRequest::Kind::Look) {
        picture.look.gridLines = picture.gridLines;
        picture.look.cellSize.reset();
        carryOut(command::SetLook{updateCatalogue(settings_.collection().looks, picture.look, request)});
    } else {
        picture.palette.stops = editableStops(picture.palette);
        carryOut(command::SetPalette{updateCatalogue(settings_.collection().palettes, picture.palette, request)});
    }
    // The same picture is now described from another starting point.
    keepPreferences(before, false);
    saveSettings();
    tell(Kind::Info, fmt::format("{} {}", request.deletes ? "deleted" : "saved", inQuotes(trimmed(request.name))));
}

void Shell::copyToClipboard(const std::string& text, std::string_view what) {
    window_.setClipboard(text);
    tell(Kind::Info, fmt::format("copied {}", what));
}

bool Shell::deliverNotices() {
    session_.notices().warn(settings_.takeWarnings());
    std::vector<app::Notice> notices = session_.notices().take();
    for (app::Notice& notice : notices) {
        const std::string_view kind = notice.kind == Kind::Error     ? "error"
                                      : notice.kind == Kind::Warning ? "warning"
                                                                     : "";
        if (!kind.empty() || notice.where != app::Notice::Where::Usual) platform::report(kind, notice.text);
        if (notice.where != app::Notice::Where::ConsoleOnly) overlay_.post(std::move(notice));
    }
    return !notices.empty();
}

void Shell::followFiles() {
    window_.nameFile(session_.file());
    for (const fs::path& file : session_.takeUsedFiles()) settings_.keepRecent(file);
}

void Shell::saveSettings() {
    if (window_.embedded()) return;
    followFiles();  // A save may have ended after the last frame.
    // A size that only a flag or the monitor chose is no preference.
    if (const Size size = window_.windowedSize(); size != firstWindowSize_ && size.area() > 0)
        settings_.keepWindowSize(size);
    settings_.save();
}

void Shell::finishWriting() {
    session_.settle();
    saveSettings();
    deliverNotices();
}

void Shell::stepIcon() {
    if (!icon_) return;
    const std::vector images{icon_->image(16), icon_->image(32), icon_->image(48), icon_->image(64)};
    if (ControlsWindow* controls = output_.controls()) controls->window().setIcon(images);
    if (window_.setIcon(images)) {
        icon_->step();
    } else {
        icon_.reset();
    }
}

}  // namespace chromalife::ui
