// The standard streams, which a window program on Windows has to find for itself.
#pragma once

#include <cstdio>
#include <string_view>

namespace chromalife::platform {

/// Joins the console that the program was started from, and makes the streams carry the same bytes on every system.
/// Call it before handleSignals(), since Windows forgets the handlers as it does so.
void prepareStreams();

/// False, with nothing written, unless the stream is a console that must be given characters in place of UTF-8.
bool writeAsCharacters(std::FILE* stream, std::string_view text);
/// As it is, and at once. If standard error cannot be written there is nowhere to say so.
void writeStandardError(std::string_view text);

/// Shows the text in a box and waits, if the program was started with nowhere for standard error to go.
void alertIfUnheard(std::string_view text);

}  // namespace chromalife::platform
