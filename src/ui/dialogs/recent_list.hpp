#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Recent files, each with its folder. One that is not there stays, marked, since its drive may only be unplugged.
/// Files go by their whole paths.
class RecentList {
public:
    explicit RecentList(const std::vector<std::filesystem::path>& files);

    /// As in FolderBrowser.
    std::optional<std::string> draw(ImVec2 size, std::string_view chosen);
    std::optional<std::string> fileBeside(std::string_view chosen, int step);

private:
    struct Row {
        std::string whole;
        std::string name;
        std::string folder;
        bool missing = false;
    };

    std::vector<Row> rows_;
    bool revealsChosen_ = false;
};

}  // namespace chromalife::ui
