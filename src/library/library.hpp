#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/pattern.hpp"
#include "library/claim.hpp"

namespace chromalife::library {

/// One of the files in patterns/, which are compiled into the program.
struct Entry {
    std::string name;  ///< As typed on the command line: "gosper-gun".
    std::string title;
    std::string category;  ///< Display text, such as "Guns".
    std::string credit;    ///< Who found it and when; may be empty.
    std::string description;
    Claim claim;
    std::string fact;  ///< The claim in words: "Period 30".
    std::string text;  ///< The RLE file, without its category and claim, which mean nothing outside the library.
    Pattern pattern;
};

/// By category, from still lifes onwards, then by title. Parsed once, on first use.
std::span<const Entry> entries();

/// By name or title, ignoring case and punctuation. Null if there is none.
const Entry* find(std::string_view name);

/// The most striking ones, which the window shows first.
std::span<const Entry* const> highlights();

/// The entries in whose name, title, category, credit, description, fact or rule every word of the query occurs, best
/// matches first. A query without words matches all.
std::vector<const Entry*> search(std::string_view query);

}  // namespace chromalife::library
