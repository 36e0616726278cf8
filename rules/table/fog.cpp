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

} // namespace

void update_fog(Game& game) {
    if (!game.table_options().fog) {
        // Asking for the outlook would index the map again after every change to it.
        game.for_each_piece([](Piece& piece) { piece.unseen.reset(); });
        return;
    }
    std::vector<const Piece*> observers = game.observers();
    std::ranges::sort(observers, {}, easting_of);
    const Outlook outlook = game.outlook();
    game.for_each_piece([&](Piece& piece) {
        const bool unseen = piece.side != Side::neutral && !is_seen(piece, observers, outlook);
        piece.unseen = unseen ? std::optional(true) : std::nullopt;
    });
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
