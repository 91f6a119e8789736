#include "ui/previews/portrait.hpp"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "reference/reference_engine.hpp"
#include "render/camera.hpp"
#include "render/palette.hpp"
#include "ui/previews/cell_picture.hpp"

namespace chromalife::ui {
namespace {

using ClaimKind = library::Claim::Kind;

/// The reference engine is slow, and a portrait should take it well under a second.
constexpr int kLongestGrowth = 600;

struct Sitting {
    int generations = 0;      ///< At most.
    float wakeKept = 0;       ///< The share of a trail that outlasts a generation.
    float leastPitch = 1;     ///< Pixels a cell. Growth ends when the pattern fills the picture at this.
    bool lengthwise = false;  ///< It leaves a track, and is turned to lay that along the picture.
};

Sitting sittingFor(const library::Claim& claim, Size cells) {
    const int speed = std::max({std::abs(claim.travel.x), std::abs(claim.travel.y), 1});
    const auto timeToTravel = [&](int distance) { return distance * claim.period / speed; };
    switch (claim.kind) {
        case ClaimKind::StillLife: break;
        case ClaimKind::Oscillator: return {claim.period, 0.99F};
        case ClaimKind::Spaceship: {
            const int generations = timeToTravel(std::clamp(std::min(cells.width, cells.height), 6, 24));
            return {generations, std::exp(-2.5F / static_cast<float>(generations)), 1, true};
        }
        case ClaimKind::Gun: return {160 + claim.period, 0.985F, cells.height < 16 ? 2.0F : 1.0F};
        case ClaimKind::Puffer: return {timeToTravel(120), 0.985F, 1, true};
        case ClaimKind::Methuselah: return {claim.generation * 2 / 3, 0.99F, 0.5F, true};
        case ClaimKind::Replicator: return {3 * claim.generation, 0.8F};
        case ClaimKind::Growth:
        case ClaimKind::Carpet: return {claim.generation, 0.3F, 1};
    }
    return {};
}

/// The bounds of all but the outermost few cells, and then of whatever lies near those.
Rect bulkOf(const CellMap& cells) {
    std::vector<Point> points = cells.points();
    const std::size_t strays = points.size() / 10;
    const auto extent = [&](int Point::*axis) {
        std::ranges::sort(points, {}, axis);
        return std::pair(points[strays].*axis, points[points.size() - 1 - strays].*axis + 1);
    };
    const auto [left, right] = extent(&Point::x);
    const auto [top, bottom] = extent(&Point::y);
    return cells.cropped(Rect::fromEdges(left, top, right, bottom).grown(8)).bounds();
}

/// A quarter turn about (0, 0).
GrownPattern turnedOnItsSide(const GrownPattern& grown) {
    const auto turn = [](Point cell) { return Point{-cell.y, cell.x}; };
    const Rect& frame = grown.frame;
    GrownPattern turned{.cells = grown.cells.mapped(turn),
                        .origin = turn(grown.origin),
                        .frame = {1 - frame.bottom(), frame.left, frame.height, frame.width},
                        .rule = grown.rule};
    for (const auto& [cell, strength] : grown.wake) turned.wake.emplace(turn(cell), strength);
    return turned;
}

/// Linear light, a value a pixel.
class LightPlane {
public:
    explicit LightPlane(Size size) : size_(size), light_(size.area(), glm::vec3(0)) {}

    void add(const CellFraming& framing, Point cell, glm::vec3 light) {
        framing.forEachPixelOf(cell, [&](Point pixel, float share) { at(pixel) += light * share; });
    }
    glm::vec3& at(Point pixel) { return light_[pixel.y * size_.width + pixel.x]; }

    /// Each pixel becomes the mean of those within `reach` steps either way.
    LightPlane blurred(Point step, int reach) {
        LightPlane result(size_);
        const Rect all{0, 0, size_.width, size_.height};
        forEachCellOf(all, [&](Point pixel) {
            for (int along = -reach; along <= reach; ++along) {
                if (all.contains(pixel + step * along)) result.at(pixel) += at(pixel + step * along);
            }
            result.at(pixel) /= static_cast<float>(2 * reach + 1);
        });
        return result;
    }

private:
    Size size_;
    std::vector<glm::vec3> light_;
};

/// The cells and the wake that the picture must hold.
std::vector<Point> cellsInFrame(const GrownPattern& grown) {
    std::vector<Point> held = grown.cells.points();
    for (const auto& [cell, strength] : grown.wake) held.push_back(cell);
    std::erase_if(held, [&](Point cell) { return !grown.frame.contains(cell); });
    return held;
}

/// Rings of hue about a pattern's origin.
class Rings {
public:
    Rings(const GrownPattern& grown, float hue) : lattice_{.hexagonal = grown.rule.hexagonal()}, origin_(grown.origin) {
        constexpr float kHueSpan = 0.5F;
        for (const Point cell : cellsInFrame(grown)) reach_ = std::max(reach_, distanceTo(cell));
        for (std::size_t ring = 0; ring < lights_.size(); ++ring) {
            const float turn = std::fmod(hue + kHueSpan * static_cast<float>(ring) / lights_.size(), 1.0F);
            lights_[ring] = lightOf(render::linearFromHex(render::builtInPalettes().front().swatch(turn)));
        }
    }

