#include "world/making/source.hpp"

#include <fmt/core.h>

#include "core/advice.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/zip/entry_names.hpp"
#include "library/library.hpp"
#include "platform/file_io.hpp"

namespace chromalife {
namespace {

Source readNamed(std::string_view bytes, std::string_view name, std::string title, const formats::ImageOptions& image,
                 const std::string& entry) {
    try {
        return readSourceText(bytes, std::move(title), image, entry);
    } catch (const InputError& error) {
        rethrowWithin(name, error);
    }
}

bool looksLikePath(std::string_view argument) {
    return argument.find_first_of("./\\") != std::string_view::npos;
}

}  // namespace

formats::RuleContext ruleContextOf(const Source& source) {
    if (const auto* pattern = std::get_if<Pattern>(&source.document.content))
        return {.files = pattern->ruleFiles, .folder = source.folder};
    return {.known = std::get<Scene>(source.document.content).laws.rule, .folder = source.folder};
}

Source readSourceText(std::string_view text, std::string title, const formats::ImageOptions& image,
                      const std::string& entry) {
    formats::Document document = formats::readDocument(text, image, {entry, title});
    if (document.zip.names.size() > 1) title = formats::stemOfEntry(document.zip.chosen);
    Source source{std::move(title), std::move(document)};
    const std::string& ownName =
        std::visit([](const auto& content) -> const std::string& { return content.name; }, source.document.content);
    if (!ownName.empty() || std::holds_alternative<Scene>(source.document.content)) source.title = ownName;
    return source;
}

Source readSourceFile(const std::filesystem::path& path, const formats::ImageOptions& image, const std::string& entry) {
    Source source =
        readNamed(platform::readFile(path), platform::shownPath(path), platform::utf8(path.stem()), image, entry);
    source.folder = path.has_parent_path() ? path.parent_path() : ".";
    return source;
}

Source readSourceWords(std::string_view words, const TextOptions& options) {
    return {formats::cleanText(words, formats::kMaxNameBytes),
            {formats::Format::Image, formats::readWords(words, options)}};
}

Source readSourceArgument(const std::string& argument, const formats::ImageOptions& image, const std::string& entry) {
    if (argument == "-") return readNamed(platform::readStandardInput(), "standard input", "", image, entry);
    if (formats::looksLikeLink(argument)) return readSourceText(argument, "", image, entry);

    // A file comes before a built-in of the same name, but a folder does not.
    const std::filesystem::path path = platform::pathFromUtf8(argument);
    std::error_code ignored;
    const bool exists = std::filesystem::exists(path, ignored);
    if (looksLikePath(argument) || (exists && !std::filesystem::is_directory(path, ignored))) {
        return readSourceFile(path, image, entry);
    }
    if (const library::Entry* builtIn = library::find(argument)) {
        return readSourceText(builtIn->text, builtIn->title, image, entry);
    }
    if (formats::looksLikeApgcode(argument)) return readSourceText(argument, argument, image, entry);
    if (exists) return readSourceFile(path, image, entry);

    const std::vector<const library::Entry*> similar = library::search(argument);
    const std::string fault = fmt::format("{} is neither a file nor a built-in pattern", inQuotes(argument));
    if (similar.empty() || argument.empty()) throw AdvisedError(fault, "'chromalife list patterns' names those");
    throw InputError(fmt::format("{}; did you mean '{}'?", fault, similar.front()->name));
}

}  // namespace chromalife
