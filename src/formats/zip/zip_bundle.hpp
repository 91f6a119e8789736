#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/read.hpp"
#include "formats/zip/zip_archive.hpp"

namespace chromalife::formats {

/// A zip as Golly's users make them: patterns, with the rules that they need, scripts and documentation.
class ZipBundle {
public:
    /// `bytes` must outlive it. Throws InputError if there is no such entry, or no pattern at all.
    ZipBundle(std::string_view bytes, const ZipOptions& options);

    const ZipChoice& choice() const { return choice_; }
    /// The bytes of the chosen file.
    std::string readChosen() { return archive_.read(*chosen_); }
    /// As Pattern::ruleFiles.
    std::vector<std::string> readRuleFiles();
    /// Of what was passed over, and might have mattered.
    std::vector<std::string> warnings() const;

private:
    using Entry = ZipArchive::Entry;
    using Entries = std::vector<const Entry*>;

    bool looksLikePattern(const Entry& entry);
    [[noreturn]] void refuseWithoutPatterns() const;
    const Entry& entryNamed(const std::string& name) const;
    const Entry& entryMostLike(std::string_view zipName) const;

    ZipArchive archive_;
    Entries patterns_;
    Entries rules_;
    Entries scripts_;
    Entries zips_;
    const Entry* chosen_ = nullptr;
    ZipChoice choice_;
};

}  // namespace chromalife::formats
