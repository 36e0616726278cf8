#include "rules/brigade/seats.hpp"

#include "rules/brigade/clock.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/messaging.hpp"
#include "rules/brigade/orders.hpp"
#include "rules/brigade/verdict.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::brigade {
namespace {

std::optional<Side> side_of_players(const View& whole, const PieceId& id) {
    const Hq* hq = find_piece(whole.as<State>().hqs, id);
    return hq && hq->played && hq->side != Side::neutral ? std::optional(hq->side) : std::nullopt;
}

/// The battle goes forward by the umpire's clock. Players write when they choose to, so nothing waits for
/// them.
std::vector<Action> actions_for(const View& view, const Sender& sender) {
    if (!sender.seat.is_host() || view.as<State>().result) {
        return {};
    }
    return {view.as<State>().begun ? Action{"Run the clock", command_of(Advance()), {"minutes"}}
                                   : Action{"Begin the battle", command_of(Begin())}};
}

Result<> is_from_own_hq(const Petition& petition) {
    if (decode<Means>(petition.command["means"]) == Means::hand) {
        return refuse("only the umpire hands a message over on the spot");
    }
    return petition.owns("from").and_then([&] {
        const PieceId from{*petition.command["from"].text()};
        return side_of_players(petition.view, from) && petition.sender.hq.value_or(from) == from
                   ? Result<>()
                   : refuse("a player writes only from his own HQ");
    });
}

Result<> is_sides_umpire(const Petition& petition) {
    return petition.sender.hq ? refuse("only your side's umpire can release a slip") : petition.owns("hq");
}

/// Once the battle has begun, orders go by message.
Result<> is_planning_for(const Petition& petition, std::string_view field) {
    return petition.view.as<State>().begun ? refuse("the battle has begun, so that must be sent as a message")
                                           : petition.owns(field);
}

/// Where the clock stopped for anything else would tell him that it had happened.
Result<> stops_for_own_news(const Petition& petition) {
    const Until until = decode<Until>(petition.command["until"]).value_or(Until::time);
    return until == Until::time || until == next_stop(petition.sender.viewer)
               ? Result<>()
               : refuse("a player's clock stops only for his own messages");
}

bool is_solo(const View& view) {
    return view.as<State>().options.solo;
}

Value play_solo(const View& whole, bool plays) {
    return plays == is_solo(whole) ? Value() : options_command(Value().set("solo", plays));
}

} // namespace

Seating seating() {
    return {.grants =
                {{Send::name, {"from", "to", "means", "text", "order"}, is_from_own_hq, Grant::Sight::blind},
                 {Release::name, {"hq", "slip", "text"}, is_sides_umpire, Grant::Sight::blind},
                 {GiveOrder::name,
                  {"id", "kind", "march", "task"},
                  [](const Petition& petition) { return is_planning_for(petition, "id"); }},
                 {PlanShoot::name,
                  {"number", "name", "by", "with", "timing", "role", "at", "facing", "from", "lasts", "lift",
                   "every"},
                  [](const Petition& petition) { return is_planning_for(petition, "by"); }}},
            .unhosted = {{Begin::name, {}, nullptr, Grant::Sight::blind},
                         {EndBattle::name, {}, nullptr, Grant::Sight::blind},
                         {Advance::name, {"minutes", "until"}, stops_for_own_news, Grant::Sight::blind}},
            .actions = actions_for,
            .seated_piece = side_of_players,
            .computer = {.engage = play_solo, .is_engaged = is_solo}};
}

} // namespace sandtable::brigade
