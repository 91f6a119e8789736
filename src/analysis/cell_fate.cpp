#include "analysis/cell_fate.hpp"

namespace chromalife {
namespace {

/// `cells` are those of the cell's neighbourhood.
CellFate accountFrom(const CellMap& cells, Point cell, const Rule& rule, const Grid& grid, std::uint64_t generation) {
    const auto aliveAt = [&](Point offset) {
        const std::optional<Point> near = grid.cellAt(cell + offset);
        return near && cells.stateAt(*near) == 1;
    };
    CellFate account{cells.at(cell)};
    forEachCellOf(Rect{0, 0, 1, 1}.grown(rule.radius()), [&](Point offset) {
        if (offset != Point{} && rule.covers(offset) && aliveAt(offset)) ++account.neighbours;
    });
    const bool lives = rule.livesNext(generation, aliveAt);
    if (!account.cell) {
        account.fate = lives ? Fate::IsBorn : Fate::StaysDead;
    } else if (account.cell->state > 1) {
        account.fate = Fate::Fades;
    } else {
        account.fate = lives ? Fate::Lives : Fate::Dies;
    }
    return account;
}

}  // namespace

Pending<CellFate> fateOf(const Engine& engine, Point cell) {
    const Rule& rule = engine.laws().rule;
    const Grid& grid = engine.grid();

    // Across an edge the neighbours may lie anywhere, so each tile that holds some is read by itself.
    std::unordered_map<Point, Rect, PointHash> wanted;
    forEachCellOf(Rect{0, 0, 1, 1}.grown(rule.radius()), [&](Point offset) {
        if (const std::optional<Point> near = grid.cellAt(cell + offset)) {
            Rect& area = wanted[CellMap::tileOf(*near)];
            area = area.united({near->x, near->y, 1, 1});
        }
    });
    std::vector<Pending<CellMap>> parts;
    parts.reserve(wanted.size());
    for (const auto& [tile, area] : wanted) parts.push_back(engine.requestCells(area, Detail::CellsAndColours));

    return {[parts](double seconds) {
                return std::ranges::all_of(parts, [&](const Pending<CellMap>& part) { return part.ready(seconds); });
            },
            [parts, cell, rule, grid, generation = engine.generation()] {
                CellMap cells;
                for (const Pending<CellMap>& part : parts) cells.overlay(part.get());
                return accountFrom(cells, cell, rule, grid, generation);
            }};
}

}  // namespace chromalife
