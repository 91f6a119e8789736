#include "gpu/stepping/stepper.hpp"

#include <cmath>

namespace chromalife::gpu {

const Pass& Stepper::passOf(int generations) {
    std::optional<Pass>& pass = generations == 1 ? single_ : stride_;
    if (!pass) pass = makePass(generations == 1 ? singleStepBeside(setup_.kernel) : setup_.kernel);
    return *pass;
}

void Stepper::dropPasses() {
    single_.reset();
    stride_.reset();
}

void Stepper::step(std::uint64_t& generation, std::uint64_t count, double seconds) {
    const bool computes = storage_.jobs().stage() == Stage::Compute;
    std::optional<gl::KeptFramebuffers> kept;
    if (!computes) kept.emplace();
    const auto finish = [&] {
        conclude();
        if (computes) publish();
    };
    try {
        takePasses(generation, count, seconds);
    } catch (...) {
        finish();
        throw;
    }
    finish();
}

void Stepper::takePasses(std::uint64_t& generation, std::uint64_t count, double seconds) {
    int stride = setup_.kernel.generations;
    if (count < static_cast<std::uint64_t>(stride) || (std::isfinite(seconds) && !passOf(stride).ready())) stride = 1;

    // The time counts from the end of the first pass, which a driver may hold up until the display wants a frame.
    std::optional<double> end;
    for (double left = kNoTimeLimit; count > 0 && left > 0;) {
        const int generations = count >= static_cast<std::uint64_t>(stride) ? stride : 1;
        if (!prepare(generations, left)) return;
        const Pass& pass = passOf(generations);
        beforePass(pass);
        pass.run(generation);
        generation += generations;
        count -= generations;
        afterPass(pass);
        if (const int cycle = period(pass); cycle > 0) {
            generation += count - count % cycle;
            count %= cycle;
        }

        const double now = secondsNow();
        if (!end) end = now + seconds;
        left = *end - now;
    }
}

}  // namespace chromalife::gpu
