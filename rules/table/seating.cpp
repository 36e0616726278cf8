#include "rules/table/seating.hpp"

#include "engine/data/text.hpp"
#include "rules/table/by_side.hpp"
#include "rules/table/dice_tray.hpp"
#include "rules/table/editing.hpp"
#include "rules/table/marking.hpp"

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
        sight = sight ? permission_for(seating, {petition.view, petition.sender, part, petition.is_hosted})
                      : sight;
    }
    return sight;
}

/// To unpin them all would take away the other side's secret ones.
Result<> is_for_one_mark(const Petition& petition) {
    return petition.command["mark"].is_null() ? refuse("a player unpins one mark at a time") : Result<>();
}

const Grant* grant_for(std::span<const Grant> grants, std::string_view verb) {
    const auto found =
        std::ranges::find_if(grants, [&](const Grant& each) { return same_name(each.verb, verb); });
    return found == grants.end() ? nullptr : &*found;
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
    return decode<Side>(command["side"], any_side) == sender.side
               ? Result<>()
               : refuse("you can do that only for your own side, {}", title_of(sender.side));
}

Result<> Petition::is_turn_of(Side side) const {
    return are_enemies(side, sender.side) ? refuse("it is {}'s move", title_of(side)) : Result<>();
}

bool Seating::is_yield(const Value& command) const {
    const Value::List* parts = command["commands"].list();
    return parts ? std::ranges::any_of(*parts, [&](const Value& part) { return is_yield(part); })
                 : std::ranges::any_of(yields,
                                       [&](std::string_view verb) { return command["do"] == Value(verb); });
}

Result<> moves_own_pieces(const Petition& petition) {
    Result<> owned;
    const Value::List* moves = petition.command["moves"].list();
    for (const Value& move : moves ? std::span(*moves) : std::span<const Value>()) {
        owned = owned.and_then([&] { return Petition{petition.view, petition.sender, move}.owns("id"); });
    }
    return owned;
}

Seating with_table_grants(Seating seating) {
    seating.grants.insert(seating.grants.end(), {{Move::name, {"id", "to", "facing"}, is_for_own_piece},
                                                 {Turn::name, {"id", "facing"}, is_for_own_piece},
                                                 {Remove::name, {"id"}, is_for_own_piece},
                                                 {RollPool::name, {"pool"}}});
    seating.unhosted.insert(seating.unhosted.end(),
                            {{Ruler::name, {"through", "figures"}},
                             {Ring::name, {"id", "range", "arc"}},
                             {Template::name, {"shape", "at", "facing", "add", "drop"}},
                             {Scatter::name, {"shape", "at", "facing", "roll", "can_hit"}},
                             {Unpin::name, {"mark"}, is_for_one_mark}});
    return seating;
}

Side side_of(Viewer viewer) {
    const auto side = std::ranges::find(six_sides, viewer, [](Side each) { return viewer_of(each); });
    return side == six_sides.end() ? Side::neutral : *side;
}

Result<Sender> sender_at(const Seating& seating, const Game& game, const Seat& seat) {
    if (same_name(seat.name, Seat().name)) {
        return Sender();
    }
    if (same_name(seat.name, name_of(Viewer::everyone))) {
        return Sender{Seat::of(Viewer::everyone), Viewer::everyone};
    }
    std::vector<std::string_view> sides(game.side_names().begin(), game.side_names().end());
    std::erase(sides, name_of(Side::neutral));
    for (const Side side : std::span(six_sides).first(sides.size())) {
        if (same_name(seat.name, name_of(side))) {
            return Sender{Seat::of(viewer_of(side)), viewer_of(side), side};
        }
    }
    if (const auto side = seating.seated_piece ? seating.seated_piece(View(game, Viewer::umpire), {seat.name})
                                               : std::nullopt) {
        return Sender{seat, viewer_of(*side), *side, PieceId{seat.name}};
    }
    return refuse("there is no seat {}: the seats are host, {}{} public", in_quotes(seat.name), joined(sides),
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
    const Grant* grant = petition.is_hosted ? nullptr : grant_for(seating.unhosted, verb);
    grant = grant ? grant : grant_for(seating.grants, verb);
    if (!grant) {
        return refuse("only the host can do that: it is no player's move");
    }
    for (const auto& [key, value] : *petition.command.object()) {
        if (key != "do" && !is_blank(value) && std::ranges::count(grant->fields, key) == 0) {
            return key == "anyway" ? refuse("only the host can waive a rule")
                                   : refuse("only the host can rule on {}", in_quotes(key));
        }
    }
    return (grant->allows ? grant->allows(petition) : Result<>()).map([&] { return grant->sight; });
}

} // namespace sandtable
