#include "ui/canvas/prompts.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "ui/canvas/zip_chooser.hpp"
#include "ui/panels/engine_choice.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// Most patterns open sooner, and a card that only flashed would distract.
constexpr double kProgressDelaySeconds = 0.3;
constexpr auto kImageScales = std::to_array<double>({0.05, 0.1, 0.125, 0.2, 0.25, 1.0 / 3, 0.5, 0.75, 1, 2, 3, 4});

/// Returns whether the card's close button was pressed.
bool heading(std::string_view title, const Tip& close) {
    ImGui::Dummy({shareOfLine(1) - touchPx(22) - px(kGap), touchPx(22)});
    {
        const WithFont font(Font::Medium);
        drawText(lastItem(), title, colours::kText);
    }
    ImGui::SameLine();
    return iconButton(Icon::Close, close, Emphasis::Quiet, touchPx(22));
}

void drawMonochromeOffer(Host& host, const command::Open& last, const std::string& reason) {
    if (heading("That pattern is too large for colour", {"Leave the world as it is", "Esc"}))
        host.send(command::CancelOpening{});
    note(capitalised(reason) + ".", colours::kText);
    ImGui::Spacing();
    if (!button("Open in Monochrome", {"The same cells, all in one colour"}, 0, Emphasis::Primary)) return;
    command::Open request = last;
    request.mode = Mode::Monochrome;
    host.send(std::move(request));
}

/// While the share is unknown, at 0, a short bar swings to and fro.
void drawBar(double share) {
    ImGui::Dummy({shareOfLine(1), px(4)});
    const ImRect track = lastItem();
    const double from = share > 0 ? 0 : 0.375 * (1 + std::sin(3 * secondsNow()));
    const double to = share > 0 ? share : from + 0.25;
    const auto x = [&](double along) { return ImLerp(track.Min.x, track.Max.x, static_cast<float>(along)); };
    ImGui::GetWindowDrawList()->AddRectFilled(track.Min, track.Max, colours::kControl, px(2));
    ImGui::GetWindowDrawList()->AddRectFilled({x(from), track.Min.y}, {x(to), track.Max.y}, colours::kAccent, px(2));
}

/// For a long way that the mode, or the user's choice of engine, keeps HashLife from taking.
void drawLeapOffer(Host& host, const Seek& seek) {
    constexpr double kSecondsWorthAnOffer = 5;
    const World& world = host.session().world();
    const EngineType* leaper = leaperFor(world.grid(), {world.laws().rule});
    if (leaper == nullptr || world.engine().leaps()) return;
    const bool runs = leaper->runs(world.grid(), world.laws());
    if ((runs && world.automatic()) || seek.secondsLeft.value_or(0) < kSecondsWorthAnOffer) return;

    ImGui::Spacing();
    note(runs ? "HashLife may get there far sooner."
              : "HashLife may get there far sooner, but it cannot inherit colour. Choose a mode afterwards, and the "
                "cells are painted afresh.",
         colours::kText);
    ImGui::Spacing();
    if (!button(runs ? "Go there with HashLife" : "Go there in Density",
                {"It leaps over whatever the pattern has done before"}, 0, Emphasis::Primary)) {
        return;
    }
    suitModeTo(*leaper, host);
    if (!world.automatic()) host.send(command::SetEngine{std::string(leaper->name)});
    host.send(command::GoTo{seek.to});
}

void drawSeek(Host& host, const Seek& seek, double secondsSoFar) {
    const World& world = host.session().world();
    double share = static_cast<double>(world.generation() - seek.from) / static_cast<double>(seek.to - seek.from);
    const std::string done = fmt::format("{:.0f}%", std::floor(100 * share));
    // Half of the generations may come in the last of many equal leaps.
    if (world.engine().leaps()) share = seek.secondsLeft ? secondsSoFar / (secondsSoFar + *seek.secondsLeft) : 0;
    if (heading("Going to generation " + withCommas(seek.to), {"Stop here", "Esc"})) host.send(command::StopGoing{});
    drawBar(share);
    note(fmt::format("{} on {}{}", done, world.engineType().title,
                     seek.secondsLeft ? " · " + timeLeftInWords(*seek.secondsLeft) : ""));
    drawLeapOffer(host, seek);
}

}  // namespace

void Prompts::drawProgress(Host& host) const {
    const app::Session& session = host.session();
    const std::optional<double> share = session.loader().progress();
    if (!share) return drawSeek(host, session.time().seek().value(), secondsNow() - busySince_.value());
    if (heading(*share > 0 ? "Replaying the link: " + percent(*share) : "Opening…", {"Cancel", "Esc"}))
        host.send(command::CancelOpening{});
    drawBar(*share);
}

