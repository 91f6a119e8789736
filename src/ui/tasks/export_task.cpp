#include "ui/tasks/export_task.hpp"

#include "export/icon.hpp"
#include "platform/console.hpp"
#include "platform/file_io.hpp"
#include "world/view.hpp"

namespace chromalife::ui {

exporting::Plan ExportTask::planFor(const app::Session& session) const {
    using exporting::Kind;
    const Kind kind = exporting::kindOf(path_);
    exporting::Plan plan{.picture = session.picture(),
                         .step = choices_.step,
                         .intervalMs = session.time().intervalMs(),
                         .future = session.document().timeline().futureAfter(session.world().generation())};

    // Where the shapes differ, the picture is cut from the window's view, so that it shows nothing that was not seen.
    render::Camera& camera = plan.picture.camera;
    // A pattern that is all in view was fitted beside the panels, which the picture does not have.
    const Rect& cells = session.time().census().bounds;
    if (!session.viewport().fillingCellSize().has_value() && !cells.empty() && camera.visibleCells().contains(cells)) {
        camera.centre = {cells.left + cells.width / 2.0, cells.top + cells.height / 2.0};
    }
    const Size wanted = choices_.size.value_or(camera.viewport);
    const Size size = exporting::frameSizeFor(kind, wanted);
    const double scale = std::max(1.0 * size.width / camera.viewport.width, 1.0 * size.height / camera.viewport.height);
    const bool sameScale = wanted == camera.viewport && kind != Kind::Ico;
    if (!sameScale) camera.cellSize = std::clamp(camera.cellSize * scale, kSmallestCellSize, kLargestCellSize);
    camera.viewport = wanted;
    if (choices_.framing != Framing::Cells) return plan;
    plan.aim = [grid = session.world().grid()](render::Camera& aimed, const Rect& bounds) {
        fitCamera(aimed, grid, bounds, {0, 0, aimed.viewport.width, aimed.viewport.height});
    };
    if (kind == Kind::Ico) plan.aim = exporting::aimForIcon;
    return plan;
}

bool ExportTask::work(const TaskContext& context) {
    // Long, since the world is paused and only the bar moves.
    constexpr double kSliceSeconds = 0.05;
    if (choices_.framing == Framing::Icon) {
        const bool allSizes = exporting::kindOf(path_) == exporting::Kind::Ico;
        platform::writeFileAtomically(path_,
                                      allSizes ? exporting::encodeIcon(icon_) : formats::encodePng(icon_.back()));
    } else if (!recording_) {
        exporting::Plan plan = planFor(context.session);
        exporting::Output output{.path = path_, .size = plan.picture.camera.viewport, .fps = choices_.fps};
        const exporting::Kind kind = exporting::kindOf(path_);
        if (exporting::moves(kind) && !(kind == exporting::Kind::Gif && choices_.loops))
            output.frames = choices_.frames;
        recording_.emplace(output,
                           exporting::WorldFilm::factory(std::move(plan), context.session.world().clone(),
                                                         context.renderer.branch(), context.device),
                           context.device.capabilities());
        return true;
    } else if (!recording_->advance(kSliceSeconds)) {
        return true;
    }
    const std::string saved = "saved " + platform::utf8(path_);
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
