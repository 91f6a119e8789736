#pragma once

#include <random>

#include "app/session.hpp"

namespace chromalife::testing {

/// Makes up commands for a small world, bad ones among them. The same seed gives the same commands on any platform.
class Monkey {
public:
    /// Only the first few rules and modes are used if `frugal`: each costs the GPU a compilation.
    explicit Monkey(std::uint64_t seed, bool frugal = false) : random_(seed), frugal_(frugal) {}

    /// From `least` to `most`.
    int between(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }

    /// One step of undo, if it changes anything.
    std::vector<app::Command> edit();
    /// A change of colours, which undo passes over.
    app::Command recolouring(const app::Session& session);
    /// Another world in place of this one.
    app::Command replacement();
    /// Any command that writes no file.
    std::vector<app::Command> anything(const app::Session& session);

private:
    template <typename Item>
    Item oneOf(std::initializer_list<Item> items) {
        return items.begin()[between(0, static_cast<int>(items.size()) - 1)];
    }
    Point cell();
    Rect area();
    std::optional<Colour> colour();
    std::string rule();
    app::Command timing(const app::Session& session);
    app::Command watching();
    app::Command nonsense();

    std::mt19937_64 random_;
    bool frugal_;
};

/// Sends the command, and lets an Open or a GoTo come to its end.
void carryOut(app::Session& session, const app::Command& command);

}  // namespace chromalife::testing
