#pragma once

#include "app/ambient_play.hpp"
#include "app/document/editor.hpp"
#include "app/document/grid_control.hpp"
#include "app/document/playback.hpp"
#include "app/document/selection_mover.hpp"
#include "app/files/loader.hpp"
#include "app/files/saver.hpp"
#include "app/files/world_files.hpp"
#include "app/launch.hpp"
#include "app/preset_control.hpp"
#include "app/show/drive_control.hpp"
#include "app/show/show_player.hpp"
#include "app/view/window_filler.hpp"
#include "render/screen.hpp"

namespace chromalife::app {

/// The running world and all around it, with no window and no widgets. It only joins its parts: it hands each command
/// to the one that has an apply() for it, and gives each its turn in a frame.
///
/// A command that fails becomes a Notice and leaves the world as it was.
class Session {
public:
    /// `collection` must outlive it. Throws InputError or MachineError if the launch options give no world.
    Session(const EngineFactory& engines, Launch launch, const Preferences& preferences, const Collection& collection,
            const command::SetViewport& viewport, std::filesystem::path recoveryFolder)
        : Session(engines, prepareStart(engines, std::move(launch), preferences, collection, viewport.size), collection,
                  viewport.free, std::move(recoveryFolder)) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void execute(const Command& command, Sender sender = Sender::Person);
    /// What the next advance() is to go by. Nothing while nothing is listened to.
    void hear(const std::optional<SoundSignals>& sound) { drives_.hear(sound); }
    const std::optional<SoundSignals>& sound() const { return drives_.sound(); }
    /// Whether a show is under way, even if it is held or interrupted.
    bool inShow() const { return player_.on(); }
    /// Call once a frame: steps the generations that are due, and takes in finished background work.
    void advance(const Tick& tick);
    /// Unless this is true, advance() has nothing to do until the next command, and the picture stays as it is.
    bool active() const;
    /// The picture could not be drawn. Returns whether there is a show, which then goes on to something else.
    bool survivesFailure(const std::string& why);
    /// Worth calling twice a second.
    void reloadShaders() { colours_.reloadShaders(); }
    /// The same. Returns whether they have changed.
    bool reloadPresets() { return presets_.reload(); }
    /// The same for the show's file.
    bool syncShow() { return show_.sync(); }
    /// As Saver::text(), but a failure is a Notice.
    std::optional<std::string> exportText(formats::Format format);
    /// Saves any unsaved drawing, and waits for all background work. Call before quitting.
    void settle();
    NoticeQueue& notices() { return notices_; }
    /// Those that were opened or saved since the last call, the oldest first.
    std::vector<std::filesystem::path> takeUsedFiles() { return files_.takeUsed(); }

    const World& world() const { return document_.world(); }
    /// Where the world was opened from or last saved to; empty if nowhere.
    std::filesystem::path file() const { return files_.of(world().id()); }
    const Timekeeper& time() const { return document_.time(); }
    const render::Picture& picture() const { return viewport_.picture(); }
    /// The same as it is to be drawn: with a camera that glides, and with what the sound does to it.
    render::Picture shownPicture() const;
    /// The present value of every parameter.
    Setup setup() const;
    Preferences preferences() const;
    /// For another session that is to play the open show from its start, just as this one does.
    Launch relaunchOfShow() const;
    /// Whether a new world keeps this parameter: one that command::SetPinned takes.
    bool pinned(std::string_view name) const;
    /// These two are for Screen::draw().
    std::optional<render::Outgoing> outgoing() const;
    render::Motion motion(double elapsedSeconds) const {
        return {time().phase(), elapsedSeconds, ambient_.fadesIn(), viewport_.calm()};
    }

    const Document& document() const { return document_; }
    const Viewport& viewport() const { return viewport_; }
    const Playback& playback() const { return playback_; }
    const Autosave& autosave() const { return autosave_; }
    const ColourControl& colours() const { return colours_; }
    const SoupMaker& soups() const { return soups_; }
    const Loader& loader() const { return loader_; }
    const AmbientPlay& ambient() const { return ambient_; }
    const PresetControl& presets() const { return presets_; }
    const ShowDocument& show() const { return show_; }
    const ShowPlayer& player() const { return player_; }
    const DriveControl& drives() const { return drives_; }

private:
    Session(const EngineFactory& engines, Start&& start, const Collection& collection, const Rect& free,
            std::filesystem::path recoveryFolder);

    void set(const command::Set& command, Sender sender);
    void pin(const command::SetPinned& command);
    void addCue();
    void requireNoOtherShow() const;
    void fireDrives();
    void collectBackground(bool wait);

    const Collection& collection_;
    NoticeQueue notices_;
    platform::Background background_;  ///< Its jobs touch the parts only in their completions.
    // Each part knows only those above it.
    Document document_;
    Viewport viewport_;
    Playback playback_{document_, notices_};
    WindowFiller filler_{document_, viewport_};
    GridControl grid_{document_, viewport_, notices_};
    Autosave autosave_;
    Saver saver_{document_, viewport_, autosave_, background_, notices_};
    ColourControl colours_;
    PaletteControl palettes_;
    SoupMaker soups_;
    Editor editor_{document_, soups_, notices_};
    SelectionMover mover_{document_, editor_, notices_};
    Loader loader_;
    WorldFiles files_;
    AmbientPlay ambient_;
    PresetControl presets_;
    ShowDocument show_;
    ShowPlayer player_;
    DriveControl drives_{document_, viewport_, colours_, show_};
};

}  // namespace chromalife::app
