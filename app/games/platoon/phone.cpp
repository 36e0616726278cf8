#include "app/games/platoon/phone.hpp"

#include "app/games/platoon/rung_table.hpp"
#include "app/scene/piece_art.hpp"
#include "app/web/listener.hpp"
#include "app/web/pages.hpp"
#include "engine/data/json.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/firing.hpp"
#include "rules/platoon/marking.hpp"
#include "rules/platoon/organising.hpp"
#include "rules/platoon/patrol.hpp"
#include "rules/platoon/phases.hpp"
#include "rules/platoon/supports.hpp"
#include "rules/platoon/withdrawal.hpp"

namespace sandtable::platoon {
namespace {

using web::Panel;
using Weight = web::ButtonStyle::Weight;

const web::ButtonStyle small_and_staying{.weight = Weight::small, .stays = true};

void offer_campaign_steps(Panel& panel, const Campaign& campaign) {
    for (Action action : panel.awaited()) {
        if (const Result<Choice> choice = decode<Choice>(action.command["choice"])) {
            const Value laid = command_of(
                with_its_table(campaign, {*choice}, Seed(campaign.turns.size())).value_or(Choose{*choice}));
            // A table with a picture is too large for a phone to send, and is left for the host to lay.
            action.command =
                to_json(laid).size() < web::Limits().message_bytes - 1000 ? laid : action.command;
        }
        panel.offer(action, {panel.awaited().size() == 1 ? Weight::main : Weight::plain});
    }
}

void phone_home(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const Side side = panel.side();
    if (!check_game_is_on(state)) {
        offer_campaign_steps(panel, *state.campaign);
        return;
    }
    const Entry entry = entry_of(state, side);
    if (!state.patrol_markers.empty()) {
        panel.note(is_patrol_over(state) ? "Tap one of your markers, to put a jump-off point behind it."
                                         : "Drag one of your patrol markers.");
        panel.offer("Take the markers off", command_of(EndPatrol()), {Weight::grave});
    } else if (!state.figures.empty()) {
        panel.offer("Next phase", command_of(NextPhase()), {Weight::main});
    }
    if (state.campaign) {
        panel.link("Choose supports, in secret", web::draft_of("supports"));
    }
    if (!state.tallies[side].morale) {
        panel.offer("Roll Force Morale", command_of(RollMorale()));
    }
    if (chain_of(state, side).empty() && state.jump_off_points.empty()) {
        panel.offer(
            "Bring on patrol markers",
            command_of(StartPatrol{side, entry_point(*state.table.map, entry), entry.markers, entry.edge}));
    }
    if (!state.platoons[side].men.empty()) {
        panel.link("Deploy", web::draft_of("deploy"));
    }
    panel.link("What if I pull out?", web::draft_of("withdraw"));
    if (const std::optional<int> morale = state.tallies[side].morale) {
        panel.offer("Morale −1", command_of(SetTally{side, *morale - 1}), {Weight::small});
        panel.offer("Morale +1", command_of(SetTally{side, *morale + 1}), {Weight::small});
    }
    for (const Action& action : panel.awaited()) {
        if (action.command["do"] != Value(Withdraw::name)) {
            panel.offer(action, {Weight::grave});
        }
    }
}

void phone_supports(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const Side side = panel.side();
    if (!state.campaign || !state.campaign->now().engagement) {
        panel.link("Back", {});
        return;
    }
    const Tally& tally = state.tallies[side];
    const bool sets_base = panel.may(command_of(ChooseSupport{side, 1}));
    const int base =
        sets_base ? panel.count("base", "The scenario gives", tally.base_support, 0, 99) : tally.base_support;
    const auto buying = [&](std::vector<Purchase> items) {
        return command_of(ChooseSupport{side, base, std::move(items)});
    };
    const auto with = [&](Purchase item) {
        std::vector<Purchase> items = tally.supports;
        items.push_back(std::move(item));
        return buying(std::move(items));
    };
    panel.title(fmt::format("Spent {} of {}", cost_of(tally.supports), support_budget(state, side, base)));
    for (std::size_t index = 0; index < tally.supports.size(); ++index) {
        std::vector<Purchase> rest = tally.supports;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
        panel.offer(tally.supports[index].name, buying(rest), {Weight::chosen, "put back", true});
    }
    const std::vector<Support> listed =
        supports_on(*state.campaign, side, state.campaign->now().engagement->rung);
    for (const Support& support : listed) {
        panel.offer(support.name, with({support.name, support.list}),
                    {Weight::small, std::to_string(support.list), true});
    }
    if (listed.empty()) {
        const std::string name = panel.words("name", "A support, from the core rulebook");
        if (const int cost = panel.count("cost", "Its cost", 1, 0, 99); !trimmed(name).empty()) {
            panel.conclude("Buy it", with({std::string(trimmed(name)), cost}), true);
        }
    }
    panel.link("Done", {});
}

void phone_deploy(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const Platoon& platoon = state.platoons[panel.side()];
    std::vector<std::string> groups = sections_of(platoon);
    std::ranges::transform(platoon.teams, std::back_inserter(groups), &Team::name);
    const std::size_t first_support = groups.size();
    std::ranges::move(supports_to_deploy(state, panel.side()), std::back_inserter(groups));
    const std::size_t chosen = panel.choice("group", "Who", groups);
    const std::optional<Point> at = groups.empty() ? std::nullopt : panel.place("at", inches(1.5));
    if (at) {
        const Angle facing = inward_from(entry_of(state, panel.side()).edge) + turning(panel);
        const Value command = chosen < first_support
                                  ? command_of(Deploy{panel.side(), groups[chosen], *at, facing})
                                  : command_of(DeploySupport{panel.side(), groups[chosen], *at, facing});
        panel.view().supposing(command).map([&](const View& after) {
            for (const Piece* piece : after.pieces()) {
                if (const Piece* before = panel.view().find(piece->id); !before || before->at != piece->at) {
                    add_ghost(panel, *piece, {piece->id, piece->at});
                }
            }
        });
        panel.conclude("Deploy there", command);
    } else {
        panel.text("Tap where they come on.");
    }
    panel.link("Back", {}, {Weight::small});
}

void phone_withdrawal(Panel& panel) {
    const Withdraw order{panel.side(),
                         panel.choice("how", "", std::vector<std::string>{"Withdraw", "Rout"}) == 1};
    const Result<Withdrawal> withdrawal = check(panel.view().as<State>(), order);
    if (!withdrawal) {
        panel.problem(withdrawal.error().reason);
    } else {
        Forecast forecast = forecast_of(*withdrawal);
        for (const Withdrawal::Leaver& leaver : withdrawal->leavers) {
            add_halo(panel.overlay.marks, *panel.view().find(leaver.id),
                     marking(row_for(std::array{colours::good, colours::wary, colours::grave, colours::bad},
                                     leaver.row)));
        }
        for (const Fate fate : {Fate::safe, Fate::dispersed, Fate::captured}) {
            panel.figure(capitalised(std::string(name_of(fate))),
                         fmt::format("{:.1f} men, on average", forecast.expected[fate]));
        }
        panel.figure("Everyone gets away", percent(forecast.chance_of_no_loss));
        panel.note("Nobody else knows that you have asked. Green men are safe, and red ones most at risk.");
        panel.offer("Pull out now", command_of(order), {Weight::grave});
    }
    panel.link("Back", {}, {Weight::small});
}

void phone_jump_off(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const PatrolMarker* marker =
        find_piece(state.patrol_markers, PieceId{panel.picked<std::string>("marker").value_or("")});
    if (marker) {
        panel.overlay.zones.emplace_back(
            Wash{wedge_behind(state, *marker), colours::white.faded(0.25), marking(colours::white)});
    }
    if (const std::optional<Point> at = marker ? panel.place("at", inches(1)) : std::nullopt) {
        add_ghost(panel, *marker, {marker->id, *at});
        panel.conclude("Put the jump-off point there", command_of(PlaceJumpOff{marker->id, *at}));
    } else {
        panel.text("Tap a place in the shaded wedge.");
    }
    panel.link("Back", {}, {Weight::small});
}

const Team* team_of(const State& state, const Piece& piece) {
    const Figure* figure = find_piece(state.figures, piece.id);
    const Man* man = figure && figure->man ? find_man(state.platoons[piece.side], *figure->man) : nullptr;
    return man ? find_team(state.platoons[piece.side], man->team) : nullptr;
}

void phone_piece(Panel& panel, const Piece& piece, const Piece* target) {
    const auto& state = panel.view().as<State>();
    if (find_piece(state.patrol_markers, piece.id) && piece.side == panel.side() && is_patrol_over(state)) {
        panel.start_again(web::draft_of("jump-off").set("marker", piece.id.text));
        phone_jump_off(panel);
        return;
    }
    const Team* team = team_of(state, piece);
    panel.title(team ? fmt::format("{}: {} shock, {}", team->name, team->shock, name_of(team->nerve))
                     : piece.label());
    if (target && !show_attack(panel, piece, target)) {
        panel.link("Look at " + target->label(), web::draft_of(*target));
    }
    if (team && !target) {
        panel.offer("Shock +1", command_of(Shock{piece.side, team->name, team->shock + 1}),
                    small_and_staying);
        panel.offer("Shock −1", command_of(Shock{piece.side, team->name, team->shock - 1}),
                    small_and_staying);
        for (const Nerve nerve : {Nerve::steady, Nerve::pinned, Nerve::broken}) {
            panel.offer(capitalised(std::string(name_of(nerve))),
                        command_of(Shock{piece.side, team->name, std::nullopt, nerve}),
                        {.weight = nerve == team->nerve ? Weight::chosen : Weight::small, .stays = true});
        }
    }
    if (!target) {
        panel.offer("He is killed", command_of(Kill{.id = piece.id}), {Weight::grave});
    }
    panel.link("Back", {}, {Weight::small});
}

void phone_move(Panel& panel, const Piece& piece) {
    const auto& state = panel.view().as<State>();
    if (const PatrolMarker* marker = find_piece(state.patrol_markers, piece.id)) {
        const Point to = farthest_towards(state, *marker, dragged_to(panel, piece));
        add_ghost(panel, piece, {piece.id, to});
        panel.conclude("Move " + panel.units().text(distance(piece.at, to)),
                       command_of(Advance{piece.id, to}));
        panel.link("Cancel", {}, {Weight::small});
        return;
    }
    std::vector<const Piece*> group{&piece};
    for (const Figure& figure : state.figures) {
        if (figure.id != piece.id && team_of(state, piece) &&
            team_of(state, figure) == team_of(state, piece)) {
            group.push_back(&figure);
        }
    }
    const bool is_a_figure = find_piece(state.figures, piece.id) != nullptr;
    show_move(panel, piece, {group, {}, [is_a_figure](const std::vector<Move>& moves) {
                                 return is_a_figure ? command_of(MoveMen{moves}) : as_one_step(moves);
                             }});
}

constexpr std::array other_phone_pages{
    web::NamedPage{"supports", phone_supports}, web::NamedPage{"deploy", phone_deploy},
    web::NamedPage{"withdraw", phone_withdrawal}, web::NamedPage{"jump-off", phone_jump_off}};

} // namespace

web::PhonePages phone_pages() {
    return {phone_home, phone_piece, phone_move, other_phone_pages};
}

} // namespace sandtable::platoon
