#pragma once

#include <deque>

#include "app/commands.hpp"
#include "app/notices.hpp"
#include "app/show/show_library.hpp"
#include "app/show/show_text.hpp"
#include "app/signal.hpp"

namespace chromalife::app {

/// The show that is open, whether it plays or not. It follows its file, and each edit goes to that file: to a new one
/// in the user's folder, for a show that has none.
class ShowDocument {
public:
    /// `check` throws InputError for a cue that could not be played.
    ShowDocument(ShowFile file, std::filesystem::path folder, const PresetLibrary& presets, NoticeQueue& notices,
                 std::function<void(const Cue&)> check);

    Signal<> opened;       ///< It is another show.
    Signal<> cuesChanged;  ///< Or their order: here, or in its file.

    const ShowFile& file() const { return file_; }
    /// Its own, or else the usual ones.
    const std::vector<Drive>& drives() const { return file_.show.drives.empty() ? usualDrives() : file_.show.drives; }
    /// Of the shows that there are to open, as of the last sync().
    const std::vector<std::string>& names() const { return names_; }
    /// Why the file, as it was last saved, cannot be used. Empty if it can.
    const std::string& error() const { return error_; }
    bool canUndo() const { return !earlier_.empty(); }

    /// Writes any edits, or takes in a file that has been saved. Returns whether anything has changed.
    bool sync();
    /// Throws InputError for a cue that could not be played.
    void open(ShowFile file);
    /// A file for a cue to name, beside the show's own.
    std::filesystem::path unusedPathBeside(std::string_view stem, std::string_view ending);
    /// `keys` are whole lines.
    void addCue(std::string_view keys);

    void apply(const command::OpenShow& command);
    void apply(const command::RenameShow& command);
    void apply(const command::MoveCue& command);
    void apply(const command::RemoveCue& command);
    void apply(const command::SetShowKey& command);
    void apply(const command::SetGlide& command);
    void apply(const command::SetDrive& command);
    void apply(command::UndoShowEdit);

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t bytes = 0;
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    Stamp stampOfFile() const;
    /// But for those that `checked` has too.
    void checkCues(const ShowFile& file, const Show& checked = {}) const;
    /// A later state of the same show.
    void update(ShowFile file);
    void reload();
    void write();
    /// Gives a show that has no file one.
    void requireFile();
    /// Edits with the same `subject` in a row, as a slider makes them, are one step of undo.
    void edit(const std::string& subject, const std::function<void(ShowText&)>& change);
    void adopt(std::string_view text);

    ShowFile file_;
    std::filesystem::path folder_;
    const PresetLibrary& presets_;
    NoticeQueue& notices_;
    std::function<void(const Cue&)> check_;
    std::vector<std::string> names_;
    Stamp stamp_;  ///< Of the file as it was last read or written.
    bool unwritten_ = false;
    bool writeFailed_ = false;  ///< And that has been told.
    std::string error_;
    std::deque<std::string> earlier_;
    std::string lastSubject_;
};

}  // namespace chromalife::app
