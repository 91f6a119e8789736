#include "ui/dialogs/compare_dialog.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr double kCompareSeconds = 0.008;
constexpr Range kSides{9, 256};
constexpr int kWidestFirstView = 72;
constexpr float kLargestPanel = 300;
/// The dialog's height, apart from the pictures, with its margins.
constexpr float kRoomForTheRest = 270;
constexpr float kPanelGap = 8;

/// Looks at what the camera is on or, where the pattern is small, at all of it.
std::unique_ptr<Comparison> comparisonOf(const app::Session& session) {
    const World& world = session.world();
    if (&world.engineType() == &referenceEngineType()) {
        throw InputError("this window runs on the CPU reference, so there is no GPU engine to compare with it");
    }
    Rect wanted = session.picture().camera.visibleCells();
    if (const Rect live = world.engine().census().bounds; !live.intersected(wanted).empty()) {
        wanted = live.intersected(wanted).grown(12);
    }
    return std::make_unique<Comparison>(world, wanted.corner() + Point{wanted.width / 2, wanted.height / 2},
                                        std::clamp(std::max(wanted.width, wanted.height), 32, kWidestFirstView));
}

std::string headlineOf(const Comparison& comparison) {
    const std::optional<Difference>& difference = comparison.difference();
    if (!difference) {
        return comparison.agreeing() == 1 ? "1 generation agrees"
                                          : fmt::format("{} generations agree", withCommas(comparison.agreeing()));
    }
    const std::string where = difference->cell ? fmt::format("cell {}, {}", difference->cell->x, difference->cell->y)
                                               : std::string("the checksums");
    return fmt::format("{} in generation {}, at {}",
                       comparison.faultPlanted() ? "The planted fault was found" : "The GPU and the CPU differ",
                       withCommas(comparison.generation()), where);
}

void drawLegend(ImRect box) {
    struct Entry {
        const char* label;
        std::uint32_t colour;
    };
    const WithFont font(Font::Small);
    for (const Entry entry : {Entry{"other value", kOtherValueColour}, Entry{"CPU only", kOnlyInReferenceColour},
                              Entry{"GPU only", kOnlyOnGpuColour}, Entry{"same", kAgreeingColour}}) {
        drawText(box, entry.label, colours::kMuted, 1);
        box.Max.x -= textSize(entry.label).x + px(12);
        const ImVec2 corner = ImFloor(ImVec2(box.Max.x, box.GetCenter().y - px(4)));
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + px(8, 8), rgb(entry.colour), px(2));
        box.Max.x -= px(12);
    }
    drawText(box, "Drag to look elsewhere; the wheel zooms", colours::kMuted);
}

}  // namespace

CompareDialog::CompareDialog(const app::Session& session)
    : comparison_(comparisonOf(session)), lastWork_(secondsNow()) {}

bool CompareDialog::busy() const {
    return !comparison_ || restarts_ || comparison_->busy() || (!paused_ && !comparison_->difference());
}

void CompareDialog::work(Host& host) {
    if (!comparison_) return;
    const double now = secondsNow();
    const double elapsed = std::min(now - std::exchange(lastWork_, now), 0.1);
    const double intervalMs = flatOut_ ? 0 : host.session().intervalMs();
    std::uint64_t due = 0;
    if (!paused_) due = intervalMs > 0 ? metronome_.advance(elapsed, intervalMs) : UINT64_MAX;
    try {
        if (std::exchange(restarts_, false)) *this = CompareDialog(host.session());
        comparison_->advance(due, kCompareSeconds);
    } catch (const Error& error) {
        comparison_.reset();
        host.tell(app::Notice::Kind::Error, fmt::format("the comparison stopped: {}", error.what()));
        return;
    }
    const std::optional<Difference>& difference = comparison_->difference();
    if (!difference || std::exchange(reported_, true)) return;
    // Also on standard error, from where it can be copied into a report.
    std::fputs(fmt::format("chromalife: {}: {} on the GPU and {} in the reference\n", headlineOf(*comparison_),
                           chromalife::describe(difference->onGpu), chromalife::describe(difference->inReference))
                   .c_str(),
               stderr);
}

void CompareDialog::steerView(float pitch) {
    const ImGuiIO& io = ImGui::GetIO();
    int side = comparison_->side();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        side = std::clamp(io.MouseWheel > 0 ? side * 4 / 5 : side * 5 / 4, kSides.least, kSides.most);
    }
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) dragged_ += io.MouseDelta;
    const Point cells{static_cast<int>(dragged_.x / pitch), static_cast<int>(dragged_.y / pitch)};
    dragged_ -= ImVec2(cells.x * pitch, cells.y * pitch);
    comparison_->look(comparison_->middle() - cells, side);
}

