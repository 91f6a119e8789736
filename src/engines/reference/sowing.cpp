#include "reference/sowing.hpp"

#include <cstdlib>

#include "reference/soup_curves.hpp"

namespace chromalife::reference {
namespace {

/// Says which places a figure covers. Its shader says what each looks like.
struct Stencil {
    const SoupFrame& frame;
    const FigurePlan& plan;

    Wide noise(Place place, Wide pitch) const { return noiseAt(frame, plan.key, place, pitch); }
    Wide order() const { return frame.hexagonal ? 6 : 4; }
    /// No turn or half a turn, by chance.
    Wide flip(Wide which, Wide question) const { return shareAt(plan.key, which, question) < kHalf ? 0 : kHalf; }

    bool islands(Place place) const {
        return 2 * noise(place, plan.pitch) + noise(place, plan.pitch * 3 / 7) > kOne * 25 / 16;
    }

    bool veins(Place place) const {
        const Wide height = 3 * noise(place, plan.pitch) + noise(place, plan.pitch / 2);
        return height > 3 * kHalf && height < 5 * kHalf;
    }

    bool ribbons(Place place) const {
        const auto phaseAcross = [&](Wide pitch) { return partOf(place.x, frame.period.width, 2 * pitch).phase; };
        const Wide sway = between(0, plan.pitch, wave(phaseAcross(frame.scale) + plan.phase)) / 2;
        const Part lane = partOf((place.y + sway) % frame.period.height, frame.period.height, plan.pitch);
        const Wide apart = std::abs(wave(phaseAcross(plan.pitch) + shareAt(plan.key, lane.index, 0)) - kHalf);
        const auto near = [&](Wide middle) { return std::abs(lane.phase - middle) < kOne / 12 + apart / 10; };
        return near(kHalf - apart / 2) || near(kHalf + apart / 2);
    }

    bool rings(const Polar& polar) const {
        if (polar.radius > plan.reach) return false;
        const Part ring = partOf(polar.radius, std::max(plan.reach, 1), plan.pitch);
        const Wide lobes = order() * (2 + ring.index / 2 + flip(ring.index, 0) / kHalf);
        const Wide lobe = wave(polar.phaseRound(lobes) + flip(ring.index, 1));
        const Wide bend = shareAt(plan.key, ring.index, 2);
        const Wide middle = between(kHalf, kOne * 5 / 16 + lobe * 3 / 8, bend);
        return std::abs(ring.phase - middle) < between(between(kOne / 6, kHalf, lobe), kOne * 3 / 10, bend);
    }

    bool spiral(const Polar& polar) const {
        const Wide hand = plan.phase % 2 == 0 ? 1 : -1;
        return zigzag(plan.phase + polar.phaseRound(plan.lobes) + hand * polar.phaseOut(plan.pitch)) < kOne * 9 / 20;
    }

    bool petals(const Polar& polar) const {
        const Wide inner = polar.radius / plan.pitch;
        for (const Wide row : {inner, inner + 1}) {
            const Wide fromWidest = polar.phaseOut(plan.pitch) / 2 - (row - inner) * kHalf;
            const Wide bulge = kOne - 4 * fromWidest * fromWidest / kOne;
            const Wide count = order() * (2 + (row + plan.lobes / 8) / 3);
            if (zigzag(polar.phaseRound(count) + (row + plan.phase) % 2 * kHalf) < bulge * 7 / 20) return true;
        }
        return false;
    }

    /// Moves the place to the one in its tile whose cell it copies.
    bool medallions(Place& place) const {
        const Place tile{(place.x + plan.pitch / 2) / plan.pitch, (place.y + plan.pitch / 2) / plan.pitch};
        Place within{std::abs(place.x - tile.x * plan.pitch), std::abs(place.y - tile.y * plan.pitch)};
        if (within.y > within.x) std::swap(within.x, within.y);
        place = {tile.x * plan.pitch + within.x, tile.y * plan.pitch + within.y};

        const Polar polar(within);
        const Wide outwards = polar.radius * kOne / plan.pitch;
        if ((tile.x + tile.y + plan.phase) % 2 == 1) {
            return outwards < between(kOne / 4, kHalf, wave(polar.phaseRound(plan.lobes) + flip(1, 0)));
        }
        const Wide ring = between(kOne / 3, kOne * 2 / 5, wave(polar.phaseRound(8) + flip(0, 0)));
        return outwards < kOne / 7 || std::abs(outwards - ring) < kOne / 10;
    }

    bool covers(Figure figure, Place& place) const {
        switch (figure) {
            case Figure::Islands: return islands(place);
            case Figure::Ribbons: return ribbons(place);
            case Figure::Rings: return rings(Polar(place));
            case Figure::Spiral: return spiral(Polar(place));
            case Figure::Petals: return petals(Polar(place));
            case Figure::Veins: return veins(place);
            case Figure::Medallions: return medallions(place);
            case Figure::Whole: break;
        }
        return true;
    }
};

/// Whether the area holds a hexagon's images in the upright and the level mirror, and in both.
bool holdsImagesOf(const Rect& area, Point cell) {
    const Point mirrored{cell.y - cell.x, cell.y};
    return area.contains(mirrored) && area.contains(-mirrored) && area.contains(-cell);
}

}  // namespace

Sower::Sower(const Soup& soup, const Laws& laws)
    : shape_(soup.shape),
      frame_(frameOf(soup, laws)),
      plan_(planFigure(soup, laws)),
      key_(hashKey(laws.seed, Occasion::Soup)),
      threshold_(chanceThreshold(soup.density)),
      states_(sownStates(laws.rule)) {}

std::uint8_t Sower::drawState(Point lot) const {
    const std::uint32_t hash = cellHash(key_, lot);
    return happens(hash, threshold_) ? states_[draw(hash, Purpose::State) >> 24U] : 0;
}

std::uint8_t Sower::stateAt(Point cell) const {
    if (shape_ == SoupShape::Uniform) return drawState(cell);
    if (frame_.hexagonal && !holdsImagesOf(frame_.area, cell)) return 0;
    Place place = placeOf(frame_, cell);
    if (!Stencil{frame_, plan_}.covers(infoOf(shape_).figure, place)) return 0;
    if (!frame_.hexagonal) place = {place.x / 2, place.y / 2};
    return drawState(place.point());
}

Colour Regions::colourOf(Point cell) const {
    const Place place = placeOf(frame_, cell);
    const Wide noise = noiseAt(frame_, plan_.key, place, frame_.scale * 2 / 5);
    Wide phase = plan_.phase;
    if (frame_.symmetry == Symmetry::None) {
        const Wide down = partOf(place.y, frame_.period.height, plan_.swing).phase + shareAt(plan_.key, 0, -1);
        phase += partOf(place.x, frame_.period.width, plan_.swing).phase + zigzag(down) / 4 + noise / 2 - kOne / 4;
    } else {
        phase += Polar(place).phaseOut(plan_.swing) + (frame_.symmetry == Symmetry::Turns ? 0 : noise / 4 - kOne / 8);
    }
    const Colour own = vividColour(cellHash(plan_.key, place.point()));
    const Wide hue = plan_.start + between(0, plan_.span, zigzag(phase)) + Wide{own.hue} * plan_.scatter / kHueTurn;
    return {static_cast<std::uint16_t>(hue), plan_.scatter > 0 ? own.tone : kMiddleTone, kFullChroma};
}

}  // namespace chromalife::reference
