#include "formats/zip/zip_bundle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/advice.hpp"
#include "core/failure.hpp"
#include "core/text.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/recognise.hpp"
#include "formats/zip/entry_names.hpp"
#include "formats/zip/rule_files.hpp"

namespace chromalife::formats {
namespace {

/// A pattern's comments seldom run longer.
constexpr std::size_t kBytesToRecognise = 100'000;

/// "'a.lua'", or "'a.lua' and 2 more".
std::string firstAndCount(const std::vector<const ZipArchive::Entry*>& entries) {
    const std::string first = inQuotes(entries.front()->name);
    return entries.size() == 1 ? first : fmt::format("{} and {} more", first, withCommas(entries.size() - 1));
}

/// 0 if they have nothing worth the name in common. Both are from nameKey().
std::size_t likenessOf(std::string_view one, std::string_view other) {
    constexpr std::size_t kFewestLetters = 3;
    if (one.size() > other.size()) std::swap(one, other);
    const std::size_t shared = contains(other, one) ? one.size() : std::ranges::mismatch(one, other).in1 - one.begin();
    if (one == other && !one.empty()) return kNone;
    return shared < kFewestLetters ? 0 : shared;
}

}  // namespace

ZipBundle::ZipBundle(std::string_view bytes, const ZipOptions& options) : archive_(bytes) {
    for (const Entry& entry : archive_.entries()) {
        const EntryKind kind = kindOfEntry(entry.name);
        if (kind == EntryKind::Pattern || (kind == EntryKind::Unknown && looksLikePattern(entry)))
            patterns_.push_back(&entry);
        if (kind == EntryKind::Rule) rules_.push_back(&entry);
        if (kind == EntryKind::Script) scripts_.push_back(&entry);
        if (kind == EntryKind::Zip) zips_.push_back(&entry);
    }
    for (const Entry* pattern : patterns_) choice_.names.push_back(pattern->name);
    if (patterns_.empty() && options.entry.empty()) refuseWithoutPatterns();
    chosen_ = options.entry.empty() ? &entryMostLike(options.zipName) : &entryNamed(options.entry);
    choice_.chosen = chosen_->name;
}

bool ZipBundle::looksLikePattern(const Entry& entry) {
    std::string start;
    // One that cannot be read may be a pattern, and will say what is wrong when it is chosen.
    if (failureOf([&] { start = archive_.read(entry, kBytesToRecognise); }) || isGzip(start)) return true;
    std::string storage;
    bool recognised = false;
    return !failureOf([&] { recognised = startsWithPattern(decodeText(start, storage)); }) && recognised;
}

void ZipBundle::refuseWithoutPatterns() const {
    std::string rest;
    if (!scripts_.empty()) {
        rest = fmt::format(", and Chromalife never runs scripts ({})", firstAndCount(scripts_));
    } else if (!zips_.empty()) {
        rest = fmt::format(", and a zip within a zip is not opened ({}): unpack it first", firstAndCount(zips_));
    } else if (!rules_.empty()) {
        rest = fmt::format(", only rules ({}): unpack it first", firstAndCount(rules_));
    }
    throw InputError("the zip archive holds no pattern" + rest);
}

const ZipArchive::Entry& ZipBundle::entryNamed(const std::string& name) const {
    const std::vector<Entry>& all = archive_.entries();
    if (const auto exact = std::ranges::find(all, name, &Entry::name); exact != all.end()) return *exact;

    const std::string wanted = lowerCase(name);
    std::vector<std::string> matches;
    const Entry* match = nullptr;
    for (const Entry* pattern : patterns_) {
        const std::string whole = lowerCase(pattern->name);
        if (wanted != whole && wanted != fileOfEntry(whole) && wanted != stemOfEntry(whole)) continue;
        matches.push_back(pattern->name);
        match = pattern;
    }
    if (matches.size() == 1) return *match;
    if (!matches.empty())
        throw AdvisedError(fmt::format("the zip archive has several patterns named {}", inQuotes(name)),
                           "they are " + listOfEntries(matches));
    throw AdvisedError(fmt::format("the zip archive has no pattern named {}", inQuotes(name)),
                       patterns_.empty() ? "" : "it has " + listOfEntries(choice_.names));
}

const ZipArchive::Entry& ZipBundle::entryMostLike(std::string_view zipName) const {
    const std::string key = nameKey(zipName);
    const auto likeness = [&](const Entry* entry) { return likenessOf(key, nameKey(stemOfEntry(entry->name))); };
    return **std::ranges::max_element(patterns_, {}, likeness);
}

std::vector<std::string> ZipBundle::readRuleFiles() {
    std::uint64_t total = 0;
    for (const Entry* entry : rules_) total += entry->size;
    if (total > kMaxZipRuleBytes) {
        throw InputError(
            fmt::format("the zip archive is too large: the limit is {} bytes of rules", withCommas(kMaxZipRuleBytes)));
    }
    RuleFiles files;
    for (const Entry* entry : rules_) {
        const std::string bytes = archive_.read(*entry);
        std::string storage;
        files.add(entry->name, decodeText(bytes, storage));
    }
    return std::move(files).texts();
}

std::vector<std::string> ZipBundle::warnings() const {
    std::vector<std::string> all;
    if (!scripts_.empty())
        all.push_back(
            fmt::format("Chromalife never runs a zip's scripts, and passed over {}", firstAndCount(scripts_)));
    if (!zips_.empty())
        all.push_back(fmt::format("a zip within a zip is not opened, so {} went unread", firstAndCount(zips_)));
    return all;
}

}  // namespace chromalife::formats
