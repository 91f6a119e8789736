#include "ui/overlay.hpp"

#include "ui/bars/tool_strip.hpp"
#include "ui/bars/transport_bar.hpp"
#include "ui/canvas/hint_bar.hpp"
#include "ui/canvas/marks.hpp"
#include "ui/canvas/on_preview.hpp"
#include "ui/canvas/show_banner.hpp"
#include "ui/dialogs/compare_dialog.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

ImRect boxOf(const Rect& area) {
    return {static_cast<float>(area.left), static_cast<float>(area.top), static_cast<float>(area.right()),
            static_cast<float>(area.bottom())};
}

}  // namespace

Layout Overlay::layoutIn(Size display) const {
    const bool withPanel = compact() ? sheetShown_ : panelShown_;
    const Showing parts = withPanel ? Showing::BarsAndPanel : Showing::Bars;
    return layOut(display, presentForm(), presentScale(), shown_ ? parts : Showing::Nothing);
}

app::command::SetViewport Overlay::viewportIn(Size framebuffer) const {
    framebuffer = {std::max(framebuffer.width, 1), std::max(framebuffer.height, 1)};
    if (place_ != Place::OverPicture) return {framebuffer, {0, 0, framebuffer.width, framebuffer.height}};
    return {framebuffer, layoutIn(framebuffer).free};
}

void Overlay::setPlace(Place place) {
    place_ = place;
    if (place != Place::AroundPreview) preview_.reset();
    if (place != Place::Nowhere) return;
    closeDialog();
    identify_.close();
    notes_.close();
    panel_.hide();
    cellCard_.hide();
    notices_ = {};
}

void Overlay::setShown(bool shown) {
    shown_ = shown;
    if (!shown) notices_.dropTitle();
}

void Overlay::post(app::Notice notice) {
    if (notice.kind == app::Notice::Kind::Title ? inSight() : place_ != Place::Nowhere)
        notices_.post(std::move(notice));
}

void Overlay::focus() {
    if (dialog_) return;
    shown_ = panelShown() = true;
    panel_.focus();
}

void Overlay::drawOnPicture(const Host& host, const ImRect& area, bool visible) {
    const auto mark = [&](const ImRect& within) {
        ghostAt_ = placeOfGhost(host, within);
        drawMarks(host, ghostAt_, visible);
    };
    if (place_ == Place::OverPicture) return mark(area);
    const Size picture = host.session().picture().camera.viewport;
    preview_ = Preview::fitted(picture, Rect::fromEdges(static_cast<int>(area.Min.x), static_cast<int>(area.Min.y),
                                                        static_cast<int>(area.Max.x), static_cast<int>(area.Max.y)));
    drawOnPreview(*preview_, mark);
}

void Overlay::drawBarsAndPanel(Host& host, const Layout& layout, bool visible) {
    if (visible) {
        if (!layout.tools.empty()) drawToolStrip(host, boxOf(layout.tools));
        drawTransportBar(host, boxOf(layout.bar), timeline_, panelShown());
    }
    if (visible && panelShown() && !layout.panel.empty()) {
        panel_.draw(host, tasks_, boxOf(layout.panel));
    } else {
        panel_.hide();
    }
}

void Overlay::draw(Host& host, float opacity) {
    unshown_ = false;
    ghostAt_.reset();
    if (place_ == Place::Nowhere) return;
    // Whoever picks a pattern up needs the room to put it down.
    const bool hasGhost = host.tools().ghost.has_value();
    if (!std::exchange(hadGhost_, hasGhost) && hasGhost) sheetShown_ = false;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const Layout layout = layoutIn({static_cast<int>(display.x), static_cast<int>(display.y)});
    // Cards that came back after a dialog had opened would cover it, and take the keyboard.
    if (dialog_) opacity = 1;
    const bool visible = shown_ && opacity > 0;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, visible ? opacity : 1);
    const ImRect free = boxOf(layout.free);
    listArea("free", free);
    ImRect rest = boxOf(layout.cards);
    drawOnPicture(host, rest, visible);
    drawBarsAndPanel(host, layout, visible);
    if (visible) rest.Max.y -= drawEditBar(host, rest);
    rest.Max.y -= prompts_.draw(host, rest, visible);
    rest.Max.y -= drawShowBanner(host, rest);
    hints_.update(secondsNow());
    // With something in hand, Enter is not what they say.
    if (shown_ && !compact() && host.tools().inHand() == InHand::Nothing) rest.Max.y -= drawHintBar(hints_, rest);
    // From the slivers of world beyond the panel and the bar, the card could not get near the pointer.
    if (visible && !preview_ && ImRect({0, 0}, free.Max).Contains(ImGui::GetMousePos())) {
        cellCard_.draw(host, tasks_, rest);
    } else {
        cellCard_.hide();
    }
    ImGui::PopStyleVar();
    const float identityHeight = identify_.draw(host, rest);
    notes_.draw(host, rest, identityHeight, visible ? opacity : 0);
    notices_.draw(rest, host.session().colours().shaders());
    if (dialog_ && !dialog_->draw(host)) closeDialog();
}

bool Overlay::answerDialog(const Host& host) {
    return dialog_ && (dialog_->answer(host) || closeDialog());
}

void Overlay::showOpen(const Settings& settings) {
    if (!filePreviews_ || filePreviews_->ended()) filePreviews_ = tasks_.start<FilePreviewTask>();
    show(std::make_unique<FileDialog>(settings.lastFolder, settings.recentFiles.newestFirst(), filePreviews_));
}

void Overlay::showExport(const Host& host, const LivingIcon* icon) {
    // A file is offered once, so that a field that the user has changed or emptied stays so.
    const std::filesystem::path& playing = host.listener().file();
    if (playing != offeredSound_ && (!playing.empty() || exportChoices_.soundtrack == offeredSound_))
        exportChoices_.soundtrack = playing;
    offeredSound_ = playing;
    show(std::make_unique<ExportDialog>(tasks_, exportChoices_, host.session(), icon));
}

void Overlay::showExportOfShow(const Host& host) {
    exportChoices_.framing = Framing::Show;
    if (!exporting::moves(exportChoices_.kind))
        exportChoices_.kind =
            exporting::possibleHere(exporting::Kind::Mp4) ? exporting::Kind::Mp4 : exporting::Kind::Gif;
    showExport(host, nullptr);
}

void Overlay::showComparison(const app::Session& session) {
    show(std::make_unique<CompareDialog>(tasks_.start<CompareTask>(session)));
}

double Overlay::nextChange() const {
    if (unshown_) return 0;
    if (place_ == Place::Nowhere) return tasks_.nextChange();
    return std::min({tasks_.nextChange(), notices_.nextChange(), hints_.nextChange(),
                     dialog_ ? dialog_->nextChange() : kNoTimeLimit});
}

}  // namespace chromalife::ui
