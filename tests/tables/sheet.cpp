#include "tables/sheet.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

#include "support/process.hpp"

namespace chromalife::testing {
namespace {

Sheet cropped(Sheet sheet) {
    const auto blank = [](const std::string& row) { return row.find_first_not_of('.') == std::string::npos; };
    while (!sheet.empty() && blank(sheet.back())) sheet.pop_back();
    sheet.erase(sheet.begin(), std::ranges::find_if_not(sheet, blank));
    std::size_t left = std::string::npos;
    std::size_t right = 0;
    for (const std::string& row : sheet) {
        left = std::min(left, row.find_first_not_of('.'));
        right = std::max(right, row.find_last_not_of('.') + 1);
    }
    for (std::string& row : sheet) {
        row.resize(right, '.');
        row.erase(0, left);
    }
    return sheet;
}

Sheet steppedOnce(Sheet sheet, const RuleTable& rule) {
    for (std::string& row : sheet) row.insert(0, "..").append("..");
    const std::string blank(sheet.front().size(), '.');
    sheet.insert(sheet.begin(), 2, blank);
    sheet.insert(sheet.end(), 2, blank);

    Sheet next(sheet.size(), blank);
    int disagreements = 0;
    for (std::size_t y = 1; y + 1 < sheet.size(); ++y) {
        for (std::size_t x = 1; x + 1 < blank.size(); ++x) {
            StateBlock block;
            for (std::size_t at = 0; at < block.size(); ++at) {
                const char letter = sheet[y + at / 3 - 1][x + at % 3 - 1];
                block[at] = static_cast<std::uint8_t>(letter == '.' ? 0 : letter - 'A' + 1);
            }
            const int state = rule.tree.next(block);
            if (state != rule.definition(block)) ++disagreements;
            next[y][x] = letterOf(state);
        }
    }
    EXPECT_EQ(disagreements, 0) << "between the tree and the definition";
    return cropped(next);
}

Sheet sheetOfRle(const std::string& rle) {
    Sheet sheet(1);
    std::size_t count = 0;
    for (const char symbol : rle.substr(rle.find('\n', rle.find("x =")))) {
        if (symbol >= '0' && symbol <= '9') {
            count = 10 * count + static_cast<std::size_t>(symbol - '0');
        } else if (symbol == '$') {
            sheet.resize(sheet.size() + std::max<std::size_t>(std::exchange(count, 0), 1));
        } else if (symbol != '\n' && symbol != '!') {
            sheet.back().append(std::max<std::size_t>(std::exchange(count, 0), 1), symbol);
        }
    }
    for (std::string& row : sheet) {
        std::ranges::replace(row, 'b', '.');
        std::ranges::replace(row, 'o', 'A');
    }
    return cropped(sheet);
}

}  // namespace

char letterOf(int state) {
    return state == 0 ? '.' : static_cast<char>('A' + state - 1);
}

Sheet randomSheet(std::mt19937& random, int side, const std::string& letters) {
    Sheet sheet(side, std::string(side, '.'));
    for (std::string& row : sheet) std::ranges::generate(row, [&] { return letters[random() % letters.size()]; });
    return sheet;
}

Sheet stepped(Sheet sheet, const RuleTable& rule, int generations) {
    for (int done = 0; done < generations && !sheet.empty(); ++done) sheet = steppedOnce(sheet, rule);
    return sheet;
}

Sheet steppedByGolly(const Sheet& sheet, const std::string& rule, const std::filesystem::path& folder,
                     int generations) {
    const ScratchFolder scratch;
    const std::string start =
        scratch.write("start.rle", fmt::format("x = {}, y = {}, rule = {}\n{}!\n", sheet.front().size(), sheet.size(),
                                               rule, fmt::join(sheet, "$\n")));
    const Outcome outcome =
        runToEnd({{"bgolly", "-q", "-q", "-a", "RuleLoader", "-s", (folder / "").string(), "-i", "1", "-m",
                   std::to_string(generations), "-o", scratch.pathOf("end.rle"), start}});
    EXPECT_EQ(outcome.exitCode, 0) << outcome.output << outcome.errors;
    return sheetOfRle(scratch.read("end.rle"));
}

std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

}  // namespace chromalife::testing
