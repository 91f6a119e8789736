#include "core/account.hpp"

namespace chromalife {

CellAccount accountOf(Engine& engine, Point cell) {
    const Rule& rule = engine.laws().rule;
    const Grid& grid = engine.grid();
    const Rect offsets = Rect{0, 0, 1, 1}.grown(rule.radius());

    // Across an edge the neighbours may lie anywhere, so each tile that holds some is read by itself.
    std::unordered_map<Point, Rect, PointHash> wanted;
    forEachCellOf(offsets, [&](Point offset) {
        if (const std::optional<Point> near = grid.cellAt(cell + offset)) {
            Rect& area = wanted[CellMap::tileOf(*near)];
            area = area.united({near->x, near->y, 1, 1});
        }
    });
    CellMap cells;
    for (const auto& [tile, area] : wanted) cells.overlay(engine.read(area, Detail::CellsAndColours));
    const auto aliveAt = [&](Point offset) {
        const std::optional<Point> near = grid.cellAt(cell + offset);
        return near && cells.stateAt(*near) == 1;
    };

    CellAccount account{cells.at(cell)};
    forEachCellOf(offsets, [&](Point offset) {
        if (offset != Point{} && rule.covers(offset) && aliveAt(offset)) ++account.neighbours;
    });
    const bool lives = rule.livesNext(engine.generation(), aliveAt);
    if (!account.cell) {
        account.fate = lives ? Fate::IsBorn : Fate::StaysDead;
    } else if (account.cell->state > 1) {
        account.fate = Fate::Fades;
    } else {
        account.fate = lives ? Fate::Lives : Fate::Dies;
    }
    return account;
}

}  // namespace chromalife
