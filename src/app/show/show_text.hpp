#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/drive.hpp"

namespace chromalife::app {

/// Edits a show's text by its lines, so that all else stays as its author wrote it. A block is a [[cue]] or a [[drive]]
/// with the comments right above it. Each edit throws InputError if there is no such block.
class ShowText {
public:
    /// It must be a show that can be read.
    explicit ShowText(std::string_view text);

    std::string text() const;

    /// `keys` are whole lines.
    void add(std::string_view kind, std::string_view keys);
    void remove(std::string_view kind, std::size_t index);
    /// The block then has the index `to`.
    void move(std::string_view kind, std::size_t from, std::size_t to);
    /// Without a value, the key is removed. An empty `kind` is for the keys of the whole show.
    void set(std::string_view kind, std::size_t index, std::string_view key, const std::optional<Value>& value);
    void setGlide(std::size_t cue, const Values& goals);

private:
    struct Block {
        std::string kind;
        std::vector<std::string> lines;
    };

    /// An empty `line` removes the key.
    void setLine(std::string_view kind, std::size_t index, std::string_view key, const std::string& line);
    /// Its place among all the blocks.
    std::size_t find(std::string_view kind, std::size_t index) const;

    std::vector<Block> blocks_;  ///< The first is what stands above all the others, and has no kind.
    std::string_view lineEnd_;
};

/// "{ a = 1, b = 2 }"
std::string inlineTableOf(const Values& values);
/// The lines of a [[drive]].
std::string keysOf(const Drive& drive);

}  // namespace chromalife::app
