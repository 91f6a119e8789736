#include "app/show/show_document.hpp"

#include <fmt/core.h>

#include <set>

#include "core/advice.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"

namespace chromalife::app {

ShowDocument::ShowDocument(ShowFile file, std::filesystem::path folder, const PresetLibrary& presets,
                           NoticeQueue& notices, std::function<void(const Cue&)> check)
    : file_(std::move(file)),
      folder_(std::move(folder)),
      presets_(presets),
      notices_(notices),
      check_(std::move(check)),
      names_(showNames(folder_)),
      stamp_(stampOfFile()) {
    checkCues(file_);
}

ShowDocument::Stamp ShowDocument::stampOfFile() const {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file_.path, ignored), std::filesystem::file_size(file_.path, ignored)};
}

void ShowDocument::checkCues(const ShowFile& file, const Show& checked) const {
    std::set<std::string_view> known;
    for (const Cue& cue : checked.cues) known.insert(cue.keys);
    try {
        for (const Cue& cue : file.show.cues) {
            if (known.insert(cue.keys).second) check_(cue);
        }
    } catch (const InputError& error) {
        rethrowWithin(placeOf(file), error);
    }
}

void ShowDocument::update(ShowFile file) {
    const Show before = std::exchange(file_, std::move(file)).show;
    const Show& now = file_.show;
    const auto keys = [](const Show& show) {
        return std::tuple(show.repeat, show.shuffle, show.seed, show.inherits, show.titles, show.resolution);
    };
    if (keys(before) != keys(now) || !std::ranges::equal(before.cues, now.cues, {}, &Cue::keys, &Cue::keys))
        cuesChanged.emit();
}

void ShowDocument::reload() {
    stamp_ = stampOfFile();
    if (std::exchange(unwritten_, false))
        notices_.warn({"the show's file was saved just as you edited it here, and it is the file that counts"});
    error_ = failureOf([&] {
                 const std::string bytes = platform::readFile(file_.path);
                 // An editor may empty a file before it fills it.
                 if (trimmed(bytes).empty()) throw InputError(placeOf(file_) + " is empty");
                 ShowFile saved = showOf(file_.name, file_.path, bytes, presets_);
                 checkCues(saved, file_.show);
                 update(std::move(saved));
             }).value_or("");
    if (!error_.empty()) return notices_.tell(Notice::Kind::Error, error_ + "; the show goes on as it was");
    earlier_.clear();
    notices_.post({Notice::Kind::AllClear});
    notices_.tell(Notice::Kind::Info, fmt::format("reloaded {}", file_.name), Notice::Where::Both);
}

void ShowDocument::write() {
    platform::writeFileAtomically(file_.path, file_.text);
    unwritten_ = writeFailed_ = false;
    stamp_ = stampOfFile();
}

bool ShowDocument::sync() {
    const bool saved = !file_.path.empty() && stampOfFile() != stamp_;
    if (saved) reload();
    const std::optional<std::string> failure = unwritten_ ? failureOf([&] { write(); }) : std::nullopt;
    if (failure && !std::exchange(writeFailed_, true))
        notices_.tell(Notice::Kind::Error, "the show is not saved: " + *failure);
    std::vector<std::string> names = showNames(folder_);
    return std::exchange(names_, names) != names || saved;
}

void ShowDocument::requireFile() {
    if (!file_.path.empty()) return;
    if (folder_.empty()) throw MachineError("there is no home folder to keep a show in");
    platform::makeFolder(folder_);
    const std::filesystem::path path =
        platform::unusedPath(folder_, "my-" + (file_.name.empty() ? "show" : file_.name), ".toml");
    if (file_.text.empty()) file_.text = "version = 1\n";
    platform::writeFileAtomically(path, file_.text);
    file_.path = path;
    file_.name = platform::utf8(path.stem());
    stamp_ = stampOfFile();
    notices_.tell(Notice::Kind::Info, fmt::format("the show is kept in {}", platform::shownPath(path)),
                  Notice::Where::Both);
}

std::filesystem::path ShowDocument::unusedPathBeside(std::string_view stem, std::string_view ending) {
    requireFile();
    return platform::unusedPath(file_.path.parent_path(), stem, ending);
}

void ShowDocument::adopt(std::string_view text) {
    update(showOf(file_.name, file_.path, text, presets_));
    unwritten_ = true;
}

void ShowDocument::requireEditable() {
    requireFile();
    if (stampOfFile() != stamp_) reload();
    // Writing now would wipe out what its author is in the middle of.
    if (std::error_code ignored; !error_.empty() && std::filesystem::exists(file_.path, ignored))
        throw InputError(fmt::format("mend the file first: {}", error_));
}

