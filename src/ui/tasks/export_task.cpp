#include "ui/tasks/export_task.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>

#include "export/icon.hpp"
#include "export/show_film.hpp"
#include "export/world_film.hpp"
#include "platform/background.hpp"
#include "platform/console.hpp"
#include "platform/file_io.hpp"

namespace chromalife::ui {
namespace {

/// Long, since the world is paused and only the bar moves.
constexpr double kExportSliceSeconds = 0.05;

}  // namespace

ExportTask::ExportTask(std::filesystem::path path, ExportChoices choices, std::vector<formats::Image> icon)
    : path_(std::move(path)), choices_(std::move(choices)), icon_(std::move(icon)) {
    choices_.kind = exporting::kindOf(path_);
}

bool ExportTask::awaitTrack() {
    if (!exporting::carriesSound(choices_.kind) || choices_.soundtrack.empty()) return true;
    if (!analysis_.valid()) {
        analysis_ = platform::inBackground([this] {
            return std::make_shared<const sound::Track>(choices_.soundtrack, [this](double seconds) {
                secondsAnalysed_ = static_cast<int>(seconds);
                return !cancelled_;
            });
        });
    }
    if (analysis_.wait_for(std::chrono::duration<double>(kExportSliceSeconds)) == std::future_status::ready)
        track_ = analysis_.get();
    const int seconds = secondsAnalysed_;
    doing_ = fmt::format("analysing the sound: {}:{:02} of it so far", seconds / 60, seconds % 60);
    return track_ != nullptr;
}

exporting::Output ExportTask::outputFor(const app::Session& session) const {
    exporting::Output output{.path = path_, .size = choices_.size.value_or(session.picture().camera.viewport)};
    if (!exporting::moves(choices_.kind)) return output;
    output.fps = choices_.fps;
    // A show has a length and a speed of its own.
    const bool ofWorld = choices_.framing != Framing::Show;
    if (ofWorld) {
        output.usualFps = choices_.usualFps(session.time().intervalMs());
        output.frames = choices_.frames;
        output.seconds = choices_.seconds;
    }
    output.loops = choices_.loops;
    output.calm = session.viewport().calm();
    if (!track_) return output;
    output.soundtrack = track_->path();
    if (ofWorld) output.seconds = choices_.seconds.value_or(track_->seconds());
    return output;
}

exporting::FilmFactory ExportTask::filmOfWorld(const TaskContext& context, Size size) const {
    const app::Session& session = context.session;
    const exporting::Kind kind = choices_.kind;
    exporting::Plan plan{.picture = session.picture(),
                         .followsShips = choices_.framing == Framing::Cells,
                         .holdSeconds = choices_.holdSeconds,
                         .step = choices_.step,
                         .intervalMs = session.time().intervalMs(),
                         .keepsInterval = true,
                         .future = session.document().timeline().futureAfter(session.world().generation()),
                         .track = track_,
                         .drives = session.show().drives()};
    if (choices_.move && choices_.movesCamera()) {
        plan.picture.camera = cropped(choices_.move->start, kind, size);
        plan.glide = Glide::between(plan.picture.camera, cropped(choices_.move->end, kind, size));
    } else {
        plan.picture.camera = cropped(viewWithoutPanels(session), kind, size);
    }
    if (choices_.framing == Framing::Cells) {
        plan.aim = [kind, grid = session.world().grid()](render::Camera& camera, const WideRect& bounds) {
            aimAtCells(camera, kind, grid, bounds);
        };
    }
    return exporting::WorldFilm::factory(std::move(plan), session.world().clone(), context.renderer.branch(),
                                         context.device);
}

exporting::FilmFactory ExportTask::filmOfShow(const TaskContext& context, Size size) const {
    const app::Session& session = context.session;
    // As for a world, it is cut from what the window shows.
    const Size window = session.picture().camera.viewport;
    const double zoom = std::max(1.0 * size.width / window.width, 1.0 * size.height / window.height);
    return exporting::ShowFilm::factory(
        {session.relaunchOfShow(), session.preferences(), context.host.collection(), track_, zoom},
        session.document().engines());
}

bool ExportTask::work(const TaskContext& context) {
    if (choices_.framing == Framing::Icon) {
        const bool allSizes = choices_.kind == exporting::Kind::Ico;
        platform::writeFileAtomically(path_,
                                      allSizes ? exporting::encodeIcon(icon_) : formats::encodePng(icon_.back()));
    } else if (!recording_) {
        if (!awaitTrack()) return true;
        const exporting::Output output = outputFor(context.session);
        recording_.emplace(
            output,
            choices_.framing == Framing::Show ? filmOfShow(context, output.size) : filmOfWorld(context, output.size),
            context.device.capabilities());
        return true;
    } else if (!recording_->advance(kExportSliceSeconds)) {
        return true;
    }
    const std::string saved = "saved " + platform::shownPath(path_);
    platform::report("", saved);
    context.host.tell(app::Notice::Kind::Info, saved);
    if (recording_) {
        for (const std::string& warning : recording_->warnings())
            context.host.tell(app::Notice::Kind::Warning, warning);
    }
    end();
    return true;
}

}  // namespace chromalife::ui
