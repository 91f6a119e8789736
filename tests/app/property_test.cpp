// Seeded sequences of random commands. CHROMALIFE_MONKEY_COMMANDS lengthens the monkey's run.
#include <cstdlib>
#include <map>

#include "app/monkey.hpp"
#include "app/session_fixture.hpp"
#include "core/text.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

constexpr std::uint64_t kSeeds = 40;
/// In generations, and not by the clock, so that a seed reproduces a failure.
constexpr std::uint64_t kSnapshotSpacing = 4;

struct Fingerprint {
    std::uint64_t generation = 0;
    Grid grid;
    Laws laws;
    Checksums checksums;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

Fingerprint fingerprintOf(const World& world) {
    return {world.generation(), world.grid(), world.laws(), world.engine().checksums()};
}

void PrintTo(const Fingerprint& print, std::ostream* out) {
    *out << "generation " << print.generation << ", " << toString(print.laws.rule) << gridSuffix(print.grid) << ", "
         << infoOf(print.laws.colour.mode).name << ", cells " << print.checksums.cells << ", colours "
         << print.checksums.colours;
}

class AnySequence : public SessionTest {
protected:
    /// Each generation as it was last seen, kept apart from the timeline under test.
    using Diary = std::map<std::uint64_t, Fingerprint>;

    void launchSeed(std::uint64_t seed) {
        const auto edges = std::array{Edges::Wrap, Edges::Dead, Edges::Infinite}[seed % 3];
        launch({.world = {.edges = edges, .seed = seed}, .paused = true});
    }
    Fingerprint present() { return fingerprintOf(world()); }
    void sendAll(const std::vector<app::Command>& commands) {
        for (const app::Command& command : commands) carryOut(session(), command);
    }
    /// A generation that is visited again must be as it was.
    void visit(Diary& diary, const app::Command& command, std::uint64_t expected) {
        sendAll({command});
        ASSERT_EQ(world().generation(), expected);
        ASSERT_EQ(diary.try_emplace(expected, present()).first->second, present());
    }
    void change(Diary& diary, const std::vector<app::Command>& commands) {
        const std::uint64_t revision = world().revision();
        sendAll(commands);
        if (world().revision() != revision) diary.erase(diary.upper_bound(world().generation()), diary.end());
        diary[world().generation()] = present();
    }

private:
    Timeline::FixedSpacing spacing_{kSnapshotSpacing};
};

TEST_F(AnySequence, RewoundReturnsToTheSameChecksums) {
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        launchSeed(seed);
        Monkey monkey(seed);
        Diary diary{{0, present()}};
        for (int turn = 0; turn < 80; ++turn) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", turn " + std::to_string(turn));
            const std::uint64_t now = world().generation();
            const std::uint64_t known = monkey.between(0, diary.rbegin()->first);
            const int choice = monkey.between(0, 19);
            if (choice < 3) {
                change(diary, monkey.edit());
            } else if (choice < 5) {
                change(diary, {monkey.recolouring(session())});
            } else if (choice < 6) {
                visit(diary, command::GoTo{known}, known);
            } else if (choice < 8) {
                visit(diary, command::StepBack{}, std::max<std::uint64_t>(now, 1) - 1);
            } else {
                visit(diary, command::StepOnce{}, now + 1);
            }
            ASSERT_FALSE(HasFatalFailure());
            ASSERT_EQ(session().document().timeline().latest(world()), diary.rbegin()->first);
        }
        const std::uint64_t last = diary.rbegin()->first;
        visit(diary, command::GoTo{last}, last);
        for (std::uint64_t back = last; back-- > 0;) visit(diary, command::StepBack{}, back);
        ASSERT_FALSE(HasFatalFailure()) << "seed " << seed;
    }
}

TEST_F(AnySequence, UndoneAndRedoneReturnsToTheSameChecksumsAndTheSamePast) {
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        launchSeed(seed);
        Monkey monkey(seed);
        struct Step {
            Fingerprint earlier;  ///< Two generations before the edit.
            Fingerprint before;
        };
        std::vector<Step> steps;
        while (steps.size() < 12) {
            sendAll({monkey.recolouring(session())});
            const Fingerprint earlier = present();
            step(2);
            const Fingerprint before = present();
            const std::uint64_t revision = world().revision();
            sendAll(monkey.between(0, 4) == 0 ? std::vector{monkey.replacement()} : monkey.edit());
            if (world().revision() != revision) steps.push_back({earlier, before});
        }
        const Fingerprint last = present();

        for (auto undone = steps.rbegin(); undone != steps.rend(); ++undone) {
            send(command::Undo{});
            ASSERT_EQ(present(), undone->before);
            sendAll({command::StepBack{}, command::StepBack{}});
            ASSERT_EQ(present(), undone->earlier);
            step(2);
        }
        ASSERT_FALSE(session().document().canUndo());
        for (std::size_t redone = 1; redone <= steps.size(); ++redone) {
            send(command::Redo{});
            ASSERT_EQ(present(), redone < steps.size() ? steps[redone].before : last);
        }
    }
}

