#pragma once

#include <gtest/gtest.h>

#include "reference/reference_engine.hpp"
#include "support/cells.hpp"
#include "vector/vector_engine.hpp"

namespace chromalife::testing {

inline Laws lawsOf(std::string_view rule, Mode mode = Mode::Monochrome, bool persistence = true) {
    return {.rule = parseRule(rule), .colour = {.mode = mode, .persistence = persistence}, .seed = 7};
}

/// One world in the reference, and in a vector engine for each instruction set. Those have teams of different sizes.
class Twins {
public:
    Twins(const Grid& grid, const Laws& laws, std::uint64_t generation = 0)
        : reference_(reference::makeEngine(grid, laws, generation)) {
        // Each test starts elsewhere in the list, so that every instruction set meets every team.
        constexpr std::array kTeams{0, 1, 2, 3, 7};
        std::size_t team = laws.seed + grid.size.width + grid.size.height;
        for (const std::string_view kernel : simd::makeEngine(grid, laws)->kernels()) {
            engines_.push_back(simd::makeEngine(grid, laws, generation, kTeams[team++ % kTeams.size()]));
            engines_.back()->useKernel(kernel);
            EXPECT_EQ(engines_.back()->kernel(), kernel);
        }
    }

    const Engine& reference() const { return *reference_; }

    /// Does the same to all of them, and expects them to agree afterwards.
    template <typename Change>
    void change(Change change) {
        change(*reference_);
        for (const auto& engine : engines_) change(*engine);
        expectSame([](const Engine& engine) {
            const Checksums sums = engine.checksums();
            return std::tuple(engine.generation(), sums.cells, sums.colours);
        });
    }

    void sow(double density = 0.4, SoupShape shape = SoupShape::Uniform) {
        change([&](Engine& engine) { engine.sow({engine.grid().size, density, shape}); });
    }

    void step(std::initializer_list<std::uint64_t> counts) {
        for (const std::uint64_t count : counts) change([&](Engine& engine) { EXPECT_EQ(engine.step(count), count); });
    }

    template <typename Ask>
    void expectSame(Ask ask) const {
        const auto expected = ask(*reference_);
        for (const auto& engine : engines_) {
            EXPECT_EQ(ask(*engine), expected)
                << engine->kernel() << ", " << toString(engine->laws().rule) << gridSuffix(engine->grid()) << ", "
                << infoOf(engine->laws().colour.mode).name << ", seed " << engine->laws().seed;
        }
    }

private:
    std::unique_ptr<Engine> reference_;
    std::vector<std::unique_ptr<Engine>> engines_;
};

}  // namespace chromalife::testing
