#include "ui/panels/show/cue_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/dropdown.hpp"

namespace chromalife::ui {
namespace {

constexpr float kCueRowHeight = 26;
/// What stands below the list.
constexpr float kBelowCueList = 5 * (kRowHeight + kGap) + 16;

/// "0:30", or "0.5 s" for what a clock would not show.
std::string cueLength(double seconds) {
    if (seconds < 10 && seconds != std::floor(seconds)) return fmt::format("{:.2g} s", seconds);
    const auto whole = std::llround(seconds);
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

/// "1:30" as the seconds that it stands for. Any other text is left to be read as a number.
Value withoutClock(const std::string& typed) {
    const std::size_t colon = typed.find(':');
    if (colon == std::string::npos) return typed;
    const std::optional<int> minutes = parseInteger<int>(trimmed(typed.substr(0, colon)));
    const std::optional<int> seconds = parseInteger<int>(trimmed(typed.substr(colon + 1)));
    return minutes && seconds ? Value(60.0 * *minutes + *seconds) : Value(typed);
}

void drawShowTransport(Host& host) {
    const app::ShowPlayer& player = host.session().player();
    const Enabled enabled(!host.session().show().file().show.cues.empty());
    const bool plays = player.running();
    const char* label = plays ? "Stop" : player.on() ? "Go on" : "Play";
    if (button(label, actionTip("play-show"), shareOfLine(1) - 3 * px(kRowHeight + kGap),
               plays ? Emphasis::Plain : Emphasis::Primary))
        host.send(action("play-show"));
    const Enabled on(player.on());
    ImGui::SameLine();
    actionButton(host, "previous-cue", Icon::Previous, Emphasis::Plain);
    ImGui::SameLine();
    actionButton(host, "hold-cue", Icon::Hold, player.held() ? Emphasis::Chosen : Emphasis::Plain);
    ImGui::SameLine();
    actionButton(host, "next-cue", Icon::Next, Emphasis::Plain);
}

/// The cue's glide, but ending on the present view.
Values glideToPresentView(const app::Session& session, const app::Cue& cue) {
    Setup setup = session.setup();
    render::Camera& camera = setup.picture.camera;
    const auto tidied = [](double number) { return std::round(number * 100) / 100; };
    camera.centre = {tidied(camera.centre.x * 4) / 4, tidied(camera.centre.y * 4) / 4};
    camera.cellSize /= cue.scaleIn(camera.viewport);
    camera.cellSize = camera.cellSize < 1 ? camera.cellSize : tidied(camera.cellSize);
    camera.turn = tidied(camera.turn);
    camera.tilt = tidied(camera.tilt);
    Values goals = cue.glide.goals();
    for (const char* name : {"cell-size", "centre", "turn", "tilt"}) goals[name] = parameter(name).get(setup);
    return goals;
}

}  // namespace

void CuePanel::drawChooser(Host& host) {
    const app::ShowDocument& show = host.session().show();
    std::vector<std::string> names = show.names();
    names.emplace_back("New show");
    const std::string_view shown = show.file().name.empty() ? names.back() : show.file().name;
    const Tip tip{"Open a show. Its file may be edited too, and is read again at each save"};
    if (const auto picked = dropdown("Open a show", shown, names, tip, besidePin()))
        host.send(app::command::OpenShow{*picked + 1 < names.size() ? std::optional(names[*picked]) : std::nullopt});
    ImGui::SameLine();
    if (const Enabled enabled(show.canUndo());
        iconButton(Icon::Undo, {"Take back the last change to the show"}, Emphasis::Plain))
        host.send(app::command::UndoShowEdit{});
}

void CuePanel::move(Host& host, std::size_t to) {
    host.send(app::command::MoveCue{std::exchange(chosen_, to), to});
    scrolls_ = true;
}

void CuePanel::drawRow(Host& host, std::size_t index) {
    const app::ShowPlayer& player = host.session().player();
    const app::Cue& cue = host.session().show().file().show.cues[index];
    ImGui::PushID(static_cast<int>(index));
    if (blankButton("##cue", {shareOfLine(1), px(kCueRowHeight)},
                    index == chosen_ ? Emphasis::Chosen : Emphasis::Quiet))
        chosen_ = index;
    ImGui::PopID();
    const ImRect box = lastItem();
    if (ImGui::IsItemVisible()) listArea(fmt::format("cues/Cue {}", index + 1), box);
    if (ImGui::IsItemActivated()) chosen_ = index;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) dragged_ = index;
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        host.send(app::command::GoToCue{index});
    if (!dragged_) tooltip({"Double-click to play it, or drag it to another place"});

