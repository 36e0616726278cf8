#pragma once

#include "engine/data/form.hpp"
#include "engine/record/position.hpp"
#include "rules/table/table.hpp"

#include <any>
#include <set>

namespace sandtable {

struct SharedCommand;

/// A position in any of our games, with the commands that they share. `GameOf` makes one from a plain state.
class Game : public Position {
public:
    Result<Value> perform(const Value& command, Play& play) final;
    /// One of the commands of a step, without what is worked out once at the step's end.
    Result<Value> perform_part(const Value& command, Play& play);
    Result<> check_whole() const final;
    std::optional<Audience> audience_of(const std::string& subject) const final;
    std::vector<Concealment> concealed_since(const Position& earlier) const final;
    /// The shared ones, and then its own.
    std::vector<std::string_view> commands() const;
    /// The reply to a command that rolls, with odds in place of results.
    Result<Value> odds(const Value& command) const;

    /// The same game with only what the viewer may know.
    virtual std::unique_ptr<Game> known_to(Viewer viewer) const = 0;
    /// Takes from a side's knowledge all that one of its HQs lacks.
    virtual void narrow_to(const PieceId& hq) = 0;
    /// Holds a `const State*`.
    virtual std::any state() const = 0;
    /// What the game keeps besides its table and pieces, as fields for the reply to `show`.
    virtual Value status() const = 0;
    /// Whether players are judging distances by eye, so that no screen may measure for them.
    virtual bool is_by_eye() const = 0;
    /// Whether the table is the umpire's alone: no player sees a piece or a mark, or hears of a shared
    /// command.
    virtual bool is_umpired() const = 0;

    /// Those that its pieces may have, whether or not they are in play.
    virtual std::span<const std::string_view> side_names() const = 0;
    /// The figures that are measured as one with that piece, which is among them.
    virtual std::vector<const Piece*> unit_of(const Piece& piece) const = 0;

    virtual const Table& table() const = 0;
    virtual Table& table() = 0;
    virtual SightConditions sight_conditions() const = 0;
    virtual Fog fog() const = 0;

    /// Tokens first, then each of the game's lists in the order placed.
    virtual std::vector<const Piece*> pieces() const = 0;
    virtual std::size_t piece_count() const = 0;
    /// Those that have eyes: not markers, nor the dead.
    virtual std::vector<const Piece*> observers() const = 0;
    virtual void for_each_piece(const std::function<void(Piece&)>& change) = 0;
    virtual const Piece* find(const PieceId& id) const = 0;
    virtual Piece* find(const PieceId& id) = 0;
    /// The fields of `place`; null for an unknown id.
    virtual Value fields_of(const PieceId& id) const = 0;
    virtual Form form_of(const PieceId& id) const = 0;
    /// The keys of those that only its own side may read.
    virtual std::span<const std::string_view> secret_fields_of(const PieceId& id) const = 0;
    /// Adds a piece, or replaces the one with its id.
    virtual Result<> put(const Value& fields) = 0;
    virtual void remove(const PieceId& id) = 0;
    /// Wherever the game mentions it.
    virtual void change_id(const PieceId& old, const PieceId& id) = 0;

    virtual const TableOptions& table_options() const = 0;
    virtual Value options() const = 0;
    virtual Form options_form() const = 0;
    virtual Result<> set_options(const Value& options) = 0;

private:
    virtual std::span<const std::string_view> own_commands() const = 0;
    /// The game's own command that stands in for a shared one at present, if one does.
    virtual std::optional<std::size_t> replacing(std::string_view shared, const Value& fields) const = 0;
    virtual Result<Value> perform_own(std::size_t command, const Value& fields, Play& play) = 0;
    virtual Result<Value> odds_of_own(std::size_t command, const Value& fields) const = 0;
    /// Applies whatever follows from any change, such as removing an element that has too many hits.
    virtual void settle_up(Play& play) = 0;
    /// Lets the game remember what each side now sees.
    virtual void note_fog(Play& play) = 0;
    /// Lets the game note what its players know, before the host changes it.
    virtual void expect_shared_command() = 0;
    Result<Value> perform_shared(const SharedCommand& command, const Value& fields, Play& play);
    void settle_if_due(Play& play);

    /// A run of commands that only arrange pieces is settled once, at its end.
    bool is_unsettled_ = false;
    /// The pieces moved in that run. One that moves again has a leg of its way to be settled first.
    std::set<std::string> moved_;
};

Result<const Piece*> require_piece(const Game& game, const PieceId& id);

/// A command struct as the line of a script.
template <class Command>
Value command_of(const Command& command) {
    return Value().set("do", Command::name).merge(encode(command));
}

} // namespace sandtable
