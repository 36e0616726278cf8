#include "rules/table/fog.hpp"

#include "engine/terrain/shading.hpp"
#include "engine/terrain/spotting.hpp"
#include "rules/table/by_side.hpp"

namespace sandtable {
namespace {

Box table_of(const View& view) {
    return {{0, 0}, view.map().size};
}

Region ground_seen_by(const View& view, Side side) {
    Region seen;
    for (const Piece* observer : view.observers()) {
        if (are_friends(view.table(), observer->side, side)) {
            seen = seen | ground_seen_by(view, *observer);
        }
    }
    return seen;
}

bool is_unseen_by(const Piece& piece, Side side) {
    return piece.unseen && piece.unseen->by.includes(viewer_of(side));
}

/// What any side does not see, the room does not; nor does a side that is yet to join.
Audience onlookers_of(const Table& table) {
    Audience onlookers = Audience::all();
    for (const Side side : sides_of(table)) {
        onlookers = onlookers & ~own_audience(side);
    }
    return onlookers;
}

void mark_unseen_by(Piece& piece, Audience blind) {
    const Audience by = (piece.unseen ? piece.unseen->by : Audience()) | blind;
    piece.unseen = (by | piece.friends()) == Audience::all() ? Unseen() : Unseen{by};
}

void lift_fog(Game& game) {
    game.for_each_piece([](Piece& piece) { piece.unseen.reset(); });
}

constexpr auto is_west_of = [](Point a, Point b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); };

std::vector<Point> eyes_of(const Game& game, Side side) {
    std::vector<Point> eyes;
    for (const Piece* observer : game.observers()) {
        if (are_friends(game.table(), observer->side, side)) {
            eyes.push_back(observer->at);
        }
    }
    std::ranges::sort(eyes, is_west_of);
    return eyes;
}

FogBefore::Watch watch_of(const Game& game, Side side) {
    FogBefore::Watch watch{.eyes = eyes_of(game, side)};
    for (const Piece* piece : game.pieces()) {
        if (are_enemies(game.table(), side, piece->side)) {
            (is_unseen_by(*piece, side) ? watch.unseen : watch.seen).push_back(piece->at);
        }
    }
    std::ranges::sort(watch.seen, is_west_of);
    std::ranges::sort(watch.unseen, is_west_of);
    return watch;
}

std::vector<Point> without(std::span<const Point> eyes, std::span<const Point> others) {
    std::vector<Point> rest;
    std::ranges::set_difference(eyes, others, std::back_inserter(rest), is_west_of);
    return rest;
}

/// Pieces, by whether any of some eyes has them in sight.
struct Sighted {
    std::vector<Piece*> seen;
    std::vector<Piece*> unseen;
};

Sighted sighted_from(std::span<const Point> eyes, std::span<Piece* const> pieces,
                     const SightConditions& conditions) {
    std::vector<Point> places;
    std::ranges::transform(pieces, std::back_inserter(places), &Piece::at);
    const std::vector<bool> is_seen = spotted(conditions, eyes, places);
    Sighted sighted;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        (is_seen[index] ? sighted.seen : sighted.unseen).push_back(pieces[index]);
    }
    return sighted;
}

/// The enemies that a side does not see. With an empty `before`, every one is looked for afresh.
std::vector<Piece*> unseen_by(Game& game, Side side, const FogBefore::Watch& before) {
    Sighted were;
    std::vector<Piece*> in_doubt;
    game.for_each_piece([&](Piece& piece) {
        if (!are_enemies(game.table(), side, piece.side)) {
            return;
        }
        if (std::ranges::binary_search(before.unseen, piece.at, is_west_of)) {
            were.unseen.push_back(&piece);
        } else {
            (std::ranges::binary_search(before.seen, piece.at, is_west_of) ? were.seen : in_doubt)
                .push_back(&piece);
        }
    });
    const SightConditions conditions = game.sight_conditions();
    const std::vector<Point> eyes = eyes_of(game, side);
    // Only an eye that has gone can lose what was seen, and only one that has come can find what was not.
    std::ranges::copy(sighted_from(without(before.eyes, eyes), were.seen, conditions).seen,
                      std::back_inserter(in_doubt));
    std::vector<Piece*> unseen = sighted_from(without(eyes, before.eyes), were.unseen, conditions).unseen;
    std::ranges::copy(sighted_from(eyes, in_doubt, conditions).unseen, std::back_inserter(unseen));
    return unseen;
}

