#include "ui/dialogs/export_camera.hpp"

#include <utility>

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr auto kCameraKinds = std::to_array<Choice>(
    {{"Still", {"One view throughout"}}, {"Moves…", {"From this view to another, which you then find in the window"}}});

/// The largest of that shape within the box, in its middle.
ImRect shapeWithin(const ImRect& box, Size shape) {
    const ImVec2 sides(static_cast<float>(shape.width), static_cast<float>(shape.height));
    const float scale = std::min(box.GetWidth() / sides.x, box.GetHeight() / sides.y);
    const ImVec2 size = ImMax(ImFloor(sides * scale + ImVec2(0.5F, 0.5F)), {1, 1});
    const ImVec2 corner = ImFloor(box.GetCenter() - size / 2);
    return {corner, corner + size};
}

/// Takes a box in the layout, and returns the size of the picture in it.
Size drawFramePreview(const char* name, const FramePreviewTask& preview, ImVec2 box, Size shape) {
    ImGui::Dummy(box);
    const ImRect frame = shapeWithin(lastItem(), shape);
    listArea(name, frame);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(frame.Min - ImVec2(1, 1), frame.Max + ImVec2(1, 1), themed(colours::kPressed));
    draw.AddRectFilled(frame.Min, frame.Max, themed(colours::kWell));
    if (const ImageTexture* picture = preview.picture()) {
        const ImRect drawn = shapeWithin(frame, picture->size());
        draw.AddImage(compat::textureId(picture->id()), drawn.Min, drawn.Max);
    }
    return {static_cast<int>(frame.GetWidth()), static_cast<int>(frame.GetHeight())};
}

/// Dims what the picture will not show.
void drawCrop(Size shape) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const ImRect kept = shapeWithin({{0, 0}, display}, shape);
    constexpr ImU32 kShade = rgb(0x000000, 170);
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddRectFilled({0, 0}, {display.x, kept.Min.y}, kShade);
    draw.AddRectFilled({0, kept.Max.y}, display, kShade);
    draw.AddRectFilled({0, kept.Min.y}, {kept.Min.x, kept.Max.y}, kShade);
    draw.AddRectFilled({kept.Max.x, kept.Min.y}, {display.x, kept.Max.y}, kShade);
    draw.AddRect(kept.Min, kept.Max, colours::kAccent);
}

}  // namespace

ExportCamera::ExportCamera(TaskRunner& tasks, ExportChoices& choices, const app::Session& session)
    : choices_(choices), previews_{tasks.start<FramePreviewTask>(), tasks.start<FramePreviewTask>()} {
    takeView(session);
}

void ExportCamera::takeView(const app::Session& session) {
    std::optional<CameraMove>& move = choices_.move;
    const render::Camera& present = session.picture().camera;
    if (move && (move->world != session.world().id() || move->start.hexagonal != present.hexagonal)) move.reset();
    if (move && move->choosing != nullptr) (*move).*std::exchange(move->choosing, nullptr) = present;
}

void ExportCamera::drawRow(const app::Session& session, bool enabled) {
    const Enabled scope(enabled);
    rowLabel("Camera");
    const std::optional<int> pressed = segments(kCameraKinds, enabled && choices_.move ? 1 : 0);
    if (pressed == 0) choices_.move.reset();
    if (pressed != 1) return;
    const render::Camera view = viewWithoutPanels(session);
    if (!choices_.move) choices_.move = CameraMove{session.world().id(), view, view};
    choices_.move->choosing = &CameraMove::end;
}

void ExportCamera::drawPreviews(const app::Session& session, Framing framing, Size size, const formats::Image& icon,
                                float width) {
    const exporting::Kind kind = choices_.kind;
    if (framing == Framing::Icon) {
        drawFramePreview("preview", *previews_[0], {width, width}, icon.size);
        previews_[0]->want(icon);
        return;
    }
    const auto show = [&](const char* name, FramePreviewTask& preview, const render::Camera& frame, float tallest) {
        const float height = ImFloor(std::min(width * frame.viewport.height / frame.viewport.width + 1, tallest));
        preview.want(session, frame, drawFramePreview(name, preview, {width, height}, frame.viewport));
    };
    if (!choices_.move || framing != Framing::Window || !exporting::moves(kind)) {
        render::Camera frame = cropped(viewWithoutPanels(session), kind, size);
        if (framing == Framing::Cells) aimAtCells(frame, kind, session.world().grid(), session.time().census().bounds);
        show("preview", *previews_[0], frame, 1.25F * width);
        return;
    }
    CameraMove& move = *choices_.move;
    show("preview", *previews_[0], cropped(move.start, kind, size), 0.6F * width);
    if (button("Change the start…", {"Find another first view in the window"}, width))
        move.choosing = &CameraMove::start;
    show("preview of the end", *previews_[1], cropped(move.end, kind, size), 0.6F * width);
    if (button("Change the end…", {"Find another last view in the window"}, width)) move.choosing = &CameraMove::end;
}

void ExportCamera::drawViewfinder(const app::Session& session, Size size) {
    if (!choices_.move) return;
    CameraMove& move = *choices_.move;
    const bool start = move.choosing == &CameraMove::start;
    drawCrop(size);
    const float room = ImGui::GetIO().DisplaySize.x;
    beginCard("viewfinder", {room / 2, px(kMargin)}, {std::min(px(290), room - px(2 * kMargin)), 0}, {0.5F, 0});
    paragraph(start ? "Where does the clip start?" : "Where does the clip end?", colours::kText, Font::Medium);
    note("Move, zoom, turn and tilt the view as always.");
    const bool back = button("Back", {"Leave it as it was"}, shareOfLine(2));
    ImGui::SameLine();
    const bool taken = button(start ? "Start here" : "End here", {"Take this view", "Enter"}, 0, Emphasis::Primary);
    ImGui::End();
    if (back) move.choosing = nullptr;
    if (back && move.start == move.end) choices_.move.reset();
    if (back || taken) takeView(session);
}

}  // namespace chromalife::ui
