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

constexpr float kWidestBar = 960;
/// With less room than this beside the panel, the bar runs under it, and the panel is narrower.
constexpr float kNarrowestBar = 760;
constexpr float kTallestPanel = 820;

}  // namespace

Overlay::Layout Overlay::layOut(ImVec2 display) const {
    const float margin = px(kMargin);
    Layout layout{.free = {{0, 0}, display}};
    if (!shown_) return layout;

    const float barTop = display.y - margin - px(kTransportBarHeight);
    // The bar keeps its place when the panel is hidden, so that the button that did so stays under the pointer.
    const bool beside = display.x - px(kSidePanelWidth) - 3 * margin >= px(kNarrowestBar);
    const float panelLeft = display.x - margin - px(beside ? kSidePanelWidth : kNarrowPanelWidth);
    const float barRight = (beside ? panelLeft : display.x) - margin;
    const float barWidth = std::min(barRight - margin, px(kWidestBar));
    const float barLeft = ImFloor(std::min((display.x - barWidth) / 2, barRight - barWidth));
    const float centredLeft = ImFloor((barRight + margin - barWidth) / 2);
    const float left = barLeft + barWidth < barRight ? barLeft : centredLeft;
    layout.bar = {left, barTop, left + barWidth, display.y - margin};

    const float panelBottom = std::min((beside ? display.y : barTop) - margin, margin + px(kTallestPanel));
    layout.panel = {panelLeft, margin, display.x - margin, panelBottom};
    layout.free.Max = ImMax({panelShown_ ? panelLeft : display.x, barTop}, display / 4);
    layout.free.Min.x = ImFloor(std::min(margin + px(kToolStripWidth), layout.free.Max.x / 4));
    return layout;
}

app::command::SetViewport Overlay::viewportIn(Size framebuffer) const {
    framebuffer = {std::max(framebuffer.width, 1), std::max(framebuffer.height, 1)};
    if (place_ != Place::OverPicture) return {framebuffer, {0, 0, framebuffer.width, framebuffer.height}};
    const ImRect free = layOut({static_cast<float>(framebuffer.width), static_cast<float>(framebuffer.height)}).free;
    return {framebuffer, Rect::fromEdges(static_cast<int>(free.Min.x), 0, static_cast<int>(free.Max.x),
                                         static_cast<int>(free.Max.y))};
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
    shown_ = panelShown_ = true;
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

void Overlay::draw(Host& host, float opacity) {
    unshown_ = false;
    ghostAt_.reset();
    if (place_ == Place::Nowhere) return;
    const Layout layout = layOut(ImGui::GetIO().DisplaySize);
    const bool visible = shown_ && opacity > 0;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, visible ? opacity : 1);
    listArea("free", layout.free);
    ImRect rest = layout.free;
    rest.Expand(-px(kMargin));
    drawOnPicture(host, rest, visible);
    if (visible) {
        drawToolStrip(host, {px(kMargin), rest.GetCenter().y});
        drawTransportBar(host, layout.bar, timeline_, panelShown_);
    }
    if (visible && panelShown_) {
        panel_.draw(host, tasks_, layout.panel);
    } else {
        panel_.hide();
    }
    if (visible) rest.Max.y -= drawEditBar(host, rest);
    rest.Max.y -= prompts_.draw(host, rest, visible);
    rest.Max.y -= drawShowBanner(host, rest);
    hints_.update(secondsNow());
    // With something in hand, Enter is not what they say.
    if (shown_ && host.tools().inHand() == InHand::Nothing) rest.Max.y -= drawHintBar(hints_, rest);
    // From the slivers of world beyond the panel and the bar, the card could not get near the pointer.
    if (visible && !preview_ && ImRect({0, 0}, layout.free.Max).Contains(ImGui::GetMousePos())) {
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
    if (!exporting::moves(exportChoices_.kind)) exportChoices_.kind = exporting::Kind::Mp4;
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
