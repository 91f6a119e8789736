#include "ui/panels/world_panel.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;
using Kind = app::Notice::Kind;

/// The cell size slider runs over these powers of two.
constexpr double kSmallestPower = -3;
constexpr double kLargestPower = 7;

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
    bool tours = host.session().preferences().tour;
    if (toggle("Tour the rules", tours, {"Move from soup to soup through the best rules, half a minute each"})) {
        host.send(command::SetTour{tours});
    }
}

}  // namespace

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
    // The slider is finest at its low end, where explosive rules are at their best.
    auto root = static_cast<float>(std::sqrt(session.soupDensity()));
    if (slider("Density", root, fmt::format("{:.3g}%", 100 * session.soupDensity()),
               {"The live share of the next new world"})) {
        const double steps = root < 0.3F ? 10'000 : 100;
        host.send(command::SetSoupDensity{std::round(steps * root * root) / steps});
    }
    bool suits = !session.preferences().soupDensity;
    if (toggle("Suit the rule", suits, {"Each named rule gets the density that shows it off"})) {
        host.send(command::SetSoupDensity{suits ? std::nullopt : std::optional(session.soupDensity())});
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
    rule_.draw(host);
    grid_.draw(host);
    drawView(host);
    drawSoup(host);
    drawAmbient(host);
}

}  // namespace chromalife::ui
