#pragma once

#include "app/files/autosave.hpp"
#include "formats/write.hpp"

namespace chromalife::app {

/// Writes the world to files, in the background, and to text. It warns of whatever the format loses.
class Saver {
public:
    Saver(const Document& document, const Viewport& viewport, Autosave& autosave, platform::Background& background,
          NoticeQueue& notices)
        : document_(document), viewport_(viewport), autosave_(autosave), background_(background), notices_(notices) {}

    Signal<std::uint64_t, const std::filesystem::path&> saved;  ///< The world of this id is now in this file.

    void apply(const command::Save& command);
    void apply(const command::SaveScreenshot& command);
    /// RLE, Life 1.06, plaintext or a link. Throws InputError for a world that is too large for that.
    std::string text(formats::Format format);

private:
    const Document& document_;
    const Viewport& viewport_;
    Autosave& autosave_;
    platform::Background& background_;
    NoticeQueue& notices_;
};

}  // namespace chromalife::app
