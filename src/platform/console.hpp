// All text for people leaves the program here, because a file's name, an argument or a driver's message may hold codes
// that a terminal would obey. Control characters other than newline and tab, and those that override the direction of
// text, are spelt out as "\u001b", which in a JSON string means the same. A byte that is not UTF-8 becomes "\x9b".
#pragma once

#include <string_view>

namespace chromalife::platform {

/// To standard output. Throws MachineError if that cannot be written.
void print(std::string_view text);
/// To standard error, as the line "chromalife: <kind>: <text>", or "chromalife: <text>" if `kind` is empty.
void report(std::string_view kind, std::string_view text);
/// The error that ends the program. Where nobody would see standard error, it is shown in a box too.
void reportFailure(std::string_view text);

}  // namespace chromalife::platform
