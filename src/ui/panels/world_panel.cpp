#include "ui/panels/world_panel.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;
using Kind = app::Notice::Kind;

/// The cell size slider runs over these powers of two.
constexpr double kSmallestPower = -3;
constexpr double kLargestPower = 7;

void drawShapes(Host& host) {
    constexpr int kColumns = 4;
    pinnedSection(host, "Soup", "soup", "the shape");
    const World& world = host.session().world();
    const float width = ImFloor(shareOfLine(kColumns));
    const WithFont font(Font::Small);
    for (const SoupShapeInfo& info : kSoupShapes) {
        nextInGrid(static_cast<int>(info.shape), kColumns);
        const bool present = world.origin() && world.shape() == info.shape;
        if (!button(std::string(info.title).c_str(), {info.description}, width,
                    present ? Emphasis::Chosen : Emphasis::Plain))
            continue;
        // As with a mode, choosing one does not pin it, but a pin follows the choice.
        if (host.session().pinned("soup")) host.send(command::Set{"soup", std::string(info.name)});
        host.send(command::NewWorld{.shape = info.shape});
    }
}

void drawAmbient(Host& host) {
    section("Ambient play");
    constexpr auto kChoices = std::to_array<Choice>(
        {{"Never", {"A soup runs for as long as you leave it, and the overlay stays"}},
         {"Until touched",
          {"Until you change the world, a soup that grows dull is renewed and the overlay hides at rest"}},
         {"Always",
          {"Any soup that grows dull is renewed and the overlay hides at rest. What you drew or opened stays"}}});
    parameterChoice(host, "ambient", kChoices);
    parameterControl(host, "tour");
}

}  // namespace

void WorldPanel::drawView(Host& host) {
    section("View");
    const app::Session& session = host.session();
    const bool fills = session.viewport().fillingCellSize().has_value();
    const double cellSize = draggedCellSize_.value_or(session.picture().camera.cellSize);
    auto share = static_cast<float>((std::log2(cellSize) - kSmallestPower) / (kLargestPower - kSmallestPower));
    const std::string shown = cellSize < 1 ? "1 : " + abbreviated(1 / cellSize) : abbreviated(cellSize) + " px";
    if (slider("Cell size", share, shown, parameterTip("cell-size"), shareOfLine(1) - px(kRowHeight + kGap))) {
        const double size = std::exp2(ImLerp(kSmallestPower, kLargestPower, share));
        draggedCellSize_ = size >= 1 || fills ? std::max(std::round(size), 1.0) : size;
    }
    // A world that fills the window would lose cells to every size that the slider passes, so it waits for the last.
    if (draggedCellSize_ && !(fills && ImGui::IsItemActive() && ImGui::IsMouseDown(0))) {
        host.send(command::Set{"cell-size", *draggedCellSize_});
        draggedCellSize_.reset();
    }
    ImGui::SameLine();
    actionButton(host, "fit", Icon::Fit, Emphasis::Plain);

    parameterControl(host, "follow", shareOfLine(2));
    ImGui::SameLine();
    parameterControl(host, "grid-lines");

    rowLabel("Interval");
    const auto text =
        interval_.draw("interval", fmt::format("{:.7g}", std::round(session.time().intervalMs() * 1000) / 1000),
                       parameterTip("interval"));
    drawUnit("ms");
    if (!text) return;
    if (const std::optional<double> milliseconds = typedNumber(*text)) {
        host.send(command::Set{"interval", *milliseconds});
    } else {
        host.tell(Kind::Error, fmt::format("the interval must be a number of milliseconds, not {}", inQuotes(*text)));
    }
}

void WorldPanel::drawSoup(Host& host) {
    const app::Session& session = host.session();
    drawShapes(host);
    // The slider is finest at its low end, where explosive rules are at their best.
    auto root = static_cast<float>(std::sqrt(session.soups().density()));
    if (slider("Density", root, fmt::format("{:.3g}%", 100 * session.soups().density()), parameterTip("density"))) {
        const double steps = root < 0.3F ? 10'000 : 100;
        host.send(command::Set{"density", std::round(steps * root * root) / steps});
    }
    bool suits = !session.soups().chosenDensity();
    if (toggle("Suit the rule", suits, {"Each named rule gets the density that shows it off"})) {
        host.send(command::Set{"density", suits ? Value("auto") : session.soups().density()});
    }
    rowLabel("Seed");
    const Tip seedTip{
        "Type one to start its world. To get a rolled world back, with its shape and colours, share its link"};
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
    actionButton(host, "new-world", "New world", half);
    ImGui::SameLine();
    actionButton(host, "clear", "Clear", half);
    const app::Document& document = host.session().document();
    for (const auto& [name, icon, possible] :
         {std::tuple("undo", Icon::Undo, document.canUndo()), std::tuple("redo", Icon::Redo, document.canRedo())}) {
        ImGui::SameLine();
        const Enabled enabled(possible);
        actionButton(host, name, icon, Emphasis::Plain);
    }
    rule_.draw(host);
    grid_.draw(host);
    drawView(host);
    drawSoup(host);
    drawAmbient(host);
}

}  // namespace chromalife::ui
