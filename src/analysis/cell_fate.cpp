#include "analysis/cell_fate.hpp"

namespace chromalife {
namespace {

/// `cells` are those of the cell's neighbourhood.
CellFate fateAmong(const CellMap& cells, Point cell, const Rule& rule, const Grid& grid, std::uint64_t generation) {
    const auto stateAt = [&](Point offset) {
        const std::optional<Point> near = grid.cellAt(cell + offset);
        return near ? cells.stateAt(*near) : 0;
    };
    const auto aliveAt = [&](Point offset) { return isLive(stateAt(offset), rule.liveStates()); };
    int neighbours = 0;
    forEachCellOf(Rect{0, 0, 1, 1}.grown(rule.radius()), [&](Point offset) {
        if (offset != Point{} && rule.covers(offset) && aliveAt(offset)) ++neighbours;
    });
    const std::optional<Cell> present = cells.at(cell);
    if (const auto* table = std::get_if<TableRule>(&rule.family)) {
        const int next = table->nextState(stateAt);
        return {present, neighbours, next == stateAt({}) ? Fate::Stays : Fate::Changes, next};
    }
    const auto* wide = std::get_if<RangeRule>(&rule.family);
    const bool lives = wide != nullptr ? wide->livesAmong(stateAt) : rule.livesNext(generation, aliveAt);
    if (!present) return {present, neighbours, lives ? Fate::IsBorn : Fate::StaysDead};
    if (present->state > 1) return {present, neighbours, Fate::Fades};
    return {present, neighbours, lives ? Fate::Lives : Fate::Dies};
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
                return fateAmong(cells, cell, rule, grid, generation);
            }};
}

}  // namespace chromalife