/// Enemies that only a side's hidden pieces see. To show them to the room would tell them that they are
/// watched.
std::vector<Piece*> seen_in_secret_by(Game& game, Side side) {
    std::vector<Point> hidden_eyes;
    std::vector<Point> open_eyes;
    for (const Piece* observer : game.observers()) {
        if (are_friends(game.table(), observer->side, side)) {
            (observer->hidden ? hidden_eyes : open_eyes).push_back(observer->at);
        }
    }
    std::vector<Piece*> seen;
    game.for_each_piece([&](Piece& piece) {
        if (!hidden_eyes.empty() && are_enemies(game.table(), side, piece.side) &&
            !is_unseen_by(piece, side)) {
            seen.push_back(&piece);
        }
    });
    const SightConditions conditions = game.sight_conditions();
    return sighted_from(open_eyes, sighted_from(hidden_eyes, seen, conditions).seen, conditions).unseen;
}

void lay_fog(Game& game, const std::map<Side, FogBefore::Watch>& watches) {
    lift_fog(game);
    if (game.fog() == Fog::blind) {
        game.for_each_piece([](Piece& piece) {
            piece.unseen = piece.side == Side::neutral ? std::nullopt : std::optional(Unseen());
        });
    }
    if (game.fog() != Fog::by_sight) {
        // Asking for the conditions would index the map again after every change to it.
        return;
    }
    const FogBefore::Watch none;
    const Audience onlookers = onlookers_of(game.table());
    for (const Side side : sides_of(game.table())) {
        for (Piece* piece : unseen_by(game, side, watches.contains(side) ? watches.at(side) : none)) {
            mark_unseen_by(*piece, own_audience(side) | onlookers);
        }
        for (Piece* piece : seen_in_secret_by(game, side)) {
            mark_unseen_by(*piece, onlookers);
        }
    }
}

} // namespace

FogBefore::FogBefore(const Game& game) : map_(game.table().map) {
    if (game.fog() != Fog::by_sight) {
        return;
    }
    lying_ = game.sight_conditions().lying;
    smoke_ = game.table().smoke;
    sides_ = game.table().sides;
    options_ = game.options();
    for (const Side side : sides_of(game.table())) {
        // With nothing marked, the fog may never have been worked out.
        if (Watch watch = watch_of(game, side); !watch.unseen.empty()) {
            watches_[side] = std::move(watch);
        }
    }
}

void FogBefore::update(Game& game) const {
    if (watches_.empty() || map_ != game.table().map || smoke_ != game.table().smoke ||
        sides_ != game.table().sides || options_ != game.options() ||
        lying_ != game.sight_conditions().lying) {
        update_fog(game);
    } else {
        lay_fog(game, watches_);
    }
}

void update_fog(Game& game) {
    lay_fog(game, {});
}

Region fog_of(const View& view) {
    if (view.fog_in_force() != Fog::by_sight || view.viewer() == Viewer::umpire) {
        return {};
    }
    // The public view holds only the pieces that all sides know, so its fog gives no other away.
    Region seen = region_of(table_of(view));
    const bool is_an_onlooker =
        view.viewer() == Viewer::everyone || onlookers_of(view.table()).includes(view.viewer());
    for (const Side side : sides_of(view.table())) {
        if (view.viewer() == viewer_of(side) || is_an_onlooker) {
            seen = seen & ground_seen_by(view, side);
        }
    }
    return region_of(table_of(view)) - seen;
}

Region ground_seen_by(const View& view, const Piece& piece) {
    return visible_from(view.sight_conditions(), piece.at, table_of(view));
}

} // namespace sandtable
