#include "rules/table/seating.hpp"

#include "engine/data/text.hpp"
#include "rules/table/by_side.hpp"
#include "rules/table/dice_tray.hpp"
#include "rules/table/editing.hpp"

namespace sandtable {
namespace {

/// What is allowed is judged before any part is done, so nothing can follow one that may pass the move on.
Result<Grant::Sight> permission_for_parts(const Seating& seating, const Petition& petition) {
    Result<Grant::Sight> sight = Grant::Sight::seen;
    const Value::List* parts = petition.command["commands"].list();
    for (const Value& part : parts ? std::span(*parts) : std::span<const Value>()) {
        if (sight == Grant::Sight::blind) {
            return refuse("that must be the last of the commands");
        }
        sight = sight ? permission_for(seating, {petition.view, petition.sender, part}) : sight;
    }
    return sight;
}

} // namespace

Result<> Petition::owns(std::string_view field) const {
    const std::string* id = command[field].text();
    if (!id) {
        return refuse("'{}' must be the id of one of your pieces", field);
    }
    return view.require({*id}).and_then([&](const Piece* piece) {
        return piece->side == sender.side ? Result<>() : refuse("{} is not yours", piece->label());
    });
}

Result<> Petition::is_own_side() const {
    return decode<Side>(command["side"]) == sender.side
               ? Result<>()
               : refuse("'side' must be your own, {}", name_of(sender.side));
}

Result<> Petition::is_turn_of(Side side) const {
    return are_enemies(side, sender.side) ? refuse("it is {}'s move", title_of(side)) : Result<>();
}

std::vector<Grant> table_grants() {
    return {{Move::name, {"id", "to", "facing"}, is_for_own_piece},
            {Turn::name, {"id", "facing"}, is_for_own_piece},
            {Remove::name, {"id"}, is_for_own_piece},
            {RollPool::name, {"pool"}}};
}

Result<Sender> sender_at(const Seating& seating, const Game& game, const Seat& seat) {
    if (same_name(seat.name, Seat().name)) {
        return Sender();
    }
    if (same_name(seat.name, name_of(Viewer::everyone))) {
        return Sender{Seat::of(Viewer::everyone), Viewer::everyone};
    }
    for (const Side side : both_sides) {
        if (same_name(seat.name, name_of(side))) {
            return Sender{Seat::of(viewer_of(side)), viewer_of(side), side};
        }
    }
    if (const auto side = seating.seated_piece ? seating.seated_piece(View(game, Viewer::umpire), {seat.name})
                                               : std::nullopt) {
        return Sender{seat, viewer_of(*side), *side, PieceId{seat.name}};
    }
    return refuse("there is no seat {}: the seats are host, red, blue{} public", in_quotes(seat.name),
                  seating.seated_piece ? ", each HQ that has players, and" : " and");
}

Result<Grant::Sight> permission_for(const Seating& seating, const Petition& petition) {
    if (petition.sender.side == Side::neutral) {
        return refuse("the public can only watch");
    }
    const std::string* named = petition.command["do"].text();
    const std::string_view verb = named ? std::string_view(*named) : "";
    if (same_name(verb, Together::name)) {
        return permission_for_parts(seating, petition);
    }
    const auto grant =
        std::ranges::find_if(seating.grants, [&](const Grant& each) { return same_name(each.verb, verb); });
    if (grant == seating.grants.end()) {
        return refuse("only the host can use {}", in_quotes(verb));
    }
    for (const auto& [key, value] : *petition.command.object()) {
        if (key != "do" && !is_blank(value) && std::ranges::count(grant->fields, key) == 0) {
            return refuse("a player cannot give {} with {}", in_quotes(key), in_quotes(verb));
        }
    }
    return (grant->allows ? grant->allows(petition) : Result<>()).map([&] { return grant->sight; });
}

} // namespace sandtable
