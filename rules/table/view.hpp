#pragma once

#include "engine/geometry/region.hpp"
#include "rules/table/game.hpp"

namespace sandtable {

/// What one viewer may know of a game. Screens and replies are made from this and nothing else.
/// It never changes, and copies are cheap.
class View {
public:
    /// With an `hq`, which must be the viewer's own, it holds only what that one knows.
    View(const Game& game, Viewer viewer, std::optional<PieceId> hq = std::nullopt);

    Viewer viewer() const { return viewer_; }
    const std::optional<PieceId>& hq() const { return hq_; }
    /// The part of this view that another has.
    View narrowed(Viewer viewer) const { return {*known_, viewer}; }
    std::string_view game() const { return known_->name(); }

    const Table& table() const { return known_->table(); }
    const Map& map() const { return *table().map; }
    SightConditions sight_conditions() const { return known_->sight_conditions(); }

    Fog fog_in_force() const { return known_->fog(); }

    std::vector<const Piece*> pieces() const { return known_->pieces(); }
    std::vector<const Piece*> observers() const { return known_->observers(); }
    const Piece* find(const PieceId& id) const { return known_->find(id); }
    std::vector<const Piece*> unit_of(const Piece& piece) const { return known_->unit_of(piece); }
    std::span<const std::string_view> side_names() const { return known_->side_names(); }
    bool has_many_sides() const { return side_names().size() > usual_choices<Side>; }
    Result<const Piece*> require(const PieceId& id) const { return require_piece(*known_, id); }
    /// Without those that are another side's secret.
    Value fields_of(const PieceId& id) const;
    Form form_of(const PieceId& id) const { return known_->form_of(id); }
    const TableOptions& table_options() const { return known_->table_options(); }
    Value options() const { return known_->options(); }
    Form options_form() const { return known_->options_form(); }
    Value status() const { return known_->status(); }
    /// The umpire may always measure.
    bool is_by_eye() const { return viewer_ != Viewer::umpire && known_->is_by_eye(); }

    /// The ground that the viewer cannot see. It is worked out once.
    const Region& fog() const;

    /// The known part of the game's own state, to give to its `check` functions.
    template <class State>
    const State& as() const {
        return *std::any_cast<const State*>(known_->state());
    }

    /// How things would look after a command that rolls nothing: a drag, before it is dropped.
    Result<View> supposing(const Value& command) const;

    /// The reply to a command, and the view after it, if this were all that there is.
    Result<std::pair<Value, View>> tried(const Value& command, Dice& dice) const;
    Result<Value> odds(const Value& command) const { return known_->odds(command); }

    /// The dice that a command wants, as far as they can be known from those typed so far.
    Result<std::vector<Die>> dice_for(const Value& command, std::span<const int> typed) const;

private:
    View(std::shared_ptr<const Game> known, Viewer viewer, std::optional<PieceId> hq)
        : known_(std::move(known)), viewer_(viewer), hq_(std::move(hq)) {}

    std::shared_ptr<const Game> known_;
    Viewer viewer_;
    std::optional<PieceId> hq_;
    std::shared_ptr<std::optional<Region>> fog_ = std::make_shared<std::optional<Region>>();
};

} // namespace sandtable