    const bool playing = player.cue() == index;
    drawText({box.Min, {box.Min.x + px(26), box.Max.y}}, std::to_string(index + 1),
             playing ? colours::kAccent : colours::kMuted, 1);
    drawLabelled({box.Min + px(36, 0), box.Max - px(8, 0)}, cue.label,
                 playing ? colours::kAccentBright : colours::kText,
                 cueLength(playing ? std::ceil(std::max(cue.seconds - player.cueSeconds(), 0.0)) : cue.seconds),
                 colours::kMuted);
    if (!playing) return;
    const float share = static_cast<float>(std::min(player.cueSeconds() / cue.seconds, 1.0));
    const ImVec2 start{box.Min.x + px(4), box.Max.y - px(2)};
    ImGui::GetWindowDrawList()->AddRectFilled(start, {start.x + share * (box.GetWidth() - px(8)), box.Max.y},
                                              themed(colours::kAccent));
}

void CuePanel::drawList(Host& host) {
    const auto count = static_cast<int>(cueCount_);
    if (count == 0)
        return note(
            "A show is a list of cues. Find a world that you like and add it, then another. Or open one of the shows "
            "above.");
    const float height = px(kCueRowHeight);
    const ImVec2 top = ImGui::GetCursorScreenPos();
    if (std::exchange(scrolls_, false))
        ImGui::SetScrollY(static_cast<float>(chosen_) * height - ImGui::GetWindowHeight() / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGuiListClipper rows;
    for (rows.Begin(count, height); rows.Step();) {
        for (int index = rows.DisplayStart; index < rows.DisplayEnd; ++index) drawRow(host, index);
    }
    ImGui::PopStyleVar();
    if (!dragged_ || *dragged_ >= cueCount_) return dragged_.reset();

    const auto gap = static_cast<std::size_t>(
        std::clamp(std::round((ImGui::GetMousePos().y - top.y) / height), 0.0F, static_cast<float>(count)));
    const float line = top.y + static_cast<float>(gap) * height;
    ImGui::GetWindowDrawList()->AddRectFilled({top.x, line - px(1)}, {top.x + shareOfLine(1), line + px(1)},
                                              themed(colours::kAccent));
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    chosen_ = *std::exchange(dragged_, std::nullopt);
    if (const std::size_t to = gap > chosen_ ? gap - 1 : gap; to != chosen_) move(host, to);
}

void CuePanel::drawMove(Host& host, const app::Cue& cue) {
    const app::ShowPlayer& player = host.session().player();
    const bool moves = cue.glide.movesCamera();
    const bool inView = !player.on() || player.cue() == chosen_;
    const Tip tip{inView ? "Have the camera glide from where this cue starts to the view that you have now"
                         : "Play this cue first, and find the view that it is to end on"};
    const float width = shareOfLine(1) - (moves ? 5 : 4) * px(kRowHeight + kGap);
    if (const Enabled enabled(inView);
        button(moves ? "Move here" : "Move to this view", tip, width, moves ? Emphasis::Chosen : Emphasis::Plain))
        host.send(app::command::SetGlide{chosen_, glideToPresentView(host.session(), cue)});
    if (!moves) return;
    ImGui::SameLine();
    if (!iconButton(Icon::Close, {"Keep the camera still"}, Emphasis::Plain)) return;
    Values goals = cue.glide.goals();
    std::erase_if(goals, [](const auto& goal) { return parameter(goal.first).group == Parameter::Group::Picture; });
    host.send(app::command::SetGlide{chosen_, std::move(goals)});
}

void CuePanel::drawOrderButtons(Host& host) {
    ImGui::SameLine();
    if (iconButton(Icon::Play, {"Play the show from this cue"}, Emphasis::Plain))
        host.send(app::command::GoToCue{chosen_});
    ImGui::SameLine();
    if (const Enabled enabled(chosen_ > 0); iconButton(Icon::Up, {"Play it earlier"}, Emphasis::Plain))
        move(host, chosen_ - 1);
    ImGui::SameLine();
    if (const Enabled enabled(chosen_ + 1 < cueCount_); iconButton(Icon::Down, {"Play it later"}, Emphasis::Plain))
        move(host, chosen_ + 1);
    ImGui::SameLine();
    if (iconButton(Icon::Bin, {"Take it out of the show"}, Emphasis::Plain))
        host.send(app::command::RemoveCue{chosen_});
}

void CuePanel::drawChosen(Host& host, const app::Cue& cue) {
    struct Time {
        const char* key;
        const char* id;
        const char* unit;
        double seconds;
        std::string_view help;
    };
    const auto kinds = std::to_array<Time>(
        {{"seconds", "##Length", "s long", cue.seconds, "From its start to the start of the next cue"},
         {"fade", "##Fade", "s fade", cue.fadeSeconds, "Into this cue; 0 cuts"},
         {"hold", "##Hold", "s still", cue.holdSeconds, "Before its first generation"}});
    const float width = shareOfLine(3);
    // A field that is being typed in must not go on for another cue.
    ImGui::PushID(static_cast<int>(chosen_));
    if (const auto label = label_.draw("##Label", cue.label, {"What the list calls it"}))
        host.send(app::command::SetShowKey{chosen_, "label", *label});
    drawUnit(fmt::format("cue {}", chosen_ + 1));
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const Time& time = kinds[index];
        if (index > 0) ImGui::SameLine();
        const std::optional<std::string> typed =
            times_.at(index).draw(time.id, toText(time.seconds), {time.help}, width);
        drawUnit(time.unit);
        if (!typed) continue;
        Value value;
        const auto failure = failureOf([&] {
            value = Domain{Domain::Kind::Real, index == 0 ? app::Cue::kShortestSeconds : 0,
                           index == 1 ? cue.seconds : app::Cue::kLongestSeconds}
                        .checked(withoutClock(*typed));
        });
        failure ? host.tell(app::Notice::Kind::Error, *failure)
                : host.send(app::command::SetShowKey{chosen_, time.key, value});
    }
    ImGui::PopID();
    drawMove(host, cue);
    drawOrderButtons(host);
}

void CuePanel::drawWholeShow(Host& host) {
    const app::ShowFile& file = host.session().show().file();
    const float width = shareOfLine(2);
    if (bool on = file.show.repeat; toggle("Repeat", on, {"Start again after the last cue"}, width))
        host.send(app::command::SetShowKey{std::nullopt, "repeat", on});
    ImGui::SameLine();
    if (bool on = file.show.shuffle; toggle("Shuffle", on, {"Another order in each round"}, width))
        host.send(app::command::SetShowKey{std::nullopt, "shuffle", on});
    const std::string place = file.path.empty()
                                  ? "Its name after --show. A change to a built-in show makes a copy"
                                  : fmt::format("Its name. It is kept in {}", platform::shownPath(file.path));
    if (auto name = name_.draw("##Name", file.name, {place}, shareOfLine(1) - px(76 + kGap)))
        host.send(app::command::RenameShow{std::move(*name)});
    drawUnit(fmt::format("{} in all", cueLength(file.show.seconds())));
    ImGui::SameLine();
    actionButton(host, "export-show", "Export");
}

void CuePanel::draw(Host& host) {
    const app::ShowDocument& show = host.session().show();
    const std::vector<app::Cue>& cues = show.file().show.cues;
    // A cue that has just been added is the one to be timed.
    const bool sameShow = std::exchange(showName_, show.file().name) == show.file().name;
    if (std::exchange(cueCount_, cues.size()) < cues.size()) {
        chosen_ = sameShow ? cues.size() - 1 : 0;
        scrolls_ = true;
    }
    chosen_ = std::min(chosen_, std::max<std::size_t>(cues.size(), 1) - 1);

    drawChooser(host);
    drawShowTransport(host);
    if (!show.error().empty()) note(show.error(), colours::kError);
    if (button("Add this as a cue", actionTip("add-cue"), 0, cues.empty() ? Emphasis::Primary : Emphasis::Plain))
        host.send(action("add-cue"));
    if (cues.empty()) return drawList(host);
    beginList("cues", px(kBelowCueList));
    drawList(host);
    ImGui::EndChild();
    drawChosen(host, cues[chosen_]);
    drawWholeShow(host);
}

}  // namespace chromalife::ui
