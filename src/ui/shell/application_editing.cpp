// What keys and buttons do with the clipboard, the selection, the ghost and the brush.
#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/shell/application.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// A longer text, or a pattern of more cells, is opened as a world: that goes on in the background.
constexpr std::size_t kLongestGhostText = 4'000'000;
constexpr std::uint64_t kMostGhostCells = 2'000'000;

}  // namespace

void Application::carryOut(Edit edit) {
    std::optional<Ghost>& ghost = tools_.ghost;
    const bool hexagonal = session_.world().laws().rule.hexagonal();
    switch (edit) {
        case Edit::ClearSelection: carryOut(app::Command(command::ClearArea{selection()})); break;
        case Edit::Copy: copy(); break;
        case Edit::Cut: {
            const Rect area = selection();
            copy();
            carryOut(app::Command(command::ClearArea{area}));
            break;
        }
        case Edit::FillSelection: carryOut(app::Command(command::FillArea{selection(), tools_.brush.colour})); break;
        case Edit::FlipAcross:
            if (ghost) ghost->flipAcross(hexagonal);
            break;
        case Edit::FlipDown:
            if (ghost) ghost->flipDown(hexagonal);
            break;
        case Edit::GrowBrush: resizeBrush(1); break;
        case Edit::LetGo: letGo(); break;
        case Edit::OpenGhost:
            if (ghost) openAsWorld(ghost->source());
            break;
        case Edit::Paste: paste(); break;
        case Edit::Rotate:
            if (ghost) ghost->rotate(hexagonal);
            break;
        case Edit::SelectAll: selectAll(); break;
        case Edit::ShrinkBrush: resizeBrush(-1); break;
    }
}

void Application::carryOut(Tool tool) {
    tools_.tool = tool;
    tools_.ghost.reset();
    if (tool != Tool::Select) tools_.selection.reset();
}

bool Application::letGo() {
    return std::exchange(tools_.ghost, std::nullopt) || std::exchange(tools_.selection, std::nullopt);
}

void Application::resizeBrush(int direction) {
    int& size = tools_.brush.size;
    size = std::clamp(size + direction * (1 + size / 6), Brush::kSizes.least, Brush::kSizes.most);
}

Rect Application::selection() const {
    if (!tools_.selection)
        throw InputError(fmt::format("nothing is selected: press V and drag, or {}", keyLabel("Ctrl+A")));
    return *tools_.selection;
}

void Application::selectAll() {
    const World& world = session_.world();
    const Rect all = world.grid().finite() ? world.grid().rect() : world.engine().census().bounds;
    if (all.empty()) throw InputError("there are no cells to select");
    tools_.ghost.reset();
    tools_.selection = all;
}

void Application::copy() {
    if (!tools_.selection) {
        if (const auto text = exportText(formats::Format::Rle)) copyToClipboard(*text, "the world as RLE");
        return;
    }
    const World& world = session_.world();
    Scene part{.laws = world.laws(), .cells = cellsIn(world, *tools_.selection, Detail::CellsAndColours)};
    if (part.cells.empty()) throw InputError("there are no cells in the selection");
    copied_.text = formats::writeDocument(part, {formats::Format::Rle});
    copied_.cells = std::move(part.cells);
    copyToClipboard(copied_.text, "the selection as RLE");
}

void Application::paste() {
    std::string text = window_.clipboard();
    if (trimmed(text).empty()) throw InputError("there is no text on the clipboard");
    carryOut(Pickup{std::move(text), "Pasted pattern"});
}

void Application::openAsWorld(Pickup pickup) {
    carryOut(app::Command(command::Open{.from = std::move(pickup.text), .title = std::move(pickup.title)}));
}

void Application::carryOut(const Pickup& pickup) {
    std::optional<Source> source;
    if (pickup.text.size() <= kLongestGhostText) source = readSourceText(pickup.text, pickup.title);
    const Pattern* pattern = source ? std::get_if<Pattern>(&source->document.content) : nullptr;
    // A scene or a link is a whole world.
    if (pattern == nullptr || pattern->cells.empty() || pattern->cells.population() > kMostGhostCells) {
        openAsWorld(pickup);
        return;
    }
    for (const std::string& warning : pattern->warnings) tell(app::Notice::Kind::Warning, warning);
    tools_.selection.reset();
    tools_.ghost.emplace(Pickup{pickup.text, source->title},
                         pickup.text == copied_.text ? copied_.cells : pattern->cells, pattern->rule);
}

}  // namespace chromalife::ui
