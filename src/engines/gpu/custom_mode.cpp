#include "gpu/custom_mode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "gl/reset.hpp"
#include "gpu/colour_shaders.hpp"
#include "gpu/storage/grid_storage.hpp"

namespace chromalife::gpu {
namespace {

constexpr std::string_view kSuffix = "_yours";
/// Drivers spell positions in several ways and do not all report which source is meant, so the user's lines are
/// numbered from beyond any of ours; but not far, as old NVIDIA preprocessors count lines in 16 bits.
constexpr int kFirstUserLine = 5001;
constexpr auto kNone = std::string_view::npos;

bool isWordCharacter(char c) {
    return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Takes a word, a comment, or else one character.
std::string_view takeToken(std::string_view& text) {
    std::size_t length = 1;
    if (text.starts_with("//")) {
        length = text.find('\n');
    } else if (text.starts_with("/*")) {
        length = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (isWordCharacter(text.front())) {
        while (length < text.size() && isWordCharacter(text[length])) ++length;
    }
    const std::string_view token = text.substr(0, length);
    text.remove_prefix(token.size());
    return token;
}

bool isComment(std::string_view token) {
    return token.starts_with("//") || token.starts_with("/*");
}

/// In our shaders, a name outside all brackets is being declared if it follows a word or a comma and precedes none.
void addDeclaredNames(std::string_view source, std::set<std::string, std::less<>>& names) {
    std::vector<std::string_view> tokens;
    for (bool inDirective = false; !source.empty();) {
        const std::string_view token = takeToken(source);
        inDirective = token == "#" || (inDirective && token != "\n");
        if (!inDirective && !isComment(token) && !trimmed(token).empty()) tokens.push_back(token);
    }
    int depth = 0;
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        depth += static_cast<int>(tokens[i] == "(" || tokens[i] == "{") -
                 static_cast<int>(tokens[i] == ")" || tokens[i] == "}");
        const bool declared = (isWordCharacter(tokens[i - 1].front()) || tokens[i - 1] == ",") &&
                              isWordCharacter(tokens[i].front()) && !isWordCharacter(tokens[i + 1].front());
        if (depth == 0 && declared) names.emplace(tokens[i]);
    }
}

const std::set<std::string, std::less<>>& namesOfOurs() {
    static const auto names = [] {
        // Those that no file declares: generated functions, a macro, and the instances of buffers.
        std::set<std::string, std::less<>> found{"evenFate", "oddFate", "Digest", "awake"};
        for (const EmbeddedFile& file : shaderFiles()) {
            const auto isIn = [&](std::string_view folder) { return file.name.starts_with(folder); };
            if (std::ranges::any_of(std::array{"colour/", "common/", "jobs/", "rules/", "storage/"}, isIn))
                addDeclaredNames(file.bytes, found);
        }
        for (const char* shared : {"Colour", "Cell", "blend"}) found.erase(shared);
        return found;
    }();
    return names;
}

/// As all the macros are that a variant may define, which GLSL's own are not.
bool inCapitals(std::string_view name) {
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isLowerCase = [](char c) { return c >= 'a' && c <= 'z'; };
    return name.size() > 1 && isCapital(name.front()) && std::ranges::none_of(name, isLowerCase) &&
           !name.starts_with("GL_");
}

/// Also blanks comments, in which some drivers allow only ASCII, and a #version line, which we supply.
std::string renamed(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        if (text.starts_with("#version")) text.remove_prefix(std::min(text.find('\n'), text.size()));
        if (text.empty()) break;
        const std::string_view token = takeToken(text);
        if (isComment(token)) {
            result.append(" ").append(static_cast<std::size_t>(std::count(token.begin(), token.end(), '\n')), '\n');
        } else {
            result += token == "\r" ? " " : glslName(token);
        }
    }
    return result;
}

/// `uniform float NAME;  // slider LEAST MOST START: description`
CustomMode::Slider parseSlider(std::string_view line) {
    const std::size_t comment = line.find("//");
    const std::size_t colon = line.find(':', comment);
    std::string declaration(line.substr(0, std::min(line.find(';'), comment)));
    std::string numbers(comment == kNone ? "" : line.substr(comment + 2, colon == kNone ? kNone : colon - comment - 2));

    CustomMode::Slider slider;
    std::istringstream words(declaration + " " + numbers);
    std::string uniform;
    std::string type;
    std::string keyword;
    words >> uniform >> type >> slider.name >> keyword >> slider.least >> slider.most >> slider.value;
    if (!words || type != "float" || keyword != "slider" || !(words >> std::ws).eof()) {
        throw InputError(
            "a uniform is a slider, written as: uniform float NAME;  // slider LEAST MOST START: description");
    }
    if (slider.least >= slider.most || slider.value < slider.least || slider.value > slider.most) {
        throw InputError(
            fmt::format("the slider {} needs LEAST below MOST, and START between them", inQuotes(slider.name)));
    }
    if (colon != kNone) slider.description = trimmed(line.substr(colon + 1));
    return slider;
}

/// A driver's complaint, as "line N: ..." where it can be traced to the user's text.
std::string explainRejection(std::string_view log) {
    std::istringstream lines{std::string(log)};
    std::string firstError;
    for (std::string line; std::getline(lines, line);) {
        if (lowerCase(line).find("error") == kNone) continue;
        for (std::size_t at = line.find(kSuffix); at != kNone; at = line.find(kSuffix)) line.erase(at, kSuffix.size());
        for (std::string_view rest = line; !rest.empty();) {
            const int number = parseInteger<int>(takeToken(rest)).value_or(0);
            if (number < kFirstUserLine) continue;
            const std::string_view message = trimmed(rest.substr(std::min(rest.find(':'), rest.size() - 1) + 1));
            return fmt::format("line {}: {}", number - kFirstUserLine + 1, message);
        }
        if (firstError.empty()) firstError = line;
    }
    return fmt::format("it must define 'Colour colour(Cell cell)' and close every bracket ({})", trimmed(firstError));
}

}  // namespace

std::string glslName(std::string_view name) {
    return std::string(name).append(inCapitals(name) || namesOfOurs().contains(name) ? kSuffix : "");
}

CustomMode parseCustomMode(std::string name, std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    CustomMode mode{.name = std::move(name), .source = renamed(text)};
    if (trimmed(text).starts_with("//")) {
        mode.description = trimmed(trimmed(text).substr(2, trimmed(text).find('\n') - 2));
    }
    // The text without comments says which lines declare something; the text with them gives the numbers.
    std::istringstream written{std::string(text)};
    std::istringstream code(mode.source);
    std::string line;
    std::string codeLine;
    for (int number = 1; std::getline(written, line) && std::getline(code, codeLine); ++number) {
        std::string firstWord;
        std::istringstream(codeLine) >> firstWord;
        if (firstWord != "uniform") continue;
        try {
            mode.sliders.push_back(parseSlider(line));
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {}: {}", number, error.what()));
        }
    }
    return mode;
}

gl::Variant customVariant(const CustomMode& mode) {
    return {.files = {{"MODE", "colour/custom.glsl"}},
            .texts = {{"USER_MODE", fmt::format("#line {}\n{}\n", kFirstUserLine, mode.source)}}};
}

void requireCompiles(const CustomMode& mode, gl::Device& device, Stage stage) {
    // In the smallest shader that runs a mode; the kernels that step the world are compiled when they are needed.
    const Laws laws{.colour = {ColourMode(mode)}};
    const gl::Variant variant = GridStorage(makeJobRunner(device, stage), {}, {Edges::Dead, {1, 1}})
                                    .select({}, Storage::Order::Any)
                                    .variant.with(inheritanceVariant(laws, *shadersFor(laws.rule)))
                                    .with({.files = {{"JOB", "colour/inherit.glsl"}}});
    try {
        device.use(stage == Stage::Compute ? "jobs/colours.comp" : "jobs/colours.frag", variant);
    } catch (const MachineError& rejection) {
        gl::requireContext();
        throw InputError(explainRejection(rejection.what()));
    }
}

}  // namespace chromalife::gpu