void ShowDocument::edit(const std::string& subject, const std::function<void(ShowText&)>& change) {
    constexpr std::size_t kMostSteps = 50;
    requireEditable();
    const std::string before = file_.text;
    ShowText text(before);
    change(text);
    adopt(text.text());
    error_.clear();
    if (std::exchange(lastSubject_, subject) != subject || subject.empty() || earlier_.empty())
        earlier_.push_back(before);
    if (earlier_.size() > kMostSteps) earlier_.pop_front();
    if (subject.empty()) write();
}

void ShowDocument::addCue(std::string_view keys) {
    edit("", [&](ShowText& text) { text.add("cue", keys); });
}

void ShowDocument::apply(const command::OpenShow& command) {
    sync();
    open(command.name ? readShow(*command.name, folder_, presets_) : ShowFile{});
}

void ShowDocument::open(ShowFile file) {
    sync();
    checkCues(file);
    if (std::exchange(unwritten_, false))
        notices_.warn({fmt::format("the last changes to {} could not be saved", file_.name)});
    file_ = std::move(file);
    stamp_ = stampOfFile();
    error_.clear();
    earlier_.clear();
    opened.emit();
}

void ShowDocument::apply(const command::RenameShow& command) {
    const std::string name = slugOf(command.name);
    if (name.empty()) throw InputError("the show needs a name with a letter or a digit in it");
    if (name == file_.name) return;
    if (std::ranges::count(showNames(folder_), name) > 0)
        throw InputError(fmt::format("there is a show {} already", inQuotes(name)));
    requireFile();
    const std::filesystem::path path = platform::unusedPath(file_.path.parent_path(), name, ".toml");
    std::error_code error;
    std::filesystem::rename(file_.path, path, error);
    if (error) throw MachineError(fmt::format("cannot rename {}: {}", platform::utf8(file_.path), error.message()));
    file_.path = path;
    file_.name = platform::utf8(path.stem());
    sync();
}

void ShowDocument::apply(const command::MoveCue& command) {
    edit("", [&](ShowText& text) { text.move("cue", command.from, command.to); });
}

void ShowDocument::apply(const command::RemoveCue& command) {
    edit("", [&](ShowText& text) { text.remove("cue", command.index); });
}

void ShowDocument::apply(const command::SetShowKey& command) {
    edit("", [&](ShowText& text) {
        text.set(command.cue ? "cue" : "", command.cue.value_or(0), command.key, command.value);
        // A fade lies within its cue, and so gives way when that is shortened.
        const double* seconds =
            command.value && command.key == "seconds" ? std::get_if<double>(&*command.value) : nullptr;
        const Cue* cue = command.cue ? &file_.show.cues.at(*command.cue) : nullptr;
        if (seconds != nullptr && cue != nullptr && cue->lines.contains("fade") && cue->fadeSeconds > *seconds)
            text.set("cue", *command.cue, "fade", *seconds / 2);
    });
}

void ShowDocument::apply(const command::SetGlide& command) {
    edit("", [&](ShowText& text) { text.setGlide(command.cue, command.goals); });
}

void ShowDocument::apply(const command::SetDrive& command) {
    edit(command.drive ? fmt::format("drive {}", command.index) : "", [&](ShowText& text) {
        // What the user sees and edits are the usual ones, until the show has its own.
        if (file_.show.drives.empty()) {
            for (const Drive& usual : usualDrives()) text.add("drive", keysOf(usual));
        }
        if (!command.drive) return text.remove("drive", command.index);
        const Drive& drive = *command.drive;
        if (command.index == drives().size()) return text.add("drive", keysOf(drive));
        const auto unlessEmpty = [](const std::string& name) {
            return name.empty() ? std::nullopt : std::optional<Value>(name);
        };
        text.set("drive", command.index, "signal", drive.signal);
        text.set("drive", command.index, "parameter", unlessEmpty(drive.parameter));
        text.set("drive", command.index, "action", unlessEmpty(drive.action));
        text.set("drive", command.index, "amount", drive.amount);
    });
}

void ShowDocument::apply(command::UndoShowEdit /*command*/) {
    if (stampOfFile() != stamp_) reload();
    if (!canUndo() || !error_.empty()) return;
    adopt(earlier_.back());
    earlier_.pop_back();
    lastSubject_.clear();
    write();
}

}  // namespace chromalife::app
