#include "world/drive.hpp"

#include <algorithm>
#include <cmath>

#include "world/glide.hpp"
#include "world/shader_folder.hpp"

namespace chromalife {
namespace {

bool touchesOnlyPicture(const Drive& drive) {
    const Parameter* row = findParameter(drive.parameter);
    return row != nullptr && (row->group == Parameter::Group::Look || row->group == Parameter::Group::Picture);
}

ColourMode withSlidersDriven(const ColourMode& mode, std::span<const Drive> drives, const SoundSignals& sound) {
    if (mode.custom() == nullptr) return mode;
    CustomMode custom = *mode.custom();
    for (CustomMode::Slider& slider : custom.sliders) {
        for (const Drive& drive : drives) {
            if (drive.parameter == custom.name + '.' + slider.name)
                slider.value = static_cast<float>(drive.appliedTo(slider.value, domainOf(slider), sound));
        }
    }
    return ColourMode(std::move(custom));
}

}  // namespace

double Drive::signalIn(const SoundSignals& sound) const {
    const auto found = std::ranges::find(kSignals, signal, &SignalInfo::name);
    return found != kSignals.end() ? sound.*found->value : 0;
}

double Drive::appliedTo(double base, const Domain& domain, const SoundSignals& sound) const {
    const double sum = base + amount * signalIn(sound);
    return std::clamp(domain.kind == Domain::Kind::Whole ? std::round(sum) : sum, domain.least, domain.most);
}

bool canBeDriven(const Parameter& row) {
    return Glide::suits(row) && row.domain.kind != Domain::Kind::Place;
}

double usualAmount(const Drive& drive) {
    // For those whose range goes far beyond what is of use.
    static const std::map<std::string_view, double> kAmounts{{"mutation", 0.01}, {"cell-size", 2}, {"turn", 15},
                                                             {"tilt", 15},       {"depth", 32},    {"interval", -25}};
    if (const auto found = kAmounts.find(drive.parameter); found != kAmounts.end()) return found->second;
    const Parameter* row = findParameter(drive.parameter);
    if (row == nullptr) return 0.5;
    const double half = (row->domain.most - row->domain.least) / 2;
    return row->domain.kind == Domain::Kind::Whole ? std::ceil(half / 2) : half;
}

const std::vector<Drive>& usualDrives() {
    static const std::vector<Drive> kDrives{{.signal = "bass", .parameter = "glow", .amount = 0.5},
                                            {.signal = "beat", .action = "sparks", .amount = 0.5}};
    return kDrives;
}

std::vector<Drive> DriveTriggers::fired(std::span<const Drive> drives, const SoundSignals& sound) {
    constexpr double kFiresAbove = 0.7;
    constexpr double kRearmsBelow = 0.4;
    std::vector<Drive> firing;
    for (std::size_t index = 0; index < drives.size(); ++index) {
        const Drive& drive = drives[index];
        if (drive.signalIn(sound) < kRearmsBelow) raised_.erase(index);
        const bool rises = drive.signalIn(sound) > kFiresAbove && raised_.insert(index).second;
        if (!drive.action.empty() && (drive.signal == "beat" ? sound.onBeat : rises)) firing.push_back(drive);
    }
    return firing;
}

ColourSettings driven(const ColourSettings& colour, std::span<const Drive> drives, const SoundSignals& sound) {
    Setup setup{.colour = colour};
    for (const Drive& drive : drives) {
        const Parameter* row = findParameter(drive.parameter);
        if (row != nullptr && row->coloursCells())
            row->set(setup, drive.appliedTo(get<double>(row->get(setup)), row->domain, sound));
    }
    setup.colour.mode = withSlidersDriven(colour.mode, drives, sound);
    return setup.colour;
}

render::Picture driven(const render::Picture& picture, std::span<const Drive> drives, const SoundSignals& sound) {
    Setup setup = Setup::showing(picture);
    for (const Drive& drive : drives) {
        if (!touchesOnlyPicture(drive)) continue;
        const Parameter* row = findParameter(drive.parameter);
        Domain domain = row->domain;
        // A view that pulls back without limit would ask for any number of cells.
        if (row->name == "cell-size") domain.least = picture.camera.cellSize / 8;
        if (row->name == "cell-size" || row->name == "turn" || row->name == "tilt") setup.picture.camera.gliding = true;
        row->field.set(setup, drive.appliedTo(get<double>(row->get(setup)), domain, sound), {});
    }
    return std::move(setup.picture);
}

}  // namespace chromalife