void CompareDialog::drawViews() {
    const float gap = px(kPanelGap);
    const float side = ImFloor((shareOfLine(1) - 2 * gap) / 3);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({shareOfLine(1), px(18)});
    constexpr auto kTitles = std::to_array<const char*>({"GPU", "CPU reference", "Difference"});
    for (int index = 0; index < 3; ++index) {
        const ImVec2 at = corner + ImVec2(index * (side + gap), 0);
        drawText({at, at + ImVec2(side, px(18))}, kTitles[index], colours::kMuted);
    }

    ImGui::InvisibleButton("views", {shareOfLine(1), side});
    const Comparison::View& view = comparison_->view();
    const int cellsAcross = std::max({view.area.width, view.area.height, 1});
    const float pitch = side / static_cast<float>(cellsAcross);
    steerView(pitch);
    if (view.serial == 0) return;

    if (std::exchange(pictureSerial_, view.serial) != view.serial) {
        const std::optional<Difference>& difference = comparison_->difference();
        const formats::Image image = drawSideBySide(view.cells, view.area, static_cast<int>(std::ceil(pitch)), 2,
                                                    difference ? difference->cell : std::nullopt);
        if (!picture_ || picture_->size() != image.size) picture_ = gl::Texture::flat(gl::kRgba8, image.size);
        picture_->upload({0, 0, image.size.width, image.size.height}, 0, image.rgba.data());
    }
    const ImVec2 size = ImFloor(ImVec2(view.area.width * pitch, view.area.height * pitch));
    const auto width = static_cast<float>(picture_->size().width);
    for (int index = 0; index < 3; ++index) {
        const ImVec2 at = ImFloor(lastItem().Min + ImVec2(index * (side + gap), 0) + (ImVec2(side, side) - size) / 2);
        const float left = index * (width + 2) / 3;
        ImGui::GetWindowDrawList()->AddImage(compat::textureId(picture_->id()), at, at + size, {left / width, 0},
                                             {(left + (width - 4) / 3) / width, 1});
    }
}

void CompareDialog::drawVerdict() const {
    ImGui::Dummy({shareOfLine(1), px(16)});
    drawLegend(lastItem());
    const std::optional<Difference>& difference = comparison_->difference();
    const ImU32 alarm = comparison_->faultPlanted() ? colours::kWarning : colours::kError;
    paragraph(headlineOf(*comparison_), difference ? alarm : colours::kText, Font::Heading);
    if (!difference) {
        note(fmt::format("Now at generation {}.", withCommas(comparison_->generation())));
        note(comparison_->view().cells.coloursCount
                 ? "Every cell and colour, in view or not, is checked in every generation, on copies of your world."
                 : "Only life is checked, as the reference cannot run your shader.");
    } else if (difference->cell) {
        note("On the GPU it is " + chromalife::describe(difference->onGpu) + ".", colours::kText);
        note("On the CPU it is " + chromalife::describe(difference->inReference) + ".", colours::kText);
    } else {
        note("The cells agree, but the GPU sums them wrongly.", colours::kText);
    }
}

bool CompareDialog::drawButtons() {
    const float width = std::min(px(120), ImFloor(shareOfLine(4)));
    if (comparison_->difference()) {
        restarts_ |= button("Start again", {"Compare afresh from your world", "Space"}, width) ||
                     compat::keyPressed(ImGuiKey_Space);
    } else if (button(paused_ ? "Resume" : "Pause", {"Stop and go on", "Space"}, width) ||
               compat::keyPressed(ImGuiKey_Space)) {
        paused_ = !paused_;
    }
    {
        const Enabled enabled(!comparison_->difference());
        ImGui::SameLine();
        toggle("Flat out", flatOut_, {"As fast as the CPU goes, and not at the world's speed"}, width);
        ImGui::SameLine();
        if (button("Plant a fault", {"Flip one cell in the GPU's copy, to show that a difference is seen", "X"},
                   width) ||
            compat::keyPressed(ImGuiKey_X)) {
            comparison_->plantFault();
        }
    }
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + shareOfLine(1) - width);
    return !button("Done", {"Close", "Esc"}, width, Emphasis::Primary);
}

bool CompareDialog::draw() {
    if (!comparison_) return false;
    const float scale = px(1000) / 1000;
    const float panel = std::clamp(ImGui::GetIO().DisplaySize.y / scale - kRoomForTheRest, 150.0F, kLargestPanel);
    bool open = beginDialog("Compare with the CPU", {3 * panel + 2 * kPanelGap + 40, 0});
    drawViews();
    drawVerdict();
    ImGui::Dummy(px(0, 2));
    open = drawButtons() && open;
    ImGui::End();
    return open;
}

}  // namespace chromalife::ui
