#include "core/rules/tables/table_shapes.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace chromalife::tables {
namespace {

const std::vector<TableShape>& allShapes() {
    constexpr NamedSymmetry kNone{"none", {}};
    constexpr NamedSymmetry kPermute{"permute", {.permute = true}};
    constexpr NamedSymmetry kMirror{"reflect_horizontal", {1, true}};
    constexpr NamedSymmetry kRotate4{"rotate4", {4}};
    constexpr NamedSymmetry kRotate4Reflect{"rotate4reflect", {4, true}};
    static const std::vector<TableShape> shapes{
        {"Moore",
         Neighbourhood::Moore,
         {4, 1, 2, 5, 8, 7, 6, 3, 0},
         {kNone, kRotate4, {"rotate8", {8}}, kMirror, kRotate4Reflect, {"rotate8reflect", {8, true}}, kPermute}},
        {"vonNeumann",
         Neighbourhood::VonNeumann,
         {4, 1, 5, 7, 3},
         {kNone, kRotate4, kMirror, kRotate4Reflect, kPermute}},
        {"hexagonal",
         Neighbourhood::Hexagonal,
         {4, 1, 5, 8, 7, 3, 0},
         {kNone, {"rotate2", {2}}, {"rotate3", {3}}, {"rotate6", {6}}, {"rotate6reflect", {6, true}}, kPermute}},
        // Half a turn swaps west and east.
        {"oneDimensional", Neighbourhood::VonNeumann, {4, 3, 5}, {kNone, {"reflect", {2}}, kPermute}},
    };
    return shapes;
}

template <typename Row>
const Row& rowNamed(std::string_view name, const std::vector<Row>& rows, std::string_view what, const RuleLine& line) {
    const std::string key = nameKey(name);
    std::vector<std::string_view> names;
    for (const Row& row : rows) {
        if (nameKey(row.name) == key) return row;
        names.push_back(row.name);
    }
    line.fail(fmt::format("{} is not one of the {}: {}", inQuotes(name), what, fmt::join(names, ", ")));
}

}  // namespace

const TableShape& shapeNamed(std::string_view name, const RuleLine& line) {
    return rowNamed(name, allShapes(), "neighborhoods", line);
}

Symmetry symmetryNamed(std::string_view name, const TableShape& shape, const RuleLine& line) {
    return rowNamed(name, shape.symmetries, std::string(shape.name) + " symmetries", line).symmetry;
}

}  // namespace chromalife::tables
