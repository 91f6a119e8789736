#include "ui/panels/show/drive_list.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/actions.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/dropdown.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

/// Those that are most often wanted come first.
std::vector<std::string> driveTargets(const World& world) {
    std::vector<std::string> names{"sparks", "step"};
    for (const bool ofColours : {false, true}) {
        for (const Parameter& row : parameters()) {
            if (canBeDriven(row) && row.coloursCells() == ofColours) names.emplace_back(row.name);
        }
    }
    if (const CustomMode* mode = world.customMode()) {
        for (const CustomMode::Slider& slider : mode->sliders) names.push_back(mode->name + '.' + slider.name);
    }
    for (const app::SessionAction& row : app::sessionActions()) {
        if (std::ranges::count(names, row.name) == 0) names.emplace_back(row.name);
    }
    return names;
}

void drawDriveAmount(Drive& drive) {
    const bool sparks = !drive.action.empty();
    const double most = sparks ? 1 : std::max(2 * std::abs(usualAmount(drive)), std::abs(drive.amount));
    const double least = sparks ? 0 : -most;
    auto share = static_cast<float>((drive.amount - least) / (most - least));
    const Parameter* row = findParameter(drive.parameter);
    const std::string shown =
        sparks ? percent(share) : fmt::format("{:+.3g}{}", drive.amount, row != nullptr ? row->unit : "");
    if (!slider("Amount", share, shown, {sparks ? "How many" : "What the signal adds at its height"})) return;
    constexpr double kSteps = 100;
    drive.amount = asDecimal(static_cast<float>(least + std::round(kSteps * share) / kSteps * (most - least)));
}

void drawDrive(Host& host, std::size_t index, const std::vector<std::string>& targets) {
    const std::vector<Drive>& drives = host.session().show().drives();
    Drive drive = drives[index];
    std::vector<std::string> signals;
    signals.reserve(kSignals.size());
    for (const SignalInfo& signal : kSignals) signals.emplace_back(signal.name);
    if (const auto picked = dropdown("Signal", drive.signal, signals, {"The part of the sound"}, px(84)))
        drive.signal = signals[*picked];
    ImGui::SameLine();
    const std::string target = drive.parameter + drive.action;
    if (const auto picked = dropdown("Target", target, targets,
                                     {"The number that it adds to, or the action that it fires"}, besidePin())) {
        drive = {drive.signal};
        (app::findSessionAction(targets[*picked]) == nullptr ? drive.parameter : drive.action) = targets[*picked];
        drive.amount = usualAmount(drive);
    }
    ImGui::SameLine();
    if (const Enabled enabled(drives.size() > 1); iconButton(Icon::Bin, {"Take this drive out"}))
        host.send(app::command::SetDrive{index});
    if (drive.action.empty() || drive.action == "sparks") drawDriveAmount(drive);
    if (drive != drives[index]) host.send(app::command::SetDrive{index, drive});
}

}  // namespace

void drawDrives(Host& host) {
    const std::size_t count = host.session().show().drives().size();
    const std::vector<std::string> targets = driveTargets(host.session().world());
    section("What it drives");
    for (std::size_t index = 0; index < count; ++index) {
        ImGui::PushID(fmt::format("Drive {}", index + 1).c_str());
        drawDrive(host, index, targets);
        ImGui::PopID();
        ImGui::Dummy(px(0, 2));
    }
    if (button("Add a drive", {"Drives are kept with the show, even one that has no cues"}))
        host.send(app::command::SetDrive{count, Drive{.signal = "treble", .parameter = "trails", .amount = 0.3}});
}

}  // namespace chromalife::ui