    glm::vec3 lightAt(Point cell) const {
        return lights_[std::min(static_cast<std::size_t>(distanceTo(cell) / reach_ * lights_.size()),
                                lights_.size() - 1)];
    }

private:
    float distanceTo(Point cell) const {
        return static_cast<float>(glm::length(lattice_.toPicture({cell.x - origin_.x, cell.y - origin_.y})));
    }

    render::Camera lattice_;
    Point origin_;
    float reach_ = 6;  ///< In cells, to the last ring. A tiny pattern gets only the first few.
    std::array<glm::vec3, 32> lights_;
};

}  // namespace

GrownPattern grow(const library::Entry& entry, Size picture) {
    const Rect first = entry.pattern.cells.bounds();
    const Sitting sitting = sittingFor(entry.claim, first.size());
    const bool scatters = entry.claim.kind == ClaimKind::Methuselah;
    const auto outgrows = [&](const Rect& frame) {
        const auto [shorter, longer] = std::minmax(frame.width, frame.height);
        const Size taken = sitting.lengthwise ? Size{longer, shorter} : frame.size();
        return static_cast<float>(taken.width) * sitting.leastPitch > static_cast<float>(picture.width - 6) ||
               static_cast<float>(taken.height) * sitting.leastPitch > static_cast<float>(picture.height - 6);
    };

    const Rule rule = parseRule(entry.pattern.rule);
    const auto engine = reference::makeEngine({Edges::Infinite}, {.rule = rule});
    engine->load(entry.pattern.cells);
    GrownPattern grown{.cells = entry.pattern.cells,
                       .origin = first.corner() + Point{first.width / 2, first.height / 2},
                       .frame = first,
                       .rule = rule};
    std::unordered_map<Point, int, PointHash> lastAlive;
    int generation = 0;
    for (; generation < std::min(sitting.generations, kLongestGrowth) && !outgrows(grown.frame); ++generation) {
        engine->step(1);
        CellMap next = engine->read(kWholePlane, Detail::Cells);
        // Some rules clear nearly all at each power of two, and are at their fullest just before.
        const bool grownUp = std::max(grown.frame.width, grown.frame.height) > picture.height * 2 / 3;
        if (next.empty() || (grownUp && 3 * next.population() < grown.cells.population())) break;
        grown.cells.forEachCell([&](Point cell, Colour /*colour*/) { lastAlive[cell] = generation; });
        grown.cells = std::move(next);
        const Rect present = scatters ? bulkOf(grown.cells) : grown.cells.bounds();
        // A large bloom wanders, and is a better subject than the ground that it has left.
        grown.frame = scatters && grown.cells.population() > 150 ? present : grown.frame.united(present);
    }
    for (const auto& [cell, last] : lastAlive)
        grown.wake.emplace(cell, std::pow(sitting.wakeKept, static_cast<float>(generation - last)));
    // Hexagons have no quarter turn.
    return sitting.lengthwise && !rule.hexagonal() && grown.frame.height > grown.frame.width ? turnedOnItsSide(grown)
                                                                                             : grown;
}

formats::Image portraitOf(const GrownPattern& grown, Size picture, float hue) {
    // In linear light, as shares of a palette's colour.
    constexpr float kCellLight = 1.25F;
    constexpr float kWakeLight = 0.13F;
    constexpr float kGlowLight = 0.14F;

    // A pattern that only just overflows loses its rim sooner than its sharpness.
    const CellFraming framing(cellsInFrame(grown), grown.rule.hexagonal(), picture,
                              [](double fitting) { return fitting >= 0.7 ? 1 : 0.5; });
    // The share of a pixel that a cell covers, but never so little that a lone one is lost.
    const float coverage = framing.pitch() < 1 ? 0.5F : 1;
    const Rings rings(grown, hue);
    LightPlane light(picture);
    grown.cells.forEachState([&](Point cell, Cell what) {
        light.add(framing, cell, lightOfState(what.state, &grown.rule, rings.lightAt(cell)) * (kCellLight * coverage));
    });
    LightPlane glow = light.blurred({1, 0}, 2).blurred({0, 1}, 2).blurred({1, 0}, 3).blurred({0, 1}, 3);
    for (const auto& [cell, strength] : grown.wake) {
        // Squaring deepens the colour, which would otherwise go grey as it dims.
        const glm::vec3 colour = rings.lightAt(cell);
        light.add(framing, cell, colour * colour * (kWakeLight * strength * coverage * coverage));
    }
    return imageOfLight(picture, [&](Point pixel) { return light.at(pixel) + glow.at(pixel) * kGlowLight; });
}

}  // namespace chromalife::ui
