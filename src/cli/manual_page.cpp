#include <fmt/format.h>

#include <algorithm>

#include "cli/outline.hpp"

namespace chromalife::cli {
namespace {

constexpr std::string_view kDescription = R"(.SH DESCRIPTION
Chromalife runs Conway's Game of Life, and many other rules, on the GPU.
Cells have colours, which newborn cells inherit from their parents.
.PP
Without a command it opens a window, where
.B H
lists the keys.
No command needs a display, except for listing monitors.
Results go to standard output, and all else to standard error.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.TP
0
Done, perhaps with warnings.
.TP
1
A check found a difference.
.TP
2
A bad argument, or a bad or oversized file.
.TP
3
The machine cannot do it: no display or OpenGL, too little memory, or output that cannot be written.
.SH ENVIRONMENT
.TP
.B CHROMALIFE_MEMORY_MB
The most memory that one world may take.
.TP
.B CHROMALIFE_GL_DEBUG
If it is set, any OpenGL error is fatal.
.TP
.BR DRI_PRIME ", " __NV_PRIME_RENDER_OFFLOAD
Choose the GPU as for any program, unless
.B \-\-gpu
is given.
.TP
.B LIBGL_ALWAYS_SOFTWARE
If it is set, and not to 0, Mesa's software renderer is the only GPU.
.SH FILES
.TP
.I \(ti/.config/chromalife/
The window's settings, your own colour modes, and drawings that were not saved.
XDG_CONFIG_HOME moves it.
.TP
.I \(ti/.cache/chromalife/
Which kernel is fastest on this GPU.
XDG_CACHE_HOME moves it.
.SH EXAMPLES
.nf
chromalife acorn \-\-mode blend\-wheel
chromalife run acorn \-g 5206 \-o ash.rle
chromalife render pulsar \-o pulsar.gif
.fi
.SH SEE ALSO
The whole manual is installed in
.IR share/doc/chromalife .
)";

/// The heading of the options that belong to one command; those under any other are shared.
bool isOwn(const OptionOutline& option) {
    return option.heading == "Options" || option.heading == "OPTIONS";
}

std::string roff(std::string_view text) {
    // A line that starts with either would be a request.
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char letter : text) {
        escaped += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, letter);
    }
    return escaped;
}

std::string titleOf(const CommandOutline& command) {
    return command.name.empty() ? "chromalife" : "chromalife " + command.name;
}

std::string usageOf(const OptionOutline& option, std::size_t mostNames) {
    std::vector<std::string> names;
    for (const std::string& name : option.names) names.push_back(fmt::format("\\fB{}\\fR", roff(name)));
    names.resize(std::min(names.size(), mostNames));
    std::string usage = fmt::format("{}", fmt::join(names, ", "));
    if (!option.placeholder.empty()) usage += fmt::format("{}\\fI{}\\fR", usage.empty() ? "" : " ", option.placeholder);
    return usage;
}

std::string entryFor(const OptionOutline& option) {
    return fmt::format(".TP\n{}\n{}\n", usageOf(option, option.names.size()), roff(option.help));
}

std::string synopsisOf(const CommandOutline& command) {
    std::string operands;
    std::string demands;
    for (const OptionOutline& option : command.options) {
        if (option.required) demands += ' ' + usageOf(option, 1);
        if (!option.required && option.isOperand()) operands += " [" + usageOf(option, 1) + ']';
    }
    return fmt::format("\\fB{}\\fR{}{} [\\fIOPTIONS\\fR]\n.br\n", titleOf(command), operands, demands);
}

std::string sharedOptions(const Outline& outline) {
    struct Group {
        std::string heading;
        std::vector<std::string> users;
        std::vector<std::string> entries;
    };
    const auto addOnce = [](std::vector<std::string>& list, const std::string& item) {
        if (std::find(list.begin(), list.end(), item) == list.end()) list.push_back(item);
    };
    std::vector<Group> groups;
    for (const CommandOutline& command : outline) {
        for (const OptionOutline& option : command.options) {
            if (isOwn(option)) continue;
            auto group = std::find_if(groups.begin(), groups.end(),
                                      [&](const Group& known) { return known.heading == option.heading; });
            if (group == groups.end()) group = groups.insert(group, Group{option.heading});
            addOnce(group->users, command.name.empty() ? "the window" : "\\fB" + command.name + "\\fR");
            addOnce(group->entries, entryFor(option));
        }
    }
    std::string text = ".SH OPTIONS\n";
    for (const Group& group : groups) {
        text += fmt::format(".SS {}\nFor {}.\n{}", group.heading, fmt::join(group.users, ", "),
                            fmt::join(group.entries, ""));
    }
    return text;
}

}  // namespace

std::string manualPage(const Outline& outline) {
    std::string page = ".TH CHROMALIFE 1 \"\" \"Chromalife " CHROMALIFE_VERSION "\"\n";
    page += ".SH NAME\nchromalife \\- Conway's Game of Life in living colour\n.SH SYNOPSIS\n";
    for (const CommandOutline& command : outline) page += synopsisOf(command);
    page += kDescription;
    page += ".SH COMMANDS\n";
    for (const CommandOutline& command : outline) {
        const bool window = command.name.empty();
        page += fmt::format(".SS {}\n{}.\n", titleOf(command), window ? "Open the window" : roff(command.help));
        for (const OptionOutline& option : command.options) {
            const bool saidBefore = option.placeholder == "PATTERN" || (!option.isOperand() && option.names[0] == "-h");
            if (isOwn(option) && (window || !saidBefore)) page += entryFor(option);
        }
    }
    return page + sharedOptions(outline) + std::string(kClosing);
}

}  // namespace chromalife::cli
