#include "world/glide.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

/// Speeds up over the first fifth of the time, and slows down over the last. In between the speed is steady, which
/// suits a long move better than a bell of speed does.
double softened(double share) {
    constexpr double kRamp = 0.2;
    if (share > 0.5) return 1 - softened(1 - share);
    return (share < kRamp ? share * share / (2 * kRamp) : share - kRamp / 2) / (1 - kRamp);
}

double valueBetween(const Parameter& row, double from, double to, double way) {
    const bool scales = (row.name == "cell-size" || row.name == "interval") && from > 0 && to > 0;
    const double value = scales && way < 1 ? from * std::pow(to / from, way) : std::lerp(from, to, way);
    return std::clamp(row.domain.kind == Domain::Kind::Whole ? std::round(value) : value, row.domain.least,
                      row.domain.most);
}

}  // namespace

bool Glide::suits(const Parameter& row) {
    using enum Domain::Kind;
    const Domain::Kind kind = row.domain.kind;
    return row.group != Parameter::Group::Soup && (kind == Whole || kind == Real || kind == Place);
}

Glide Glide::between(const render::Camera& start, const render::Camera& end) {
    Glide glide;
    glide.add("cell-size", end.cellSize);
    glide.add("centre", parameter("centre").get(Setup::showing({.camera = end})));
    glide.add("turn", start.turn + std::remainder(end.turn - start.turn, 360));
    glide.add("tilt", end.tilt);
    glide.add("depth", static_cast<double>(end.depth));
    return glide;
}

void Glide::add(std::string_view name, const Value& goal) {
    const Parameter* row = findParameter(name);
    if (row == nullptr)
        throw InputError(fmt::format("there is no parameter {}; see 'chromalife list parameters'", inQuotes(name)));
    if (!suits(*row)) throw InputError(fmt::format("{} cannot glide: only the numbers of a running world can", name));
    Setup trial;
    row->set(trial, goal);
    goals_.insert_or_assign(std::string(name), row->domain.checked(goal));
}

bool Glide::movesCamera() const {
    return goals_.contains("cell-size") || goals_.contains("centre") || goals_.contains("turn") ||
           goals_.contains("tilt");
}

Setup Glide::at(const Setup& start, double share) const {
    const double way = softened(std::clamp(share, 0.0, 1.0));
    Setup end = start;
    applyValues(end, goals_);
    Setup now = start;
    for (const auto& [name, goal] : goals_) {
        const Parameter& row = parameter(name);
        if (row.domain.kind != Domain::Kind::Place)
            row.set(now, valueBetween(row, get<double>(row.get(start)), get<double>(goal), way));
    }
    const render::Camera& from = start.picture.camera;
    const render::Camera& to = end.picture.camera;
    const double widening = from.cellSize / to.cellSize;
    const double panned = std::abs(widening - 1) > 1e-6 ? (std::pow(widening, way) - 1) / (widening - 1) : way;
    now.picture.camera.centre += (to.centre - from.centre) * panned;
    return now;
}

}  // namespace chromalife
