#include "app/files/rescue.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/write.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"

namespace chromalife::app {

namespace fs = std::filesystem;

void writeRecoveryFile(const Scene& drawing, const fs::path& file) {
    platform::makeFolder(file.parent_path());
    platform::writeFileAtomically(file, formats::writeDocument(drawing, {formats::Format::Scene}));
}

std::string rescueDrawing(const Scene& drawing, const fs::path& file) {
    std::error_code ignored;
    for (const fs::path& folder : {file.parent_path(), platform::homeFolder(), fs::temp_directory_path(ignored)}) {
        if (folder.empty()) continue;
        try {
            writeRecoveryFile(drawing, folder / file.filename());
            return fmt::format("your unsaved drawing is in {}", platform::utf8(folder / file.filename()));
        } catch (const MachineError&) {
            continue;
        }
    }
    return fmt::format("no folder has room for your unsaved drawing, but this link opens it: {}",
                       trimmed(formats::writeDocument(drawing, {formats::Format::Link})));
}

}  // namespace chromalife::app
