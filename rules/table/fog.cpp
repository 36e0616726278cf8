#include "rules/table/fog.hpp"

#include "engine/terrain/shading.hpp"

namespace sandtable {
namespace {

Box table_of(const View& view) {
    return {{0, 0}, view.map().size};
}

Region ground_seen_by(const View& view, Side side) {
    Region seen;
    for (const Piece* observer : view.observers()) {
        if (observer->side == side) {
            seen = seen | ground_seen_by(view, *observer);
        }
    }
    return seen;
}

double easting_of(const Piece* piece) {
    return piece->at.x;
}

/// The observers are in order from west to east. Trying them outward from the piece finds one who sees it
/// soonest, as near ones have least in their way.
bool is_seen(const Piece& piece, std::span<const Piece* const> observers, const Outlook& outlook) {
    const Footprint target = footprint_of(piece.at);
    const auto sees_it = [&](const Piece* observer) {
        return are_enemies(observer->side, piece.side) &&
               sight_between(outlook, observer->at, target).sight != Sight::blocked;
    };
    auto east = std::ranges::lower_bound(observers, piece.at.x, {}, easting_of);
    auto west = east;
    while (east != observers.end() || west != observers.begin()) {
        if ((east != observers.end() && sees_it(*east++)) ||
            (west != observers.begin() && sees_it(*--west))) {
            return true;
        }
    }
    return false;
}

auto post_of(const Piece& piece) {
    return std::tuple(piece.at.x, piece.at.y, piece.side);
}

/// A piece that `was_missed` can be seen only by a newcomer.
void mark_unseen(Game& game, const std::function<bool(const Piece&)>& is_newcomer,
                 const std::function<bool(const Piece&)>& was_missed) {
    if (!game.table_options().fog) {
        // Asking for the outlook would index the map again after every change to it.
        game.for_each_piece([](Piece& piece) { piece.unseen.reset(); });
        return;
    }
    std::vector<const Piece*> observers = game.observers();
    std::ranges::sort(observers, {}, easting_of);
    std::vector<const Piece*> newcomers = observers;
    std::erase_if(newcomers, [&](const Piece* observer) { return !is_newcomer(*observer); });
    const Outlook outlook = game.outlook();
    game.for_each_piece([&](Piece& piece) {
        const bool unseen = piece.side != Side::neutral &&
                            !is_seen(piece, was_missed(piece) ? newcomers : observers, outlook);
        piece.unseen = unseen ? std::optional(true) : std::nullopt;
    });
}

} // namespace

FogBefore::FogBefore(const Game& game) : map_(game.table().map) {
    if (!game.table_options().fog) {
        return;
    }
    smoke_ = game.table().smoke;
    options_ = game.options();
    for (const Piece* observer : game.observers()) {
        observers_.push_back(post_of(*observer));
    }
    for (const Piece* piece : game.pieces()) {
        if (piece->unseen) {
            unseen_.push_back(post_of(*piece));
        }
    }
    std::ranges::sort(observers_);
    std::ranges::sort(unseen_);
}

void FogBefore::update(Game& game) const {
    if (unseen_.empty() || map_ != game.table().map || smoke_ != game.table().smoke ||
        options_ != game.options()) {
        update_fog(game);
        return;
    }
    mark_unseen(
        game,
        [&](const Piece& observer) { return !std::ranges::binary_search(observers_, post_of(observer)); },
        [&](const Piece& piece) { return std::ranges::binary_search(unseen_, post_of(piece)); });
}

void update_fog(Game& game) {
    const auto never = [](const Piece& /*piece*/) { return false; };
    mark_unseen(game, never, never);
}

Region fog_of(const View& view) {
    if (!view.table_options().fog || view.viewer() == Viewer::umpire) {
        return {};
    }
    // The public view holds only the pieces that both sides know, so its fog gives no other away.
    Region seen = region_of(table_of(view));
    for (const auto& [viewer, side] :
         {std::pair(Viewer::red, Side::red), std::pair(Viewer::blue, Side::blue)}) {
        if (view.viewer() == viewer || view.viewer() == Viewer::everyone) {
            seen = seen & ground_seen_by(view, side);
        }
    }
    return region_of(table_of(view)) - seen;
}

Region ground_seen_by(const View& view, const Piece& piece) {
    return visible_from(view.outlook(), piece.at, table_of(view));
}

} // namespace sandtable
