// Rule tables and marks, as the commands find, run and keep them.
#include <map>

#include "cli/program.hpp"

namespace chromalife::testing {
namespace {

/// Every cell of state 1 turns into `state`, which tells which of several files was read.
std::string turningInto(int state, std::string_view name = "Turn") {
    return "@RULE " + std::string(name) +
           "\n\n@TABLE\nn_states:9\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0," + std::to_string(state) +
           '\n';
}

constexpr const char* kOneCell = "x = 1, y = 1, rule = Turn\nA!\n";

class RuleTables : public ProgramTest {
protected:
    std::string run(const std::string& line) { return outputOf("run --engine reference " + line); }

    int stateAfterAStep(const std::string& line) {
        run(line + " -g 1 -o out.csv");
        const std::string table = folder.read("out.csv");
        return std::stoi(table.substr(table.find("\n0,0,") + 5));
    }

    void writeWithin(const std::string& name, const std::string& text) {
        std::filesystem::create_directories((folder.path() / name).parent_path());
        folder.write(name, text);
    }
};

TEST_F(RuleTables, ANameIsLookedForInEachPlaceInTurn) {
    writeWithin("patterns/cell.rle", kOneCell);
    writeWithin("XDG_CONFIG_HOME/chromalife/rules/Turn.rule", turningInto(2));
    EXPECT_EQ(stateAfterAStep("patterns/cell.rle"), 2);
    writeWithin("more/turn.RULE", turningInto(3));
    EXPECT_EQ(stateAfterAStep("patterns/cell.rle --rules patterns --rules more"), 3);
    writeWithin("patterns/Turn.rule", turningInto(4));
    EXPECT_EQ(stateAfterAStep("patterns/cell.rle --rules more"), 4);
    writeWithin("patterns/cell.rle", kOneCell + turningInto(5));
    EXPECT_EQ(stateAfterAStep("patterns/cell.rle --rules more"), 5);
    writeWithin("edited.rule", turningInto(6));
    EXPECT_EQ(stateAfterAStep("patterns/cell.rle --rule edited.rule:T10,10"), 6);
}

TEST_F(RuleTables, AFileComesBeforeABuiltInNameButNotBeforeASpelling) {
    folder.write("Maze.rule", turningInto(7, "Maze"));
    folder.write("maze.rle", "x = 3, y = 1, rule = Maze\nA.H!");
    EXPECT_EQ(stateAfterAStep("maze.rle"), 7);
    folder.write("Life.rule", turningInto(7, "Life"));
    folder.write("life.rle", "x = 1, y = 1, rule = Life\no!");
    EXPECT_EQ(jsonOf("run life.rle --engine reference")["rule"], "B3/S23");
}

TEST_F(RuleTables, ARuleMayStandBeforeItsPatternOrAlone) {
    std::string rule = turningInto(8);
    rule.insert(rule.find('\n') + 1, "@someone sent this:\nx = 1, y = 1\no!\n");
    folder.write("post.txt", rule + "@ICONS\ncircles\n\n#N Lonely\n" + kOneCell);
    EXPECT_EQ(stateAfterAStep("post.txt"), 8);
    EXPECT_TRUE(mentions(run("post.txt -o -"), "#N Lonely"));
    folder.write("alone.rule", turningInto(8));
    const Json empty = jsonOf("run alone.rule --engine reference");
    EXPECT_EQ(empty["rule"], "Turn");
    EXPECT_EQ(empty["population"], 0);
}

TEST_F(RuleTables, AMissingRuleSaysWhereItWasLookedFor) {
    writeWithin("patterns/cell.rle", kOneCell);
    writeWithin("more/Other.rule", "");
    for (const char* place : {"Turn.rule", "patterns", "more", "chromalife/rules", "built-in", "golly/Rules"})
        expectFailure(2, "run patterns/cell.rle --rules more", place);
    expectFailure(2, "run patterns/cell.rle --rules nowhere", "nowhere is not a folder");
}

TEST_F(RuleTables, ANameIsNeverAPath) {
    folder.write("Turn.rule", turningInto(2));
    for (const std::string& name : {std::string("../Turn"), folder.pathOf("Turn"), folder.pathOf("Turn.rule")}) {
        writeWithin("patterns/cell.rle", "x = 1, y = 1, rule = " + name + "\nA!");
        EXPECT_EQ(chromalife("run patterns/cell.rle --engine reference").exitCode, 2) << name;
    }
}

TEST_F(RuleTables, AMistakeNamesItsFileAndItsLineThere) {
    folder.write("Turn.rule", turningInto(9));
    folder.write("beside.rle", kOneCell);
    expectFailure(2, "run beside.rle", "Turn.rule: line 7");
    folder.write("inside.rle", kOneCell + turningInto(9));
    expectFailure(2, "run inside.rle", "line 9");

    for (const std::string_view lineEnd : {"\r", "\r\n", "\r\r\n"}) {
        std::string converted;
        for (const char letter : turningInto(9)) converted += letter == '\n' ? lineEnd : std::string_view(&letter, 1);
        folder.write("Turn.rule", converted);
        expectFailure(2, "run beside.rle", "Turn.rule: line 7");
    }
}

TEST_F(RuleTables, ScenesLinksAndRleCarryTheirTable) {
    writeWithin("patterns/cell.rle", kOneCell + turningInto(5));
    for (const std::string name : {"kept.chroma", "kept.link", "kept.rle"}) {
        run("patterns/cell.rle -o " + name);
        EXPECT_EQ(stateAfterAStep(name), 5) << name;
    }
    folder.write("Turn.rule", turningInto(6));
    EXPECT_EQ(stateAfterAStep("kept.chroma"), 5);
    EXPECT_EQ(stateAfterAStep("kept.chroma --rule Turn.rule"), 6);
    const Outcome macrocell = chromalife("run patterns/cell.rle -o kept.mc --engine reference");
    EXPECT_TRUE(mentions(macrocell.errors, "needs Turn.rule"));
}

TEST_F(RuleTables, ASoupHasTheStatesThatItsTableAsksFor) {
    folder.write("Turn.rule", turningInto(2) + "@SOUP\n3 1\n8 3\n");
    run("--rule Turn.rule --size 100x100 --density 1 -o soup.csv");
    std::map<int, int> counts;
    std::istringstream rows(folder.read("soup.csv").substr(std::string_view("x,y,state,hue,tone\n").size()));
    for (std::string row; std::getline(rows, row);)
        ++counts[std::stoi(row.substr(row.find(',', row.find(',') + 1) + 1))];
    EXPECT_EQ(counts.size(), 2U);
    EXPECT_NEAR(counts[3], 2500, 200);
    EXPECT_NEAR(counts[8], 7500, 200);
}

TEST_F(RuleTables, StatesIsTheModeUnlessAnotherIsNamed) {
    EXPECT_EQ(jsonOf("run --rule wireworld --size 8x8 --engine reference")["mode"], "states");
    EXPECT_EQ(jsonOf("run --rule wireworld --size 8x8 --mode age --engine reference")["mode"], "age");
}

constexpr const char* kMarkedGlider = "x = 6, y = 3, rule = LifeHistory\n.C3.D$B.A$2AE!";

TEST_F(RuleTables, MarksAreKeptInFilesButNotReported) {
    folder.write("marked.rle", kMarkedGlider);
    folder.write("plain.rle", "x = 3, y = 3\nbo$2bo$3o!");
    for (const std::string options : {" -g 30 --engine hashlife", " -g 30 --engine reference --mode blend-wheel"}) {
        EXPECT_EQ(jsonOf("run marked.rle -o marked.csv" + options), jsonOf("run plain.rle -o plain.csv" + options));
        EXPECT_EQ(folder.read("marked.csv"), folder.read("plain.csv"));
    }
    for (const std::string name : {"kept.mc", "kept.chroma", "kept.rle"}) {
        run("marked.rle -o " + name);
        run(name + " -o again.rle");
        EXPECT_TRUE(mentions(folder.read("again.rle"), kMarkedGlider)) << name;
    }
    EXPECT_EQ(run("marked.rle -g 30"), run("plain.rle -g 30"));
    const std::string verify = " -g 9 --engine hashlife --mode density";
    EXPECT_EQ(outputOf("verify marked.rle" + verify), outputOf("verify plain.rle" + verify));
    for (const std::string rule : {"B36/S23", "LifeInvestigator"})
        EXPECT_EQ(jsonOf("run marked.rle -g 8 --engine reference --rule " + rule)["population"], 5) << rule;
}

TEST_F(RuleTables, AWallDestroysAGlider) {
    folder.write("wall.rle", "x = 14, y = 9, rule = LifeHistory\n3.A$4.A$2.3A6$14F!");
    EXPECT_EQ(jsonOf("run wall.rle -g 40 --engine reference")["population"], 0);
}

}  // namespace
}  // namespace chromalife::testing
