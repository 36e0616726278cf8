#pragma once

#include "app/paper/rosters/listing.hpp"
#include "rules/table/view.hpp"

namespace sandtable {
struct GamePapers;
}

namespace sandtable::rosters {

// A game's forces as rows and columns, out and in.

/// Some of one side's pieces or men, all of one type.
struct Group {
    Side side = Side::red;
    std::string title;
    Columns columns;
    /// Each has its values by the columns' keys.
    std::vector<Value> members;
    /// What a member has unless he is told otherwise.
    Value usual;
};

/// The platoons of a game that keeps them, or else the pieces on the table: those that the viewer knows.
std::vector<Group> roster_of(const GamePapers& game, const View& view);
/// The pieces on the table, whether or not there are platoons.
std::vector<Group> pieces_of(const GamePapers& game, const View& view);

/// One table of them all. With commas it is a CSV file; with tabs it can be pasted into a spreadsheet.
std::string roster_text(const GamePapers& game, const View& view, char separator);

/// What a roster would do to a game.
struct Intake {
    /// One step.
    Value command;
    /// "adds 6 pieces and changes 2".
    std::string summary;
    std::vector<std::string> ignored;
    /// What each row does, by its number; and what each of the others is.
    std::map<std::size_t, std::string> rows;
    std::map<std::size_t, std::string_view> left_out;
    /// Those with letters that depend on the encoding.
    std::vector<std::string> accented_names;
};

/// Every one that a roster for this game can have.
Columns columns_for(const GamePapers& game, const View& view);

/// `view` must be the umpire's. A row that names no side has that of the row above; the first is `side`'s, or
/// else Red's. A refusal names the row and the cause.
Result<Intake> intake_of(const GamePapers& game, const View& view, const RosterFile& file,
                         const Layout& layout, std::optional<Side> side);
/// Whether the columns that it does not know go on units' cards.
bool keeps_cards(const GamePapers& game, const View& view);

} // namespace sandtable::rosters
