// What the name of a file in a zip says about it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chromalife::formats {

/// Only its content can tell whether an Unknown one is a pattern.
enum class EntryKind { Pattern, Rule, Script, Zip, Other, Unknown };

EntryKind kindOfEntry(std::string_view name);

/// Of "Guns/Gosper.RLE.gz", these give "Gosper.RLE.gz", "Gosper" and "rle".
std::string_view fileOfEntry(std::string_view name);
std::string_view stemOfEntry(std::string_view name);
std::string endingOfEntry(std::string_view name);

/// The names whole and in quotes, for a message. Of very many, the first few.
std::string listOfEntries(const std::vector<std::string>& names);

}  // namespace chromalife::formats