using AnotherEngine = ComputeTest;

TEST_F(AnotherEngine, TakesOverTheWorldWithItsPastAndItsUndo) {
    const ScratchFolder folder;
    folder.write("mine.glsl", "Colour colour(Cell cell) { return Colour(25.0, 0.6, 1.0); }\n");
    const EngineFactory engines(&device(), "compute", {});
    app::Session session(engines,
                         {.world = {.seed = 1, .colour = {Mode::Majority, kPlainOptions}},
                          .paused = true,
                          .shaderFolder = folder.path()},
                         {}, kNothingSaved, viewportOf({160, 120}), {});
    const auto after = [&](const app::Command& command) {
        carryOut(session, command);
        return fingerprintOf(session.world());
    };
    const Fingerprint second = after(command::GoTo{2});
    const Fingerprint third = after(command::StepOnce{});
    after(command::Stamp{glider(), {}});
    const Fingerprint last = after(command::GoTo{5});
    for (const char* name : {"reference", "fragment"}) {
        EXPECT_EQ(after(command::SetEngine{name}), last);
        EXPECT_EQ(after(command::Undo{}), third);
        EXPECT_EQ(after(command::StepBack{}), second);
        EXPECT_EQ(session.world().engineType().name, name);
        EXPECT_EQ(after(command::StepOnce{}), third);
        EXPECT_EQ(after(command::Redo{}), last);
        EXPECT_EQ(after(command::GoTo{2}), second);
        EXPECT_EQ(after(command::GoTo{5}), last);
    }

    after(command::Set{"mode", "mine"});
    after(command::SetEngine{"compute"});
    after(command::SetEngine{"reference"});
    EXPECT_TRUE(mentions(session.notices().take().back().text, "mode of your own"));
    EXPECT_EQ(session.world().engineType().name, "compute");
    EXPECT_EQ(session.world().modeName(), "mine");
}

using AMonkey = GlTest;

TEST_F(AMonkey, FindsNoDifferenceBetweenTheGpuAndTheReference) {
    // Short enough that neither engine fills the memory for undo, which they would do at different times.
    constexpr int kCommandsInARound = 250;
    const char* asked = std::getenv("CHROMALIFE_MONKEY_COMMANDS");
    const int wanted = asked != nullptr ? parseInteger<int>(asked).value() : 2 * kCommandsInARound;
    const bool frugal = asked == nullptr;
    const Timeline::FixedSpacing spacing(kSnapshotSpacing);
    const EngineFactory onGpu(&device(), "auto", {});
    const EngineFactory onCpu(nullptr, "reference", {});
    render::Renderer renderer(device());

    const char* from = std::getenv("CHROMALIFE_MONKEY_SEED");
    const std::uint64_t first = from != nullptr ? parseInteger<std::uint64_t>(from).value() : 1;
    for (std::uint64_t seed = first; seed < first + ceilDiv(wanted, kCommandsInARound); ++seed) {
        app::Launch launch{.world = {.seed = seed}, .parameters = {{"interval", 40.0}}};
        if (frugal) launch.world.colour = {Mode::Majority, kPlainOptions};
        const app::Preferences preferences{{{"ambient", "never"}}};
        app::Session tested(onGpu, launch, preferences, kNothingSaved, viewportOf({160, 120}), {});
        app::Session reference(onCpu, launch, preferences, kNothingSaved, viewportOf({160, 120}), {});
        Monkey monkey(seed, frugal);
        for (int sent = 0; sent < kCommandsInARound;) {
            for (const app::Command& command : monkey.anything(reference)) {
                for (app::Session* session : {&tested, &reference}) {
                    carryOut(*session, command);
                    // Any other tick lets a generation go if the GPU has not yet answered, as on a busy machine.
                    session->advance({.elapsedSeconds = 0.03, .framePeriod = 1000, .exact = true});
                }
                ASSERT_EQ(fingerprintOf(tested.world()), fingerprintOf(reference.world()))
                    << "seed " << seed << ", command " << sent << " of kind " << command.index();
                if (++sent % 50 == 0) render::drawToPixels(renderer, tested.world().subject(), tested.picture());
            }
        }
    }
}

}  // namespace
}  // namespace chromalife::testing
