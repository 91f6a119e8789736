#include "ui/panels/world_panel.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/named_rules.hpp"
#include "core/text.hpp"
#include "ui/figures.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;
using Kind = app::Notice::Kind;

/// The cell size slider runs over these powers of two.
constexpr double kSmallestPower = -3;
constexpr double kLargestPower = 7;

/// What the text is, or what is wrong with it. It always takes two lines, so that nothing jumps while one types.
void describeRule(std::string_view text) {
    const float bottom = ImGui::GetCursorPosY() + px(26) + px(kGap);
    try {
        const RuleText parts = splitRuleText(text);
        const Rule rule = parseRule(parts.rule);
        if (parts.grid) parseGridSuffix(*parts.grid);
        const NamedRule* named = findNamedRule(rule);
        note(named != nullptr ? std::string(named->description) : toString(rule) + " has no name; it may be all yours");
    } catch (const InputError& error) {
        note(error.what(), colours::kError);
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), bottom));
}

void drawRulePresets(Host& host, const Rule& rule) {
    const NamedRule* current = findNamedRule(rule);
    const float width = shareOfLine(1);
    if (blankButton("presets", {width, px(kRowHeight)}, Emphasis::Plain)) ImGui::OpenPopup("rules");
    const ImRect box = lastItem();
    drawText({box.Min + px(9, 0), box.Max - px(26, 0)}, current != nullptr ? current->title : "Custom", colours::kText);
    drawIcon(Icon::Chevron, {box.Max.x - px(15), box.GetCenter().y}, colours::kMuted);
    tooltip({"Rules that have names"});

    const float room = ImGui::GetIO().DisplaySize.y - box.Max.y - px(2 * kMargin);
    ImGui::SetNextWindowPos(box.Max + px(0, 4), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({px(292), std::min(px(400), room)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kGap, kGap));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (ImGui::BeginPopup("rules", ImGuiWindowFlags_NoMove)) {
        for (const NamedRule& named : namedRules()) {
            const std::string spelling = toString(named.rule());
            if (blankButton(spelling.c_str(), {shareOfLine(1), px(kRowHeight)},
                            &named == current ? Emphasis::Chosen : Emphasis::Quiet)) {
                host.send(command::SetRule{spelling});
                ImGui::CloseCurrentPopup();
            }
            const ImRect row(lastItem().Min + px(9, 0), lastItem().Max - px(9, 0));
            drawText(row, named.title, colours::kText);
            const WithFont font(Font::Small);
            drawText(row, spelling, colours::kMuted, 1);
            tooltip({named.description});
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
}

/// A box for each number of neighbours. Returns whether one was pressed.
bool drawNeighbourBoxes(const char* label, std::uint16_t& mask, bool birth) {
    constexpr int kBoxes = 9;
    ImGui::PushID(label);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(2, kGap));
    ImGui::Dummy(px(56, kRowHeight));
    drawText(lastItem(), label, colours::kText);
    const std::uint16_t before = mask;
    for (int neighbours = 0; neighbours < kBoxes; ++neighbours) {
        ImGui::SameLine();
        const bool possible = !birth || neighbours > 0;
        const Enabled enabled(possible);
        const std::string tip = possible ? fmt::format("{} with {} live neighbour{}",
                                                       birth ? "A dead cell is born" : "A live cell survives",
                                                       neighbours, neighbours == 1 ? "" : "s")
                                         : "Birth with no neighbours would fill all empty space, and is not supported";
        if (button(std::to_string(neighbours).c_str(), {tip}, ImFloor(shareOfLine(kBoxes - neighbours)),
                   (mask >> neighbours & 1) != 0 ? Emphasis::Primary : Emphasis::Plain)) {
            mask ^= 1U << neighbours;
        }
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    return mask != before;
}

void drawAmbient(Host& host) {
    section("Ambient play");
    // In the order of app::Ambient.
    constexpr auto kChoices = std::to_array<Choice>(
        {{"Never", {"A soup runs for as long as you leave it, and the overlay stays"}},
         {"Until touched",
          {"Until you change the world, a soup that settles is renewed and the overlay hides at rest"}},
         {"Always",
          {"Any soup that settles is renewed and the overlay hides at rest. What you drew or opened stays"}}});
    if (const auto choice = segments(kChoices, static_cast<int>(host.session().preferences().ambient))) {
        host.send(command::SetAmbient{static_cast<app::Ambient>(*choice)});
    }
}

}  // namespace

void WorldPanel::drawRule(Host& host) {
    section("Rule");
    Rule rule = host.session().world().laws().rule;
    const Tip tip{"Any spelling, such as B36/S23, 23/3 or HighLife; Enter applies it"};
    if (auto text = rule_.draw("rule", toString(rule), tip, shareOfLine(2))) host.send(command::SetRule{*text});
    ImGui::SameLine();
    drawRulePresets(host, rule);
    describeRule(rule_.text());
    auto* block = std::get_if<BlockRule>(&rule.family);
    std::optional<Counts> counts = block != nullptr ? block->counts() : std::nullopt;
    if (!counts) return;
    const bool birthChanged = drawNeighbourBoxes("Birth", counts->birth, true);
    if (drawNeighbourBoxes("Survival", counts->survival, false) || birthChanged) {
        *block = BlockRule::counting(*counts, block->neighbourhood);
        host.send(command::SetRule{toString(rule)});
    }
}

void WorldPanel::drawGrid(Host& host) {
    section("Grid");
    const Grid grid = host.session().world().grid();
    // In the order of Edges.
    constexpr auto kEdges = std::to_array<Choice>({{"Wrap", {"Each edge joins the opposite one", "W"}},
                                                   {"Dead edges", {"Nothing lives beyond the edges", "W"}},
                                                   {"Infinite", {"A plane without edges"}}});
    if (const auto edges = segments(kEdges, static_cast<int>(grid.edges))) {
        host.send(command::SetGrid{{static_cast<Edges>(*edges), {}}});
    }

    const auto drawSide = [&](Field& field, const char* name, int Size::*side, float width) {
        const Enabled enabled(grid.finite());
        const std::string tip = grid.finite() ? fmt::format("The number of {}; the cells that fit are kept", name)
                                              : "An infinite plane has no size";
        const auto text = field.draw(name, grid.finite() ? std::to_string(grid.size.*side) : "", {tip}, width);
        drawUnit(name);
        if (!text) return;
        Grid resized = grid;
        resized.size.*side = parseInteger<int>(trimmed(*text)).value_or(0);
        if (resized.size.*side >= 1) {
            host.send(command::SetGrid{resized});
        } else {
            host.tell(Kind::Error, fmt::format("the {} must be a whole number from 1 to {}, not {}", name,
                                               withCommas(kMaxGridSide), inQuotes(*text)));
        }
    };
    drawSide(columns_, "columns", &Size::width, shareOfLine(2));
    ImGui::SameLine();
    drawSide(rows_, "rows", &Size::height, 0);

    bool fills = host.session().fillsWindow();
    if (toggle("Fill the window", fills, {"Resize the grid with the window and the cell size"})) {
        host.send(command::SetFillsWindow{fills});
    }
}

void WorldPanel::drawView(Host& host) {
    section("View");
    const app::Session& session = host.session();
    const double cellSize = draggedCellSize_.value_or(session.picture().camera.cellSize);
    auto share = static_cast<float>((std::log2(cellSize) - kSmallestPower) / (kLargestPower - kSmallestPower));
    const std::string shown = cellSize < 1 ? "1 : " + abbreviated(1 / cellSize) : abbreviated(cellSize) + " px";
    if (slider("Cell size", share, shown, {"Pixels to a cell", "S, G"}, shareOfLine(1) - px(kRowHeight + kGap))) {
        const double size = std::exp2(ImLerp(kSmallestPower, kLargestPower, share));
        draggedCellSize_ = size >= 1 || session.fillsWindow() ? std::max(std::round(size), 1.0) : size;
    }
    // A world that fills the window would lose cells to every size that the slider passes, so it waits for the last.
    if (draggedCellSize_ && !(session.fillsWindow() && ImGui::IsItemActive() && ImGui::IsMouseDown(0))) {
        host.send(command::SetCellSize{*draggedCellSize_});
        draggedCellSize_.reset();
    }
    ImGui::SameLine();
    if (iconButton(Icon::Fit, {"Fit the pattern", "F"}, Emphasis::Plain)) host.send(command::Fit{});

    bool follows = session.following();
    if (toggle("Follow", follows, {"Keep the live cells in view as they move"}, shareOfLine(2))) {
        host.send(command::SetFollowing{follows});
    }
    ImGui::SameLine();
    bool lines = session.picture().gridLines;
    if (toggle("Grid lines", lines, {"Lines between cells that are large enough", "L"})) {
        host.send(command::SetGridLines{lines});
    }

    rowLabel("Interval");
    const auto text = interval_.draw("interval", fmt::format("{:.7g}", std::round(session.intervalMs() * 1000) / 1000),
                                     {"From one generation to the next; 0 is as fast as it goes", "Up, Down"});
    drawUnit("ms");
    if (!text) return;
    if (const std::optional<double> milliseconds = typedNumber(*text)) {
        host.send(command::SetInterval{*milliseconds});
    } else {
        host.tell(Kind::Error, fmt::format("the interval must be a number of milliseconds, not {}", inQuotes(*text)));
    }
}

void WorldPanel::drawSoup(Host& host) {
    section("Soup");
    const app::Session& session = host.session();
    auto density = static_cast<int>(std::lround(100 * session.preferences().soupDensity));
    if (slider("Density", density, {0, 100}, percent(density / 100.0), {"The live share of the next new world"})) {
        host.send(command::SetSoupDensity{density / 100.0});
    }
    rowLabel("Seed");
    const Tip seedTip{"Decides every random choice; type one to start its world"};
    if (const auto text = seed_.draw("seed", std::to_string(session.world().laws().seed), seedTip)) {
        if (const auto seed = parseInteger<std::uint64_t>(trimmed(*text))) {
            host.send(command::NewWorld{seed});
        } else {
            host.tell(Kind::Error, fmt::format("the seed must be a whole number from 0, not {}", inQuotes(*text)));
        }
    }
}

void WorldPanel::draw(Host& host) {
    const float half = (shareOfLine(1) - 3 * px(kGap) - 2 * px(kRowHeight)) / 2;
    if (button("New world", {"A soup from a new seed, rolling what is not pinned", "Enter"}, half)) {
        host.send(command::NewWorld{});
    }
    ImGui::SameLine();
    if (button("Clear", {"Empty the world and pause, ready for drawing"}, half)) host.send(command::Clear{});
    ImGui::SameLine();
    if (const Enabled enabled(host.session().canUndo()); iconButton(Icon::Undo, {"Undo", "Ctrl+Z"}, Emphasis::Plain)) {
        host.send(command::Undo{});
    }
    ImGui::SameLine();
    if (const Enabled enabled(host.session().canRedo());
        iconButton(Icon::Redo, {"Redo", "Ctrl+Shift+Z"}, Emphasis::Plain)) {
        host.send(command::Redo{});
    }
    drawRule(host);
    drawGrid(host);
    drawView(host);
    drawSoup(host);
    drawAmbient(host);
}

}  // namespace chromalife::ui
