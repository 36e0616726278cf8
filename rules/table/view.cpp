#include "rules/table/view.hpp"

#include "rules/table/fog.hpp"

namespace sandtable {

View::View(const Game& game, Viewer viewer, std::optional<PieceId> hq) : viewer_(viewer), hq_(std::move(hq)) {
    std::unique_ptr<Game> known = game.known_to(viewer);
    if (hq_) {
        known->narrow_to(*hq_);
    }
    known_ = std::move(known);
}

const Region& View::fog() const {
    return *fog_ ? **fog_ : fog_->emplace(fog_of(*this));
}

Value View::fields_of(const PieceId& id) const {
    Value fields = known_->fields_of(id);
    if (const Piece* piece = find(id); piece && !knows_secrets_of(piece->side, viewer_)) {
        for (const std::string_view key : known_->secret_fields_of(id)) {
            fields.take(key);
        }
    }
    return fields;
}

Result<View> View::supposing(const Value& command) const {
    TypedDice none({});
    return tried(command, none).and_then([&](const auto& done) {
        return none.verdict().map([&] { return done.second; });
    });
}

Result<std::pair<Value, View>> View::tried(const Value& command, Dice& dice) const {
    const std::shared_ptr<Game> copy = known_->known_to(Viewer::umpire);
    Play play{dice};
    return copy->perform(command, play).map([&](Value reply) {
        return std::pair(std::move(reply), View(copy, viewer_, hq_));
    });
}

Result<std::vector<Die>> View::dice_for(const Value& command, std::span<const int> typed) const {
    TypedDice dice(typed);
    Play play{dice};
    return known_->clone()->perform(command, play).map([&](const Value&) { return dice.wanted(); });
}

} // namespace sandtable
