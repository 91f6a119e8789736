// Names of patterns, modes and the like are not written into the scripts, which ask `chromalife list` for them.
#include <fmt/format.h>

#include <algorithm>

#include "cli/outline.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::cli {
namespace {

using Words = std::vector<std::string>;

/// The window's first word may also be a command.
Completion valuesFor(const Outline& outline, const CommandOutline& command, const OptionOutline& option) {
    Completion values = option.completion;
    if (command.name.empty() && option.isOperand()) {
        for (auto other = outline.begin() + 1; other != outline.end(); ++other) values.words.push_back(other->name);
    }
    return values;
}

/// The window last, since it takes whatever no command does.
Outline inOrderOfCases(Outline outline) {
    std::rotate(outline.begin(), outline.begin() + 1, outline.end());
    return outline;
}

std::string withBackslashes(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string bashSettings(const Completion& values) {
    std::string settings;
    if (!values.words.empty()) settings += fmt::format(" words='{}'", fmt::join(values.words, " "));
    if (!values.topic.empty()) settings += " topic=" + values.topic;
    if (values.files || values.folders) settings += values.files ? " paths=-f" : " paths=-d";
    return settings;
}

std::string bashScript(const Outline& outline) {
    std::string script = R"sh(_chromalife() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command words topic paths match
    # The shell splits --mode=age into three words.
    if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD - 2]}; fi
    if ((COMP_CWORD > 1)); then command=${COMP_WORDS[1]}; fi
    case $command in
)sh";
    for (const CommandOutline& command : inOrderOfCases(outline)) {
        script +=
            fmt::format("    {})\n        case \"$before $word\" in\n", command.name.empty() ? "*" : command.name);
        Words names;
        std::string operand;
        for (const OptionOutline& option : command.options) {
            names.insert(names.end(), option.names.begin(), option.names.end());
            const std::string settings = bashSettings(valuesFor(outline, command, option));
            if (option.isOperand()) {
                operand = settings;
            } else if (!option.placeholder.empty()) {
                script += fmt::format("        '{} '*){} ;;\n", fmt::join(option.names, " '* | '"), settings);
            }
        }
        script += fmt::format("        *' -'*) words='{}' ;;\n        *){} ;;\n        esac ;;\n",
                              fmt::join(names, " "), operand);
    }
    return script + R"sh(    esac
    if [[ $topic ]]; then words+=" $("$1" list "$topic" 2>/dev/null | cut -d ' ' -f 1)"; fi
    if [[ $paths ]]; then compopt -o filenames 2>/dev/null; fi
    COMPREPLY=()
    while IFS= read -r match; do COMPREPLY+=("$match"); done < <(
        compgen -W "$words" -- "$word"
        if [[ $paths ]]; then compgen "$paths" -- "$word"; fi
    )
}
complete -F _chromalife chromalife
)sh";
}

std::string zshAction(const Completion& values) {
    Words steps;
    if (!values.words.empty()) steps.push_back(fmt::format("compadd {}", fmt::join(values.words, " ")));
    if (!values.topic.empty()) steps.push_back("_chromalife_list " + values.topic);
    if (values.files || values.folders) steps.emplace_back(values.files ? "_files" : "_files -/");
    return steps.empty() ? " " : fmt::format("{{{}}}", fmt::join(steps, "; "));
}

std::string zshScript(const Outline& outline) {
    std::string script = R"sh(#compdef chromalife
_chromalife_list() {
    compadd -- ${${(f)"$($program list $1 2>/dev/null)"}%% *}
}
local program=$words[1] command
((CURRENT > 2)) && command=$words[2]
case $command in
)sh";
    for (const CommandOutline& command : inOrderOfCases(outline)) {
        script += command.name.empty() ? "*)\n" : command.name + ")\n    shift words\n    ((CURRENT--))\n";
        script += "    _arguments";
        for (const OptionOutline& option : command.options) {
            std::string value;
            if (!option.placeholder.empty()) {
                value = fmt::format(":{}:{}", option.placeholder, zshAction(valuesFor(outline, command, option)));
            }
            if (option.isOperand()) script += fmt::format(" \\\n        '1{}'", value);
            const std::string help = withBackslashes(option.help, "\\\"$`[]");
            for (const std::string& name : option.names) {
                const char* joint = value.empty() ? "" : name.starts_with("--") ? "=" : "+";
                script += fmt::format(" \\\n        \"{}{}[{}]{}\"", name, joint, help, value);
            }
        }
        script += " ;;\n";
    }
    return script + "esac\n";
}

std::string fishArguments(const Completion& values) {
    Words items = values.words;
    if (!values.topic.empty()) items.push_back(fmt::format("(__chromalife_list {})", values.topic));
    if (values.folders) items.emplace_back("(__fish_complete_directories)");
    return (values.files ? " -F" : " -f") + (items.empty() ? "" : fmt::format(" -a '{}'", fmt::join(items, " ")));
}

std::string fishScript(const Outline& outline) {
    std::string script = R"sh(function __chromalife_list
    chromalife list $argv 2>/dev/null | string replace -r ' +' \t
end
complete -c chromalife -f
)sh";
    std::string commands;
    for (const CommandOutline& command : outline) commands += command.name + ' ';
    for (const CommandOutline& command : outline) {
        const std::string condition = command.name.empty() ? "not __fish_seen_subcommand_from" + commands
                                                           : "__fish_seen_subcommand_from " + command.name;
        for (const OptionOutline& option : command.options) {
            script += fmt::format("complete -c chromalife -n '{}'", trimmed(condition));
            for (const std::string& name : option.names) {
                script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
            }
            if (!option.isOperand()) script += fmt::format(" -d '{}'", withBackslashes(option.help, "\\'"));
            if (!option.isOperand() && !option.placeholder.empty()) script += " -r";
            if (!option.placeholder.empty()) script += fishArguments(valuesFor(outline, command, option));
            script += '\n';
        }
    }
    return script;
}

}  // namespace

std::string completionScript(const Outline& outline, std::string_view shell) {
    if (shell == "bash") return bashScript(outline);
    if (shell == "zsh") return zshScript(outline);
    if (shell == "fish") return fishScript(outline);
    throw InputError(fmt::format("{} is not one of man, bash, zsh, fish", inQuotes(shell)));
}

}  // namespace chromalife::cli
