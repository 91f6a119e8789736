#include "app/monkey.hpp"

#include <cmath>

#include "support/cells.hpp"

namespace chromalife::testing {

namespace command = app::command;

Point Monkey::cell() {
    return {between(-24, 24), between(-18, 18)};
}

Rect Monkey::area() {
    const Point corner = cell();
    return {corner.x, corner.y, between(0, 30), between(0, 20)};
}

std::optional<Colour> Monkey::colour() {
    return between(0, 1) == 0 ? std::optional(vividColour(static_cast<std::uint32_t>(random_()))) : std::nullopt;
}

std::string Monkey::rule() {
    if (frugal_) return oneOf({"life", "345/2/4"});
    return oneOf({"life", "life", "highlife", "daynight", "345/2/4", "B2-a/S12", "B2/S34H", "B3/S23:T31,17",
                  "B36/S23:P20,20", "B3/S23:T0,24", "B3/S23:K24*,16", "B3/S23:S20", "B03/S23",
                  "R2,C0,M1,S5..8,B6..7,NM"});
}

std::vector<app::Command> Monkey::edit() {
    switch (between(0, 13)) {
        case 12: return {command::ShiftArea{area(), cell()}};
        case 13: return {command::TurnArea{area(), static_cast<Turn>(between(0, 3))}};
        case 0: return {command::Stamp{acorn(), cell(), colour()}};
        case 1: return {command::Stamp{randomCells(area(), 0.5, {}, std::nullopt), cell()}};
        case 2: return {command::ClearArea{area()}};
        case 3:
        case 4: return {command::FillArea{area(), colour()}};
        case 5: return {command::SetRule{rule()}};
        case 6: return {command::ShiftCells{cell()}};
        case 7:
            if (frugal_) return {command::SetGrid{oneOf({Grid{}, Grid{Edges::Wrap, {37, 29}}})}};
            return {command::SetGrid{
                {oneOf({Edges::Wrap, Edges::Dead, Edges::Infinite}), {between(1, 140), between(1, 70)}}}};
        default: break;
    }
    const command::Pen pen = between(0, 3) == 0 ? command::Pen::Erase : command::Pen::Toggle;
    return {command::BeginStroke{cell(), pen, {oneOf({1, 1, 2, 5}), colour()}}, command::ContinueStroke{cell()},
            command::ContinueStroke{cell()}, command::EndStroke{}};
}

app::Command Monkey::recolouring(const app::Session& session) {
    ColourSettings settings = session.world().laws().colour;
    switch (between(0, frugal_ ? 1 : 5)) {
        case 0: return command::Repaint{};
        case 1: return command::Set{"mode", std::string(modes()[between(0, frugal_ ? 1 : modes().size() - 1)].name)};
        case 2: return command::ToggleMutation{};
        case 3: settings.persistence = !settings.persistence; break;
        case 4: settings.spectrum = !settings.spectrum; break;
        default: settings.numbers = rollNumbers(random_()); break;
    }
    return command::SetColour{settings};
}

app::Command Monkey::replacement() {
    switch (between(0, 3)) {
        case 0: return command::Clear{};
        case 1: return command::Open{.from = std::string("#CXRLE Gen=40\nx = 3, y = 3\nb2o$2o$bo!"), .shift = cell()};
        case 2: return command::NewWorld{random_() % 1000, parseRule(splitRuleText(rule()).rule)};
        default: return command::NewWorld{random_() % 1000};
    }
}

app::Command Monkey::timing(const app::Session& session) {
    switch (between(0, 7)) {
        case 0: return command::SetPaused{between(0, 1) == 0};
        case 1: return command::Set{"interval", oneOf({10.0, 40.0, 500.0})};
        case 2: return command::GoTo{static_cast<std::uint64_t>(between(0, session.world().generation() + 8))};
        case 3:
        case 4: return command::StepBack{};
        default: return command::StepOnce{};
    }
}

app::Command Monkey::watching() {
    const glm::dvec2 pixel{between(0, 160), between(0, 120)};
    const Size size = frugal_ ? Size{160, 120} : Size{between(0, 200), between(0, 140)};
    switch (between(0, 13)) {
        case 11: return command::Orbit{1.0 * between(-200, 200), 1.0 * between(-60, 60)};
        case 12: return command::Set{"depth", oneOf({0.0, 3.0, 256.0})};
        case 13: return command::Set{"drift", between(0, 1) == 0};
        case 0: return command::Zoom{oneOf({0.8, 1.25, 3.0}), pixel};
        case 1: return command::Pan{pixel - glm::dvec2(80, 60)};
        case 2: return command::Fit{};
        case 3: return command::CentreOn{cell()};
        case 4: return command::Set{"cell-size", oneOf({2.0, 4.0, 7.5})};
        case 5: return command::GrowCells{};
        case 6: return command::SetViewport{size, {0, 0, size.width, size.height}};
        case 7: return command::SetFillsWindow{between(0, 1) == 0};
        case 8: return command::SetLook{render::builtInLooks()[random_() % render::builtInLooks().size()]};
        case 9: return command::Set{"density", between(0, 10) / 10.0};
        default: return command::Set{"grid-lines", between(0, 1) == 0};
    }
}

app::Command Monkey::nonsense() {
    return oneOf<app::Command>(
        {command::SetRule{"B9/S"}, command::Set{"mode", "none such"}, command::Set{"interval", -1.0},
         command::SetColour{{.mutation = 2}}, command::Zoom{std::nan(""), {0, 0}},
         command::SetGrid{{Edges::Wrap, {kMaxGridSide + 1, 1}}}, command::ShiftCells{{2'000'000'000, 0}},
         command::ContinueStroke{{kPlaneReach, 0}}, command::Stamp{glider(), {kPlaneReach, kPlaneReach}},
         command::Stamp{}, command::ClearArea{kWholePlane}, command::FillArea{kWholePlane}, command::TurnArea{},
         command::Open{.from = std::string("no pattern")}, command::CancelOpening{}, command::StopGoing{},
         command::RestoreDrawing{}, command::Set{"none", 1.0}});
}

std::vector<app::Command> Monkey::anything(const app::Session& session) {
    const int choice = between(0, 99);
    if (choice < 30) return {timing(session)};
    if (choice < 55) {
        // Some strokes are left unfinished, so that other commands come in the middle of them.
        std::vector<app::Command> commands = edit();
        commands.resize(between(1, static_cast<int>(commands.size())));
        return commands;
    }
    if (choice < 60) return {command::ContinueStroke{cell()}};
    if (choice < 70) return {recolouring(session)};
    if (choice < 77) return {command::Undo{}};
    if (choice < 81) return {command::Redo{}};
    if (choice < 84) return {replacement()};
    if (choice < 86) {
        return {command::SetEngine{oneOf({"auto", "auto", "fragment", "fragment", "reference"})}};
    }
    return {choice < 95 ? watching() : nonsense()};
}

void carryOut(app::Session& session, const app::Command& command) {
    session.execute(command);
    if (session.loader().progress()) session.settle();
    while (session.loader().progress() || session.time().seek()) session.advance({});
}

}  // namespace chromalife::testing
