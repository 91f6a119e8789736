// Pixels are counted into small bins. The group of bins with the largest error is split until there are groups enough,
// and k-means then lets each bin move to the group that is nearest.
#include "export/gif_palette.hpp"

#include <algorithm>
#include <cmath>

namespace chromalife::exporting {
namespace {

constexpr int kRefinements = 2;

struct Bin {
    Rgb colour;
    double weight;
    std::uint32_t key;
};

/// Weighted sums, from which a mean and a spread follow.
class Moments {
public:
    void add(Rgb colour, double weight) {
        weight_ += weight;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            sums_[channel] += weight * colour[channel];
            squares_[channel] += weight * colour[channel] * colour[channel];
        }
    }
    double weight() const { return weight_; }
    double mean(std::size_t channel) const { return sums_[channel] / weight_; }
    Rgb colour() const {
        const auto rounded = [&](std::size_t channel) { return static_cast<std::uint8_t>(std::lround(mean(channel))); };
        return {rounded(0), rounded(1), rounded(2)};
    }
    double error(std::size_t channel) const {
        Rgb step{};
        step[channel] = 1;
        return distanceBetween(step, {}) * (squares_[channel] - sums_[channel] * mean(channel));
    }

private:
    double weight_ = 0;
    std::array<double, 3> sums_{};
    std::array<double, 3> squares_{};
};

struct Group {
    explicit Group(std::span<Bin> members) : bins(members) {
        for (const Bin& bin : bins) moments.add(bin.colour, bin.weight);
        if (bins.size() > 1) error = moments.error(0) + moments.error(1) + moments.error(2);
    }

    std::span<Bin> bins;
    Moments moments;
    double error = 0;
};

/// The top six bits of each channel.
constexpr std::size_t kKeys = 1 << 18;
std::uint32_t keyOf(Rgb colour) {
    return (colour[0] >> 2) << 12 | (colour[1] >> 2) << 6 | colour[2] >> 2;
}

std::vector<Bin> binsOf(std::span<const Rgb> pixels) {
    std::vector<std::uint32_t> places(kKeys);  // In `counted`, plus one.
    std::vector<Moments> counted;
    for (const Rgb pixel : pixels) {
        std::uint32_t& place = places[keyOf(pixel)];
        if (place == 0) {
            counted.emplace_back();
            place = counted.size();
        }
        counted[place - 1].add(pixel, 1);
    }
    std::vector<Bin> bins;
    bins.reserve(counted.size());
    // With plain counts a wide, dark haze would leave few colours for the cells.
    for (const Moments& bin : counted)
        bins.push_back({bin.colour(), std::pow(bin.weight(), 0.75), keyOf(bin.colour())});
    return bins;
}

std::vector<Rgb> splitIntoColours(std::span<Bin> bins, std::size_t mostColours) {
    std::vector<Group> groups{Group(bins)};
    while (groups.size() < mostColours) {
        Group& worst = *std::max_element(groups.begin(), groups.end(),
                                         [](const Group& a, const Group& b) { return a.error < b.error; });
        if (worst.error <= 0) break;
        std::size_t widest = 0;
        for (std::size_t channel = 1; channel < 3; ++channel) {
            if (worst.moments.error(channel) > worst.moments.error(widest)) widest = channel;
        }
        const std::span<Bin> all = worst.bins;
        const double middle = worst.moments.mean(widest);
        const auto upper =
            std::stable_partition(all.begin(), all.end(), [&](const Bin& bin) { return bin.colour[widest] < middle; });
        worst = Group({all.begin(), upper});
        groups.emplace_back(std::span(upper, all.end()));
    }
    std::vector<Rgb> colours;
    colours.reserve(groups.size());
    for (const Group& group : groups) colours.push_back(group.moments.colour());
    return colours;
}

std::uint8_t nearest(const std::vector<Rgb>& palette, Rgb colour) {
    // With the index in the low bits, the search is a plain minimum, which compilers vectorise.
    int best = distanceBetween(palette.front(), colour) << 8;
    for (int index = 1; index < std::ssize(palette); ++index) {
        best = std::min(best, distanceBetween(palette[index], colour) << 8 | index);
    }
    return static_cast<std::uint8_t>(best);
}

void refine(std::vector<Rgb>& palette, std::span<const Bin> bins) {
    std::vector<Moments> groups(palette.size());
    for (const Bin& bin : bins) groups[nearest(palette, bin.colour)].add(bin.colour, bin.weight);
    for (std::size_t index = 0; index < palette.size(); ++index) {
        if (groups[index].weight() > 0) palette[index] = groups[index].colour();
    }
}

}  // namespace

IndexedPixels reduceColours(std::span<const Rgb> pixels, std::size_t mostColours) {
    if (pixels.empty()) return {};
    std::vector<Bin> bins = binsOf(pixels);
    IndexedPixels result{.palette = splitIntoColours(bins, mostColours)};
    for (int round = 0; round < kRefinements; ++round) refine(result.palette, bins);

    std::vector<std::uint8_t> indexOfKey(kKeys);
    for (const Bin& bin : bins) indexOfKey[bin.key] = nearest(result.palette, bin.colour);
    result.indices.reserve(pixels.size());
    for (const Rgb pixel : pixels) result.indices.push_back(indexOfKey[keyOf(pixel)]);
    return result;
}

}  // namespace chromalife::exporting
