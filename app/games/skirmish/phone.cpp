#include "app/games/skirmish/phone.hpp"

#include "app/games/skirmish/screen.hpp"
#include "app/scene/mark_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/web/pages.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/deployment.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/fire.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/marching.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/posture.hpp"
#include "rules/skirmish/turn.hpp"

namespace sandtable::skirmish {
namespace {

using web::Panel;
using Weight = web::ButtonStyle::Weight;

void phone_home(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const bool is_my_phase = state.battle.is_on() && state.battle.acting == panel.side();
    if (!state.battle.is_on()) {
        if (state.battle.stage == Stage::deployment && awaits(state, panel.side())) {
            panel.note("Drag your men where you want them, inside your shaded zone.");
        }
        offer_awaited(panel);
        return;
    }
    if (is_my_phase) {
        panel.title(counted(af_left(state, panel.side()), "action") + " left");
        panel.note("Drag a man to move him. To fire, tap him and then an enemy.");
    }
    for (const Man& man : state.men) {
        if (man.side == panel.side() && !man.is_dead()) {
            panel.link(man.label(), web::draft_of(man), {Weight::small});
        }
    }
    for (const Action& action : panel.awaited()) {
        const Value& verb = action.command["do"];
        if (verb == Value(March::name) || verb == Value(EndPhase::name)) {
            panel.offer(action,
                        {af_left(state, panel.side()) == 0 || verb == Value(March::name) ? Weight::main
                                                                                         : Weight::plain});
        } else if (verb == Value(Retreat::name)) {
            panel.offer(action, {Weight::grave});
        }
    }
}

void aim_man(Panel& panel, const Man& man, const Piece& target) {
    const int loaded = std::max(1, man.rounds_to_fire());
    const int rounds = panel.count("rounds", "Rounds", man.weapon == Weapon::smg ? 15 : 1, 1, loaded, 1);
    const Fire order{man.id, target.id, rounds};
    panel.overlay.marks.emplace_back(Stroke{{man.at, target.at}, marking(colours::white), true});
    panel.conclude("Fire at " + target.label(), command_of(order));
    if (const Result<Shot> shot = check(panel.view().as<State>(), order); shot && !panel.view().is_by_eye()) {
        panel.figure("To hit", fmt::format("{}%", shot->sum.chance));
        panel.note(to_text(shot->sum));
    }
}

void phone_piece(Panel& panel, const Piece& piece, const Piece* target) {
    const Man* man = man_in(panel.view(), piece.id);
    panel.title(piece.label());
    if (man && target) {
        aim_man(panel, *man, *target);
    } else if (man) {
        const std::string condition = condition_of(*man);
        const std::string kit = fmt::format(" {} loaded, {} spare, {}.", man->rounds_to_fire(), man->spare,
                                            counted(man->grenades, "grenade"));
        panel.text(fmt::format("{} CE, with {} {}{}.{}", man->ce, man->weapon == Weapon::smg ? "an" : "a",
                               name_of(man->weapon), condition.empty() ? "" : "; " + condition,
                               man->side == panel.side() ? kit : ""));
        for (const auto& [label, command] :
             {std::pair("Stand", command_of(ChangePose{man->id, Pose::standing})),
              {"Kneel", command_of(ChangePose{man->id, Pose::kneeling})},
              {"Go prone", command_of(ChangePose{man->id, Pose::prone})},
              {"Roll over", command_of(RollOver{man->id})},
              {"Load", command_of(Load{man->id})},
              {"Take out a grenade", command_of(TakeOut{man->id})},
              {"Pull the pin", command_of(PullPin{man->id})}}) {
            panel.offer(label, command, {.weight = Weight::small, .stays = true});
        }
        if (man->side == panel.side() && throwing_man(panel.view().as<State>(), man->id)) {
            panel.link("Throw", web::draft_of("throw").set("piece", man->id.text), {Weight::small});
        }
    }
    panel.link("Back", {}, {Weight::small});
}

void phone_move(Panel& panel, const Piece& piece) {
    const auto& state = panel.view().as<State>();
    if (!state.battle.is_on()) {
        show_move(panel, piece, {{&piece}, {}, [](const std::vector<Move>& moves) {
                                     return command_of(Move{moves.front().id, moves.front().to});
                                 }});
        return;
    }
    const Point to = dragged_to(panel, piece);
    const Result<const Man*> man = mobile_man(state, piece.id);
    const std::vector<Route> way = man ? way_to(state, **man, to) : std::vector<Route>();
    for (const Route& leg : way) {
        panel.overlay.marks.emplace_back(
            Stroke{leg.points, &leg == way.data() ? marking(colours::white) : dashes(colours::white)});
    }
    if (way.empty()) {
        panel.problem(man ? "he cannot get there" : man.error().reason);
    } else {
        const Move move{piece.id, way.front().points.back()};
        const std::string length =
            panel.view().is_by_eye() ? "" : " " + panel.units().text(way.front().length);
        add_ghost(panel, piece, move);
        if (!panel.view().is_by_eye()) {
            panel.overlay.labels.push_back(
                length_label(move.to, way.front().length, std::nullopt, panel.units()));
        }
        panel.conclude("Move" + length, command_of(move));
    }
    if (way.size() > 1) {
        panel.offer(
            "Send him all the way, a move at a time",
            as_one_step({command_of(SendTo{panel.side(), {piece.id}, to}), command_of(March{panel.side()})}));
    }
    panel.link("Cancel", web::draft_of(piece), {Weight::small});
}

void phone_throw(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const Piece* man = panel.picked_piece("piece");
    const std::optional<Point> at = man ? panel.place("at", inches(1)) : std::nullopt;
    if (at) {
        Throw order{man->id, *at};
        if (panel.view().is_by_eye()) {
            order.guess =
                Length(panel.count("guess", "Your guess, in inches", 12, 1, rounded_up(longest_throw)));
        } else {
            add_acetate(panel.overlay.marks, disc(*at, blast_radius), colours::grave);
        }
        panel.overlay.marks.emplace_back(Stroke{{man->at, *at}, dashes(colours::white), true});
        const bool is_sound = panel.conclude("Throw", command_of(order));
        const Result<Lob> lob = is_sound && !panel.view().is_by_eye() ? check(state, order) : refuse("");
        for (const auto& [id, loss] : lob ? lob_odds(state, *lob) : std::map<PieceId, Odds<int>>()) {
            const Piece& victim = *panel.view().find(id);
            panel.figure(victim.label() + (victim.side == panel.side() ? ", your own man" : ""),
                         percent(1 - chance_between(loss, 0, 0)) + " to be hurt");
        }
    } else {
        panel.text("Tap where he aims.");
    }
    panel.link("Back", man ? web::draft_of(*man) : Value(), {Weight::small});
}

constexpr std::array other_phone_pages{web::NamedPage{"throw", phone_throw}};

} // namespace

web::PhonePages phone_pages() {
    return {phone_home, phone_piece, phone_move, other_phone_pages};
}

} // namespace sandtable::skirmish
