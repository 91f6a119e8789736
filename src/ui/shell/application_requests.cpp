// What keys and buttons do.
#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/images/image.hpp"
#include "formats/images/image_scene.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/dialogs/help_dialog.hpp"
#include "ui/dialogs/share_dialog.hpp"
#include "ui/settings/choices.hpp"
#include "ui/shell/application.hpp"
#include "world/saving.hpp"
#include "world/status.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;
namespace fs = std::filesystem;
using Kind = app::Notice::Kind;

/// The file that the user named in a command, if any.
const fs::path* fileIn(const app::Command& command) {
    if (const auto* save = std::get_if<command::Save>(&command)) return &save->path;
    const auto* open = std::get_if<command::Open>(&command);
    return open != nullptr ? std::get_if<fs::path>(&open->from) : nullptr;
}

/// Returns what takes the place of `present`: the same picture, under the name that it now has.
template <typename Item>
Item shelve(Catalogue<Item>& catalogue, Item present, const CatalogueRequest& request) {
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

void Application::carryOut(const Request& request) {
    try {
        std::visit([this](const auto& alternative) { carryOut(alternative); }, request);
    } catch (const Error& error) {
        tell(Kind::Error, error.what());
    }
}

void Application::carryOut(const app::Command& command) {
    const app::Preferences before = session_.preferences();
    session_.execute(command);
    keepChoices(settings_.preferences, before, session_.preferences(), command);
    if (std::holds_alternative<command::SetLook>(command)) quality_.giveWay();
    if (std::holds_alternative<command::Open>(command)) tools_.ghost.reset();
    if (std::holds_alternative<command::Open>(command) || std::holds_alternative<command::NewWorld>(command)) {
        tools_.selection.reset();
    }
    if (const fs::path* file = fileIn(command)) settings_.lastFolder = file->parent_path();
    framesOwed_ = std::max(framesOwed_, 1);
}

void Application::carryOut(Mode mode) {
    if (session_.world().modeName() == infoOf(mode).name) return;
    carryOut(app::Command(command::SetMode{std::string(infoOf(mode).name)}));
    if (session_.world().laws().colour.mode == mode) tell(Kind::Title, std::string(infoOf(mode).title));
}

void Application::carryOut(const CatalogueRequest& request) {
    const render::Picture picture = session_.picture();
    if (request.kind == CatalogueRequest::Kind::Look) {
        render::Look look = picture.look;
        look.gridLines = picture.gridLines;
        look.cellSize.reset();
        carryOut(app::Command(command::SetLook{shelve(settings_.collection.looks, look, request)}));
    } else {
        render::Palette palette = picture.palette;
        palette.stops = editableStops(palette);
        carryOut(app::Command(command::SetPalette{shelve(settings_.collection.palettes, palette, request)}));
    }
    storeSettings();
    tell(Kind::Info, fmt::format("{} {}", request.deletes ? "deleted" : "saved", inQuotes(trimmed(request.name))));
}

void Application::carryOut(Action action) {
    switch (action) {
        case Action::Cancel: cancel(); break;
        case Action::Compare:
            holdStill();
            overlay_.showComparison(session_);
            break;
        case Action::Export:
            holdStill();
            overlay_.showExport(session_, icon_ ? &*icon_ : nullptr);
            break;
        case Action::FocusOverlay:
            stir();
            gui_.setNavigating(!gui_.navigating());
            if (gui_.navigating()) overlay_.focus();
            break;
        case Action::Help:
            if (overlay_.showing<HelpDialog>()) {
                overlay_.closeDialog();
            } else {
                overlay_.show(std::make_unique<HelpDialog>());
            }
            break;
        case Action::Identify: overlay_.identify(*this); break;
        case Action::Open:
            overlay_.show(std::make_unique<FileDialog>(FileDialog::Purpose::Open, settings_.lastFolder, ""));
            break;
        case Action::PrintStatus: printStatus(); break;
        case Action::Quit: window_.close(); break;
        case Action::Save:
            overlay_.show(std::make_unique<FileDialog>(FileDialog::Purpose::Save, settings_.lastFolder,
                                                       fileStemFor(session_.world().name())));
            break;
        case Action::Screenshot: saveScreenshot(); break;
        case Action::Share: share(); break;
        case Action::ToggleFullscreen: window_.setFullscreen(!window_.fullscreen()); break;
        case Action::ToggleGridLines:
            carryOut(app::Command(command::SetGridLines{!session_.picture().gridLines}));
            break;
        case Action::ToggleOverlay: toggleOverlay(); break;
        case Action::TogglePause: carryOut(app::Command(command::SetPaused{!session_.paused()})); break;
        case Action::ToggleMutation:
        case Action::TogglePersistence: toggleOption(action); break;
    }
}

void Application::holdStill() {
    session_.execute(command::StopGoing{});
    session_.execute(command::SetPaused{true});
}

void Application::toggleOverlay() {
    // An overlay that has faded looks hidden, so the key brings it back.
    overlay_.setShown(!overlay_.shown() || autoHide_.opacity() <= 0);
    settings_.overlayShown = overlay_.shown();
    showsTitles_ = true;
    session_.execute(viewport());
    stir();
}

/// Backs out of one thing, the innermost first.
void Application::cancel() {
    if (gui_.closePopups() || overlay_.closeDialog()) return;
    if (gui_.navigating()) {
        gui_.setNavigating(false);
    } else if (session_.opening() || session_.retry()) {
        session_.execute(command::CancelOpening{});
    } else if (session_.seek()) {
        session_.execute(command::StopGoing{});
    } else if (!overlay_.closeIdentity() && !letGo()) {
        window_.setFullscreen(false);
    }
}

void Application::toggleOption(Action action) {
    ColourSettings colour = session_.world().laws().colour;
    const ModeInfo& mode = infoOf(colour.mode);
    const bool mutation = action == Action::ToggleMutation;
    const std::string_view name = mutation ? "mutation" : "persistence";
    if (!(mutation ? mode.hasMutation : mode.hasPersistence)) {
        tell(Kind::Info, fmt::format("{} has no {}", mode.title, name));
        return;
    }
    colour.persistence = !colour.persistence;
    carryOut(mutation ? app::Command(command::ToggleMutation{}) : app::Command(command::SetColour{colour}));
    const ColourSettings& now = session_.world().laws().colour;
    tell(Kind::Info, fmt::format("{} {}", name, (mutation ? now.mutation > 0 : now.persistence) ? "on" : "off"));
}

void Application::copyToClipboard(const std::string& text, std::string_view what) {
    window_.setClipboard(text);
    tell(Kind::Info, fmt::format("copied {}", what));
}

void Application::share() {
    const std::optional<std::string> text = exportText(formats::Format::Link);
    if (!text) return;
    std::string link(trimmed(*text));
    window_.setClipboard(link);
    overlay_.show(std::make_unique<ShareDialog>(std::move(link)));
}

void Application::saveScreenshot() {
    const render::Picture& picture = session_.picture();
    formats::Image image{picture.camera.viewport,
                         render::drawToPixels(screen_.renderer(), session_.world().subject(), picture)};
    auto scene = sceneForPicture(session_.world(), viewOf(picture, session_.intervalMs()));
    screenshots_.start(
        [this, image = std::move(image), scene = std::move(scene), stem = "chromalife-" + platform::timestamp()] {
            std::error_code ignored;  // Without a working folder, writing fails and says so.
            const fs::path pictures = platform::picturesFolder();
            const fs::path path = unusedPath(pictures.empty() ? fs::current_path(ignored) : pictures, stem, ".png");
            platform::writeFileAtomically(path, formats::encodePng(image, scene));
            return [this, text = fmt::format("saved {}", platform::utf8(path))] {
                std::fputs(fmt::format("chromalife: {}\n", text).c_str(), stderr);
                tell(Kind::Info, text);
            };
        });
}

void Application::printStatus() {
    const WindowStatus status{session_.paused(), session_.intervalMs(), session_.picture().camera.cellSize,
                              window_.fullscreen(), frameRate_.rate()};
    if (std::puts(statusLine(session_.world(), status).c_str()) < 0 || std::fflush(stdout) != 0) {
        tell(app::Notice::Kind::Error, fmt::format("cannot write to standard output: {}", std::strerror(errno)));
    }
}

}  // namespace chromalife::ui
