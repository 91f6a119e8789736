// Each feature's flags are in a file of their own, which need not compile the parser's library.
#pragma once

#include <functional>

#include "cli/arguments.hpp"
#include "cli/outline.hpp"

namespace chromalife::cli {

/// Adds the flags of one command under one heading.
class Flags {
public:
    using Text = const std::string&;

    virtual ~Flags() = default;

    /// `take` is given the text; what it throws is prefixed with the flag's name. The last of repeats counts.
    virtual void value(Text names, Text placeholder, Text help, const std::function<void(Text)>& take,
                       const Completion& completion) = 0;
    void value(Text names, Text placeholder, Text help, const std::function<void(Text)>& take) {
        value(names, placeholder, help, take, {});
    }
    virtual void flag(Text names, Text help, bool& target) = 0;
    /// As `value`, but every repeat is taken, in order.
    virtual void values(Text names, Text placeholder, Text help, const std::function<void(Text)>& take,
                        const Completion& completion) = 0;
    /// The flag of a row in the table of parameters.
    virtual void parameter(const Parameter& row) = 0;
};

void addPatternFlags(Flags&& flags, Arguments& to);
void addClipFlags(Flags&& flags, ClipArguments& to);
void addWindowFlags(Flags&& flags, ui::WindowOptions& to);
/// Those that the window and `render` both have.
void addShowFlags(Flags&& flags, Arguments& to);
void addRemoteFlags(Flags&& flags, ui::RemoteOptions& to);

}  // namespace chromalife::cli
