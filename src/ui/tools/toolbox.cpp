#include "ui/tools/toolbox.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/actions/keys.hpp"

namespace chromalife::ui {
namespace {

/// A longer text, or a pattern of more cells, is opened as a world: that goes on in the background.
constexpr std::size_t kLongestGhostText = 4'000'000;
constexpr std::uint64_t kMostGhostCells = 2'000'000;

}  // namespace

void Toolbox::choose(Tool tool) {
    tools_.tool = tool;
    tools_.ghost.reset();
    if (tool != Tool::Select) tools_.selection.reset();
}

void Toolbox::resizeBrush(int direction) {
    int& size = tools_.brush.size;
    size = std::clamp(size + direction * (1 + size / 6), Brush::kSizes.least, Brush::kSizes.most);
}

Rect Toolbox::selection() const {
    if (tools_.selection) return *tools_.selection;
    throw InputError(fmt::format("nothing is selected: press {} and drag, or {}", action("select-tool")->keys[0],
                                 keyLabel(action("select-all")->keys[0])));
}

void Toolbox::selectAll() {
    const Rect all = world().grid().finite() ? world().grid().rect() : world().engine().census().bounds;
    if (all.empty()) throw InputError("there are no cells to select");
    tools_.ghost.reset();
    tools_.selection = all;
}

void Toolbox::copy() {
    if (!tools_.selection) {
        if (const auto text = host_.exportText(formats::Format::Rle)) host_.copyToClipboard(*text, "the world as RLE");
        return;
    }
    Scene part{.laws = world().laws(), .cells = cellsIn(world(), *tools_.selection, Detail::CellsAndColours)};
    if (part.cells.empty()) throw InputError("there are no cells in the selection");
    copiedText_ = formats::writeDocument(part, {formats::Format::Rle});
    copiedCells_ = std::move(part.cells);
    host_.copyToClipboard(copiedText_, "the selection as RLE");
}

void Toolbox::cut() {
    const Rect area = selection();
    copy();
    host_.send(app::command::ClearArea{area});
}

void Toolbox::paste() {
    std::string text = window_.clipboard();
    if (trimmed(text).empty()) throw InputError("there is no text on the clipboard");
    pickUp({std::move(text), "Pasted pattern"});
}

void Toolbox::pickUp(const Pickup& pickup) {
    std::optional<Source> source;
    if (pickup.text.size() <= kLongestGhostText) source = readSourceText(pickup.text, pickup.title);
    const Pattern* pattern = source ? std::get_if<Pattern>(&source->document.content) : nullptr;
    if (pattern == nullptr || pattern->cells.empty() || pattern->cells.population() > kMostGhostCells) {
        host_.send(app::command::Open{.from = pickup.text, .title = pickup.title});
        return;
    }
    for (const std::string& warning : pattern->warnings) host_.tell(app::Notice::Kind::Warning, warning);
    tools_.selection.reset();
    tools_.ghost.emplace(Pickup{pickup.text, source->title}, pickup.text == copiedText_ ? copiedCells_ : pattern->cells,
                         pattern->rule);
}

void Toolbox::turnGhost(void (Ghost::*turn)(bool hexagonal)) {
    if (tools_.ghost) (*tools_.ghost.*turn)(world().laws().rule.hexagonal());
}

void Toolbox::openGhost() {
    if (!tools_.ghost) return;
    host_.send(app::command::Open{.from = tools_.ghost->source().text, .title = tools_.ghost->source().title});
}

}  // namespace chromalife::ui
