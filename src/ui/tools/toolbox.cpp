#include "ui/tools/toolbox.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/advice.hpp"
#include "core/error.hpp"
#include "core/failure.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/images/image_cells.hpp"
#include "platform/file_io.hpp"
#include "ui/actions/keys.hpp"
#include "ui/tools/pictures.hpp"
#include "ui/tools/pointer.hpp"

namespace chromalife::ui {
namespace {

/// A longer text, or a pattern of more cells, is opened as a world: that goes on in the background.
constexpr std::size_t kLongestGhostText = 4'000'000;
constexpr std::uint64_t kMostGhostCells = 2'000'000;

}  // namespace

void Toolbox::choose(Tool tool) {
    if (tool != Tool::Text || tools_.tool != tool) tools_.dropGhost();
    tools_.tool = tool;
    if (tool == Tool::Text) ++tools_.textKeyPresses;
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
    const Rect all = world().grid().finite() ? world().grid().rect() : narrowed(world().engine().census().bounds);
    if (all.empty()) throw InputError("there are no cells to select");
    tools_.dropGhost();
    tools_.selection = all;
    host_.send(app::command::EndMove{});
}

void Toolbox::followMove(const std::optional<Rect>& before) {
    const std::optional<Rect>& box = host_.session().document().movedBox();
    if (tools_.selection && box && box != before) tools_.selection = box;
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
    const std::string text = window_.clipboard();
    if (trimmed(text).empty()) {
        if (!pasteClipping()) throw InputError("there is no text or image on the clipboard");
        return;
    }
    try {
        pasteText(text);
    } catch (const InputError& error) {
        // Beside an image there may be its address or a caption.
        try {
            if (pasteClipping()) return;
        } catch (const MachineError& lack) {
            throw InputError(fmt::format("{} (and {})", error.what(), lack.what()));
        }
        throw;
    }
}

void Toolbox::pasteText(const std::string& text) {
    if (const auto file = fileNamedIn(text)) return pickUp({.file = *file});
    pickUpBytes(text, "Pasted pattern");
}

bool Toolbox::pasteClipping() {
    const std::optional<platform::Clipping> clipping = window_.clipping();
    if (!clipping) return false;
    if (clipping->kind == platform::Clipping::Kind::Image) {
        pickUpBytes(clipping->bytes, "Pasted image");
        return true;
    }
    const auto file = fileNamedIn(clipping->bytes);
    if (file) pickUp({.file = *file});
    return file.has_value();
}

void Toolbox::pickUp(const Pickup& pickup) {
    if (pickup.words) return pickUpWords(pickup);
    if (pickup.picture) return pickUpPicture(pickup);
    if (pickup.file.empty()) return pickUpBytes(pickup.text, pickup.title);
    const std::string bytes = platform::readFile(pickup.file);
    try {
        pickUpBytes(bytes, platform::utf8(pickup.file.stem()));
    } catch (const InputError& error) {
        rethrowWithin(platform::utf8(pickup.file), error);
    }
}

void Toolbox::pickUpBytes(const std::string& bytes, const std::string& title) {
    if (formats::isImage(bytes))
        return pickUpPicture(pictureToHold(bytes, title, roomInView(host_.session().picture().camera, world().grid())));
    std::optional<Source> source;
    if (bytes.size() <= kLongestGhostText) source = readSourceText(bytes, title);
    const Pattern* pattern = source ? std::get_if<Pattern>(&source->document.content) : nullptr;
    if (pattern == nullptr || pattern->cells.empty() || pattern->cells.population() > kMostGhostCells) {
        host_.send(app::command::Open{.from = bytes, .title = title});
        return;
    }
    for (const std::string& warning : pattern->warnings) host_.tell(app::Notice::Kind::Warning, warning);
    if (const auto others = source->document.zip.othersInWords()) host_.tell(app::Notice::Kind::Warning, *others);
    hold({Pickup{bytes, source->title}, bytes == copiedText_ ? copiedCells_ : pattern->cells, pattern->rule});
}

void Toolbox::pickUpWords(const Pickup& pickup) {
    const bool blank = trimmed(pickup.text).empty();
    // Half-typed words are no occasion for a notice.
    const std::optional<std::string> failure = failureOf([&] {
        if (blank) return;
        const Source source = readSourceWords(pickup.text, *pickup.words);
        hold({{.text = pickup.text, .title = source.title, .words = pickup.words},
              std::get<Pattern>(source.document.content).cells,
              ""});
    });
    if (blank || failure) tools_.ghost.reset();
    tools_.selection.reset();
    tools_.tool = Tool::Text;
    tools_.complaint = failure.value_or("");
}

void Toolbox::pickUpPicture(const Pickup& pickup) {
    const Pattern pattern = formats::patternFromImage(*pickup.picture, pickup.image);
    hold({pickup, pattern.cells, ""});
    if (!pattern.warnings.empty()) tools_.complaint = pattern.warnings.front();
}

void Toolbox::hold(Ghost ghost) {
    const Pickup& source = ghost.source();
    const Pickup* last = tools_.ghost ? &tools_.ghost->source() : nullptr;
    if (last != nullptr && source.drawn() && last->drawn() && source.picture == last->picture)
        ghost.takeAfter(*tools_.ghost);
    tools_.dropGhost();
    tools_.selection.reset();
    tools_.ghost = std::move(ghost);
}

void Toolbox::turn(Turn turn) {
    if (tools_.ghost) {
        tools_.ghost->turn(Orientation::of(turn, world().laws().rule.hexagonal()));
    } else if (tools_.selection) {
        host_.send(app::command::TurnArea{*tools_.selection, turn});
    }
}

Point Toolbox::placeOf(const Ghost& ghost, std::optional<Point> shownAt) const {
    const render::Camera& camera = host_.session().picture().camera;
    const Point middle = camera.cellAt({camera.viewport.width / 2, camera.viewport.height / 2});
    return ghost.parked().value_or(shownAt.value_or(middle));
}

void Toolbox::nudge(Point by, std::optional<Point> ghostAt) {
    const auto quarters = static_cast<int>(std::lround(host_.session().picture().camera.turn / 90));
    for (int left = floorMod(quarters, 4); left > 0; --left) by = {by.y, -by.x};
    if (tools_.ghost) {
        tools_.ghost->park(placeOf(*tools_.ghost, ghostAt) + by);
    } else if (tools_.selection) {
        host_.send(app::command::ShiftArea{*tools_.selection, by});
    }
}

void Toolbox::stepPhase(int direction) {
    if (tools_.ghost) {
        tools_.ghost->step(direction, world().laws(), world().generation());
    } else if (tools_.selection) {
        host_.send(direction > 0 ? app::Command(app::command::StepOnce{}) : app::Command(app::command::StepBack{}));
    }
}

void Toolbox::putDown(std::optional<Point> ghostAt) {
    if (tools_.ghost) {
        const render::Camera& camera = host_.session().picture().camera;
        host_.send(ui::putDown(tools_, placeOf(*tools_.ghost, ghostAt), camera, world().grid()));
    } else {
        tools_.selection.reset();
    }
}

void Toolbox::openGhost() {
    if (!tools_.ghost) return;
    // Whoever has nudged it into place does not mean to throw the world away.
    if (tools_.ghost->parked()) return putDown(tools_.ghost->parked());
    const Pickup& source = tools_.ghost->source();
    app::command::Open open{.from = source.text, .title = source.title, .image = source.image};
    if (source.picture) open.from = formats::encodePng(*source.picture);
    if (source.words) {
        // Of the formats for patterns, only this one keeps colours.
        CellMap cells = tools_.ghost->cells();
        if (const auto paint = tools_.paintForGhost()) cells = cells.painted([&](Point /*cell*/) { return *paint; });
        open.from = formats::writeDocument({.cells = std::move(cells)}, {formats::Format::Csv});
    }
    tools_.dropGhost();
    host_.send(std::move(open));
}

}  // namespace chromalife::ui
