// The command line as plain data, from which the manual page and the shells' completions are made.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife::cli {

/// What may stand for a placeholder.
struct Completion {
    std::vector<std::string> words;
    std::string topic;  ///< Of `chromalife list`.
    bool files = false;
    bool folders = false;
};

struct OptionOutline {
    std::vector<std::string> names;  ///< With their dashes. An operand, such as PATTERN, has none.
    std::string placeholder;         ///< Empty for a flag.
    std::string help;
    std::string heading;
    bool required = false;
    Completion completion;

    bool isOperand() const { return names.empty(); }
};

struct CommandOutline {
    std::string name;  ///< Empty for the window.
    std::string help;
    std::vector<OptionOutline> options;
};

/// The window comes first.
using Outline = std::vector<CommandOutline>;

std::string manualPage(const Outline& outline);
/// Throws InputError unless the shell is bash, zsh or fish.
std::string completionScript(const Outline& outline, std::string_view shell);

/// Reads a CLI::App. It is a template so that only its caller has to compile CLI11.
template <typename App>
Outline outlineOf(const App& program, const std::map<const void*, Completion>& completions) {
    std::vector<const App*> commands = program.get_subcommands([](const App*) { return true; });
    commands.insert(commands.begin(), &program);
    Outline outline;
    for (const App* command : commands) {
        outline.push_back({command == &program ? "" : command->get_name(), command->get_description()});
        for (const auto* option : command->get_options()) {
            OptionOutline& entry = outline.back().options.emplace_back(OptionOutline{
                .help = option->get_description(), .heading = option->get_group(), .required = option->get_required()});
            for (const std::string& name : option->get_snames()) entry.names.push_back("-" + name);
            for (const std::string& name : option->get_lnames()) entry.names.push_back("--" + name);
            if (option->get_expected_min() > 0) entry.placeholder = option->get_type_name();
            if (completions.contains(option)) entry.completion = completions.at(option);
            if (entry.isOperand()) entry.placeholder = option->get_name();
        }
    }
    return outline;
}

}  // namespace chromalife::cli
