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

} // namespace

void update_fog(Game& game) {
    const bool foggy = game.table_options().fog;
    const std::vector<const Piece*> observers = foggy ? game.observers() : std::vector<const Piece*>();
    const Outlook outlook = game.outlook();
    game.for_each_piece([&](Piece& piece) {
        const auto sees_it = [&](const Piece* observer) {
            return are_enemies(observer->side, piece.side) &&
                   sight_between(outlook, observer->at, footprint_of(piece.at)).sight != Sight::blocked;
        };
        const bool unseen = foggy && piece.side != Side::neutral && std::ranges::none_of(observers, sees_it);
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
