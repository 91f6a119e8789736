#pragma once

#include "app/document/soup_maker.hpp"

namespace chromalife::app {

/// Draws, erases, pastes and fills.
class Editor {
public:
    Editor(Document& document, const SoupMaker& soups, NoticeQueue& notices);

    bool inStroke() const { return stroke_.has_value(); }

    void apply(const command::BeginStroke& command);
    void apply(const command::ContinueStroke& command);
    void apply(command::EndStroke /*command*/) { stroke_.reset(); }
    void apply(const command::Stamp& command);
    void apply(command::Clear);
    void apply(const command::ClearArea& command);
    void apply(const command::FillArea& command);

    /// One change, whole or not at all. No cell is in both.
    void write(CellMap added, CellMap erased, Document::Undoable undoable = Document::Undoable::Yes);

private:
    struct Stroke {
        Point last;
        int size;
        std::optional<Colour> colour;  ///< Unset to erase.
        std::uint8_t state;
    };

    const World& world() const { return document_.world(); }
    HashKey nextKey() { return hashKey(world().laws().seed, Occasion::Brush, ++editCount_); }
    /// Continues the stroke, within the grid. One that is refused ends, so that it is refused only once.
    void strokeTo(Stroke stroke, Point cell, Document::Undoable undoable, Point across = {});

    Document& document_;
    const SoupMaker& soups_;
    NoticeQueue& notices_;
    std::optional<Stroke> stroke_;
    std::uint64_t editCount_ = 0;
};

}  // namespace chromalife::app
