#include "formats/words/letters.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include <array>

#include "core/error.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

[[noreturn]] void refuseLength() {
    throw InputError(fmt::format("the words are too long: the limit is {} letters", kMaxWordsLetters));
}

std::vector<UChar32> composed(std::string_view words) {
    // Room for letters that are typed with several accents each.
    constexpr std::int32_t kRoom = 8 * kMaxWordsLetters;
    if (words.size() > kRoom) refuseLength();
    std::vector<UChar> typed(kRoom);
    std::vector<UChar> normal(kRoom);
    std::vector<UChar32> letters(kMaxWordsLetters);
    // After a failure, each of ICU's calls does nothing.
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t length = 0;
    u_strFromUTF8(typed.data(), kRoom, &length, words.data(), static_cast<std::int32_t>(words.size()), &status);
    const UNormalizer2* nfc = unorm2_getNFCInstance(&status);
    length = unorm2_normalize(nfc, typed.data(), length, normal.data(), kRoom, &status);
    u_strToUTF32(letters.data(), kMaxWordsLetters, &length, normal.data(), length, &status);
    if (status == U_BUFFER_OVERFLOW_ERROR) refuseLength();
    if (status > U_ZERO_ERROR) throw InputError("the words are not in UTF-8");
    letters.resize(length);
    return letters;
}

}  // namespace

std::vector<std::u32string> linesOfLetters(std::string_view words) {
    std::vector<std::u32string> lines(1);
    for (const UChar32 letter : composed(words)) {
        if (letter == '\n') {
            if (!lines.front().empty()) lines.emplace_back();
        } else if (u_isWhitespace(letter) != 0) {
            if (!lines.back().empty()) lines.back() += U' ';
        } else if (u_hasBinaryProperty(letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0) {
            lines.back() += static_cast<char32_t>(letter);
        }
    }
    for (std::u32string& line : lines) line.erase(line.find_last_not_of(U' ') + 1);
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    if (lines.empty()) throw InputError("there are no words to write");
    return lines;
}

std::string describeLetter(char32_t letter) {
    const std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(letter));
    if (u_isgraph(static_cast<UChar32>(letter)) == 0) return "the character " + code;
    std::array<std::uint8_t, U8_MAX_LENGTH + 1> bytes{};  // With a zero after it.
    int length = 0;
    U8_APPEND_UNSAFE(bytes, length, letter);
    return fmt::format("'{}' ({})", reinterpret_cast<const char*>(bytes.data()), code);
}

}  // namespace chromalife::formats
