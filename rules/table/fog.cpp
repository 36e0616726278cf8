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

Post post_of(const Piece& piece) {
    return {piece.at.x, piece.at.y, piece.side};
}

std::vector<Post> observers_in(const Game& game) {
    std::vector<Post> posts;
    std::ranges::transform(game.observers(), std::back_inserter(posts),
                           [](const Piece* observer) { return post_of(*observer); });
    std::ranges::sort(posts);
    return posts;
}

/// Trying the observers outward from the piece finds one who sees it soonest, as near ones have least in
/// their way.
bool is_seen(const Piece& piece, std::span<const Post> observers, const Outlook& outlook) {
    const Footprint target = footprint_of(piece.at);
    const auto sees_it = [&](const Post& observer) {
        const auto [x, y, side] = observer;
        return are_enemies(side, piece.side) &&
               sight_between(outlook, {x, y}, target).sight != Sight::blocked;
    };
    auto east = std::ranges::lower_bound(observers, post_of(piece));
    auto west = east;
    while (east != observers.end() || west != observers.begin()) {
        if ((east != observers.end() && sees_it(*east++)) ||
            (west != observers.begin() && sees_it(*--west))) {
            return true;
        }
    }
    return false;
}

void mark_unseen(Game& game, const std::function<bool(const Piece&)>& is_in_sight) {
    game.for_each_piece([&](Piece& piece) {
        const bool unseen = piece.side != Side::neutral && !is_in_sight(piece);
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
    observers_ = observers_in(game);
    for (const Piece* piece : game.pieces()) {
        (piece->unseen ? unseen_ : seen_).push_back(post_of(*piece));
    }
    std::ranges::sort(seen_);
    std::ranges::sort(unseen_);
}

void FogBefore::update(Game& game) const {
    if (unseen_.empty() || map_ != game.table().map || smoke_ != game.table().smoke ||
        options_ != game.options()) {
        update_fog(game);
        return;
    }
    const std::vector<Post> observers = observers_in(game);
    std::vector<Post> come;
    std::vector<Post> gone;
    std::ranges::set_difference(observers, observers_, std::back_inserter(come));
    std::ranges::set_difference(observers_, observers, std::back_inserter(gone));
    const Outlook outlook = game.outlook();
    mark_unseen(game, [&](const Piece& piece) {
        if (std::ranges::binary_search(unseen_, post_of(piece))) {
            return is_seen(piece, come, outlook);
        }
        return (std::ranges::binary_search(seen_, post_of(piece)) && !is_seen(piece, gone, outlook)) ||
               is_seen(piece, observers, outlook);
    });
}

void update_fog(Game& game) {
    if (!game.table_options().fog) {
        // Asking for the outlook would index the map again after every change to it.
        mark_unseen(game, [](const Piece& /*piece*/) { return true; });
        return;
    }
    const std::vector<Post> observers = observers_in(game);
    const Outlook outlook = game.outlook();
    mark_unseen(game, [&](const Piece& piece) { return is_seen(piece, observers, outlook); });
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
