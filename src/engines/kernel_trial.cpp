#include "engines/kernel_trial.hpp"

#include <algorithm>
#include <ctime>
#include <numeric>

#include "core/error.hpp"
#include "gl/reset.hpp"

namespace chromalife {
namespace {

constexpr double kSampleSeconds = 0.025;
constexpr std::size_t kRounds = 7;
/// A fresh soup has ten times the births of the worlds that are run for long.
constexpr int kCoolingGenerations = 48;
/// Another kernel must take no more than this share of the usual one's time.
constexpr double kClearLead = 0.95;
/// A kernel's two best samples are this close unless something else was running.
constexpr double kSteadySpread = 1.1;

/// Beyond these sizes the device is full, and a larger grid would only take longer to say the same.
Size trialSize(Size size, bool software, bool coloured) {
    const std::int64_t most = std::int64_t{1} << (software ? (coloured ? 20 : 24) : (coloured ? 25 : 30));
    while (size.area() > most) (size.width > size.height ? size.width : size.height) /= 2;
    return size;
}

/// Whether a stride of the soup's kernel gives what single steps of the usual one do: in the number of cells, and in
/// every cell and colour of a patch that several work groups share.
Pending<bool> agreesWithSingleSteps(const Engine& soup) {
    const std::unique_ptr<Engine> tried = soup.clone();
    const std::unique_ptr<Engine> plain = soup.clone();
    plain->useKernel(plain->kernels().front());
    tried->step(static_cast<std::uint64_t>(tried->stride()));
    while (plain->generation() < tried->generation()) plain->step(1);

    const Point corner = soup.grid().rect().corner();
    const auto stateOf = [&](Engine& engine) {
        const Pending<Census> census = engine.requestCensus();  // First, so that it has come when the cells have.
        return engine.requestCells({corner.x, corner.y, 384, 320}, Detail::CellsAndColours)
            .then([census](const CellMap& cells) { return std::pair(census.get(), cells); });
    };
    const auto expected = stateOf(*plain);
    return stateOf(*tried).then([expected](const auto& found) { return found == expected.get(); });
}

}  // namespace

KernelTrial::Outcome KernelTrial::judge(const std::vector<std::vector<double>>& seconds) {
    // Load only ever adds time, so a kernel's best sample says the most about it.
    const auto best = [&](std::size_t kernel) { return std::ranges::min(seconds[kernel]); };
    Outcome outcome{.steady = true};
    for (std::size_t kernel = 0; kernel < seconds.size(); ++kernel) {
        const std::vector<double>& own = seconds[kernel];
        const auto nearBest =
            std::ranges::count_if(own, [&](double sample) { return sample <= kSteadySpread * best(kernel); });
        const auto roundsWon = std::transform_reduce(own.begin(), own.end(), seconds.front().begin(), std::size_t{0},
                                                     std::plus(), std::less());
        outcome.steady = outcome.steady && nearBest >= 2;
        if (best(kernel) <= kClearLead * best(0) && 2 * roundsWon > own.size() && best(kernel) < best(outcome.winner))
            outcome.winner = kernel;
    }
    return outcome;
}

KernelTrial::KernelTrial(const EngineType& type, gl::Device& device, const Grid& grid, const Laws& laws)
    : inSoftware_(device.capabilities().software) {
    const Size size = trialSize(grid.size, inSoftware_, laws.colour.storesColour());
    soup_ = type.make(&device, grid.resized(size), laws, 0);
    soup_->sow({soup_->grid().size});
    candidates_ = soup_->kernels();
}

bool KernelTrial::advance(bool waits) {
    if (sample_) {
        if (!waits && !sample_->ready()) return false;
        record(std::exchange(sample_, std::nullopt)->get());
    }
    if (outcome_) return true;
    if (candidates_.empty()) {
        takeSample();
    } else {
        examine(waits);
    }
    return false;
}

void KernelTrial::examine(bool waits) {
    soup_->useKernel(candidates_.front());
    if (!waits && !(soup_->readyToStep(1) && soup_->readyToStep(soup_->stride()))) return;
    if (soup_->laws().colour.storesColour() && soup_->generation() < kCoolingGenerations) {
        soup_->step(kCoolingGenerations - soup_->generation(), kSampleSeconds);
        return;
    }
    try {
        if (!agrees_) agrees_ = agreesWithSingleSteps(*soup_);
    } catch (const MachineError&) {
        gl::requireContext();
        agrees_ = false;
    }
    if (!waits && !agrees_->ready()) return;
    if (std::exchange(agrees_, std::nullopt)->get()) {
        entrants_.push_back(candidates_.front());
        seconds_.emplace_back();
        generations_ = std::lcm(generations_, static_cast<std::uint64_t>(soup_->stride()));
    }
    candidates_.erase(candidates_.begin());
    if (!candidates_.empty() || entrants_.size() > 1) return;
    // Nothing to choose between, which may be for a passing lack of memory.
    if (entrants_.empty()) entrants_.push_back(soup_->kernels().front());
    outcome_ = Outcome{};
}

void KernelTrial::takeSample() {
    soup_->useKernel(entrants_[samples_ % entrants_.size()]);
    const std::clock_t start = std::clock();
    sample_ = soup_->timed([&] { soup_->step(generations_); });
    if (inSoftware_) sample_ = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void KernelTrial::record(double seconds) {
    constexpr std::uint64_t kLongestSample = 1 << 16;  // Where no timer answers, the samples must still end.
    if (samples_ == 0 && seconds < kSampleSeconds && generations_ < kLongestSample) {
        generations_ *= 2;
        return;
    }
    seconds_[samples_++ % entrants_.size()].push_back(seconds);
    if (samples_ == kRounds * entrants_.size()) outcome_ = judge(seconds_);
}

}  // namespace chromalife