void Prompts::drawImageOptions(Host& host, const command::Open& last) {
    if (heading("How the image becomes cells", {"Keep it as it is", "Esc"})) host.send(command::CancelOpening{});
    formats::ImageOptions image = draggedImage_.value_or(last.image);
    auto threshold = static_cast<float>(image.threshold);
    if (slider("Threshold", threshold, percent(threshold), {"Pixels lighter than this are dead"}, shareOfLine(2)))
        image.threshold = threshold;
    ImGui::SameLine();
    fillSlider(image.fill, 1);
    auto scale = static_cast<int>(std::lower_bound(kImageScales.begin(), kImageScales.end() - 1, image.scale) -
                                  kImageScales.begin());
    if (slider("Scale", scale, {0, kImageScales.size() - 1}, percent(image.scale),
               {"Cells to a pixel, along each side"}, shareOfLine(2))) {
        image.scale = kImageScales[scale];
    }
    ImGui::SameLine();
    toggle("Invert", image.invert, {"Read light on dark"});

    // Each try reads the whole image, so it waits for the end of a drag.
    if (image != last.image) draggedImage_ = image;
    if (draggedImage_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        draggedImage_.reset();
        command::Open request = last;
        request.image = image;
        host.send(std::move(request));
    }
}

void Prompts::drawRuleOffer(Host& host, const command::Open& last) {
    if (heading("Load the cells under another rule?", {"Leave the world as it is", "Esc"}))
        host.send(command::CancelOpening{});
    note("This pattern's rule cannot be found or run. Under another, its cells will not behave as they were meant to.");
    ImGui::SetNextItemWidth(shareOfLine(2));
    bool loads = ImGui::InputText("##rule", &rule_, ImGuiInputTextFlags_EnterReturnsTrue);
    ringIfActive();
    tooltip({"Any spelling, such as B36/S23, 23/3 or HighLife"});
    ImGui::SameLine();
    loads |= button("Load the cells", {"Open the pattern under this rule"}, 0, Emphasis::Primary);
    if (!loads) return;
    command::Open request = last;
    request.rule = GivenRule{rule_};
    host.send(std::move(request));
}

void Prompts::drawRetry(Host& host, const app::Retry& retry) {
    switch (retry.offer) {
        case app::Retry::Offer::ImageOptions: drawImageOptions(host, retry.request); break;
        case app::Retry::Offer::AnotherRule: drawRuleOffer(host, retry.request); break;
        case app::Retry::Offer::Monochrome: drawMonochromeOffer(host, retry.request, retry.reason); break;
    }
}

void Prompts::drawRecovery(Host& host) {
    const std::size_t count = host.session().autosave().offered().size();
    const Tip later{"Ask again at the next start"};
    recoveryPutOff_ = heading(count == 1 ? "An unsaved drawing was kept for you"
                                         : fmt::format("{} unsaved drawings were kept for you", count),
                              later);
    const float width = ImFloor(shareOfLine(3));
    recoveryPutOff_ |= button("Later", later, width);
    ImGui::SameLine();
    if (button(count == 1 ? "Discard" : "Discard all", {"Delete for good"}, width))
        host.send(command::DiscardDrawings{});
    ImGui::SameLine();
    if (button("Restore", {count == 1 ? "Open it" : "Open the newest"}, 0, Emphasis::Primary))
        host.send(command::RestoreDrawing{});
}

float Prompts::draw(Host& host, const ImRect& area, bool overlayShown) {
    const float taken = stamp_.draw(host, area, overlayShown);
    return taken + drawPrompt(host, {area.Min, area.Max - ImVec2(0, taken)}, overlayShown);
}

float Prompts::drawPrompt(Host& host, const ImRect& area, bool overlayShown) {
    const app::Session& session = host.session();
    const bool busy = session.loader().progress() || session.time().seek();
    busySince_ = busy ? std::optional(busySince_.value_or(secondsNow())) : std::nullopt;
    const bool slow = busySince_ && secondsNow() - *busySince_ > kProgressDelaySeconds;
    const auto& retry = session.loader().retry();
    const auto& zip = session.loader().zip();
    const bool chooses = overlayShown && zip;
    const bool recovers = overlayShown && !recoveryPutOff_ && !session.autosave().offered().empty();
    if (!slow && !retry && !chooses && !recovers) return 0;

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kPadding, 12));
    beginCard("prompt", {area.GetCenter().x, area.Max.y}, {std::min(px(380), area.GetWidth()), 0}, {0.5F, 1});
    ImGui::PopStyleVar();
    if (slow) {
        drawProgress(host);
    } else if (retry) {
        drawRetry(host, *retry);
    } else if (chooses) {
        if (heading(titleOf(*zip), {"Stay with this one", "Esc"})) host.send(command::CancelOpening{});
        drawZipChooser(host, *zip);
    } else {
        drawRecovery(host);
    }
    const float height = ImGui::GetWindowHeight() + px(kGap);
    ImGui::End();
    return height;
}

}  // namespace chromalife::ui
