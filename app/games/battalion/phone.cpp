#include "app/games/battalion/phone.hpp"

#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "app/web/pages.hpp"
#include "rules/battalion/artillery.hpp"
#include "rules/battalion/assault.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/discipline.hpp"
#include "rules/battalion/due.hpp"
#include "rules/battalion/hits.hpp"
#include "rules/battalion/movement.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/battalion/turn.hpp"
#include "rules/battalion/victory.hpp"

namespace sandtable::battalion {
namespace {

using web::Panel;
using Weight = web::ButtonStyle::Weight;

std::vector<const Piece*> as_pieces(const std::vector<const Element*>& elements) {
    return {elements.begin(), elements.end()};
}

/// Company by company, each where it is tapped. False if none is waiting.
bool place_company(Panel& panel, const Battalion& battalion) {
    const auto& state = panel.view().as<State>();
    const auto waiting =
        std::ranges::find_if(battalion.companies, [](const Company& each) { return each.waiting > 0; });
    const Element* hq = hq_of(state, battalion.id);
    if (waiting == battalion.companies.end() || !hq) {
        return false;
    }
    const CompanyId company{battalion.id, static_cast<int>(waiting - battalion.companies.begin()) + 1};
    Point usual = usual_place(state, battalion, company.company, hq->at, hq->facing);
    for (const Action& action : panel.awaited()) {
        usual = action.command["company"] == Value(company.company)
                    ? decode<Point>(action.command["at"]).value_or(usual)
                    : usual;
    }
    const Point at = panel.place("at").value_or(usual);
    const Angle facing = hq->facing + Angle(panel.picked<int>("turn", {.min = -360, .max = 360}).value_or(0));
    panel.add_grip("at", at, inches(2));
    panel.overlay.zones.emplace_back(
        Wash{deployment_ground(state, *hq), colours::white.faded(0.2), marking(colours::white)});
    for (const Element& element : form_company(state, battalion, company.company, at, facing)) {
        add_ghost(panel, element, {element.id, element.at});
    }
    panel.title(called(state, company));
    panel.conclude("Deploy it there", command_of(Deploy{company, at, facing}));
    turning(panel);
    panel.note("Tap or drag to put it elsewhere in the shaded ground.");
    return true;
}

void phone_deploy(Panel& panel) {
    const auto& state = panel.view().as<State>();
    const Battalion* battalion = find_battalion(state, {panel.picked<std::string>("battalion").value_or("")});
    if (!battalion || battalion->side != panel.side() || !place_company(panel, *battalion)) {
        panel.link("Back", {});
    }
}

void phone_free_move(Panel& panel) {
    const auto action = std::ranges::find(panel.awaited(), Value(Relocate::name),
                                          [](const Action& each) { return each.command["do"]; });
    const Element* hq = action == panel.awaited().end()
                            ? nullptr
                            : hq_of(panel.view().as<State>(), {*action->command["battalion"].text()});
    const std::optional<Point> at = hq ? panel.place("at", reach_of(*hq)) : std::nullopt;
    if (at) {
        add_ghost(panel, *hq, {hq->id, *at});
        panel.conclude("Move the HQ there", command_of(Relocate{hq->id, at}));
    } else if (hq) {
        panel.text("Tap where the HQ goes.");
    }
    panel.link("Back", {}, {Weight::small});
}

void list_companies(Panel& panel, const Battalion& battalion) {
    const auto& state = panel.view().as<State>();
    panel.title(fmt::format("{}: {}", battalion.name, counted(state.turn.points, "command point")));
    panel.note("Drag a company to move it. To fire, tap it and then an enemy.");
    for (int company = 0; company <= std::ssize(battalion.companies); ++company) {
        if (const auto elements = elements_of(state, CompanyId{battalion.id, company}); !elements.empty()) {
            outline(panel, as_pieces(elements), colours::brass);
            panel.link(company == 0 ? "HQ" : company_name(company), web::draft_of(*elements.front()),
                       {Weight::small});
        }
    }
}

void offer_next_steps(Panel& panel, bool has_points_left) {
    std::vector<std::string_view> elsewhere{Activate::name, Rally::name,   Advance::name,
                                            Fire::name,     Assault::name, Mission::name};
    if (!panel.view().as<State>().ambushed) {
        elsewhere.push_back(Patrol::name);
    }
    // One that would throw his command points away is not the button to reach for.
    for (const Action& action : has_points_left ? panel.awaited() : std::span<const Action>()) {
        for (const std::string_view verb : {TurnCard::name, EndTurn::name}) {
            if (action.command["do"] == Value(verb)) {
                panel.offer(action, {.aside = "when you are done"});
                elsewhere.push_back(verb);
            }
        }
    }
    offer_awaited(panel, elsewhere);
}

/// False if none is due.
bool take_test(Panel& panel) {
    const auto test = std::ranges::find(panel.awaited(), Value(TestDiscipline::name),
                                        [](const Action& each) { return each.command["do"]; });
    if (test == panel.awaited().end()) {
        return false;
    }
    panel.title(test->label);
    panel.conclude("Roll the test", test->command);
    if (const Result<double> chance = panel.view().odds(test->command).and_then([](const Value& odds) {
            return decode<double>(odds["chance"]);
        })) {
        panel.figure("It passes", percent(*chance));
    }
    return true;
}

void phone_home(Panel& panel) {
    if (take_test(panel)) {
        return;
    }
    const auto& state = panel.view().as<State>();
    const auto is_awaited = [&](std::string_view verb) {
        return std::ranges::count(panel.awaited(), Value(verb),
                                  [](const Action& each) { return each.command["do"]; }) > 0;
    };
    const Due due = is_awaited(Deploy::name) ? due_in(state) : Due();
    if (const Battalion* battalion =
            due.kind == Due::Kind::deployment ? find_battalion(state, due.unit.battalion) : nullptr) {
        panel.start_again(web::draft_of("deploy").set("battalion", battalion->id.text));
        if (place_company(panel, *battalion)) {
            return;
        }
        panel.start_again(Value::Object());
    }
    const Battalion* acting = state.turn.acting ? find_battalion(state, *state.turn.acting) : nullptr;
    if (acting && acting->side == panel.side() && !state.result) {
        list_companies(panel, *acting);
    }
    if (is_awaited(Relocate::name)) {
        panel.link("Move the HQ, for free", web::draft_of("free move"));
    }
    offer_next_steps(panel, acting && acting->side == panel.side() && state.turn.points > 0);
    if (!state.result) {
        panel.link("Artillery", web::draft_of("artillery"), {Weight::small});
        panel.offer("Give up the battle", command_of(EndBattle{panel.side()}), {Weight::grave});
    }
}

void aim_company(Panel& panel, const Element& element, const Piece& target) {
    const auto& state = panel.view().as<State>();
    const Engagement order{element.id, target.id};
    const Result<Volley> volley = check(state, Fire{order});
    const Result<Rush> rush = check(state, Assault{order});
    if (rush && panel.choice("how", "", std::vector<std::string>{"Fire", "Assault"}) == 1) {
        panel.conclude("Assault " + target.label(), command_of(Assault{order}));
        panel.figure("It is carried", percent(rush->attempt.chance()));
    } else if (panel.conclude("Fire at " + target.label(), command_of(Fire{order})) && volley) {
        panel.figure("Hits", fmt::format("{} firing; the target is {}", volley->shots.size(),
                                         spoken(name_of(volley->protection))));
        panel.odds(hit_odds(*volley));
    }
}

void phone_piece(Panel& panel, const Piece& piece, const Piece* target) {
    const auto& state = panel.view().as<State>();
    const Element* element = find_piece(state.elements, piece.id);
    const bool is_own = element && element->side == panel.side() && element->battalion;
    panel.title(is_own && !element->formation ? company_called(state, *element) : piece.label());
    if (is_own && target) {
        aim_company(panel, *element, *target);
        return;
    }
    if (element && element->hits > 0) {
        panel.text(fmt::format("{} has {}{}.", element->label(), counted(element->hits, "hit"),
                               is_pinned(*element, state.options) ? ", and is pinned" : ""));
    }
    if (element && !state.options.direct_fire) {
        panel.offer("Add a hit", command_of(MarkHits{element->id, 1}),
                    {.weight = Weight::small, .stays = true});
        panel.offer("Take one off", command_of(MarkHits{element->id, -1}),
                    {.weight = Weight::small, .stays = true});
    }
    if (is_own) {
        const CompanyId company{*element->battalion, element->company};
        outline(panel, as_pieces(company_of(state, *element)), colours::white);
        panel.note(fmt::format("Drag it to move up to {}, or tap an enemy to fire.",
                               panel.units().text(next_move_of(state, *element))));
        panel.link("Turn it", web::draft_of(piece).set("to", encode(piece.at)), {Weight::small});
        panel.offer("Patrol", command_of(Patrol{company}), {Weight::small});
        panel.offer("Rally", command_of(Rally{element->id}), {Weight::small});
        if (element->formation) {
            panel.link("Deploy", web::draft_of("deploy").set("battalion", company.battalion.text),
                       {Weight::small});
        }
    }
    panel.link("Back", {}, {Weight::small});
}

void phone_move(Panel& panel, const Piece& piece) {
    const auto& state = panel.view().as<State>();
    const Element* element = find_piece(state.elements, piece.id);
    if (!element || !element->battalion) {
        show_move(panel, piece,
                  {{&piece}, {}, [](const std::vector<Move>& moves) { return as_one_step(moves); }});
        return;
    }
    show_move(panel, piece,
              {as_pieces(company_of(state, *element)),
               has_limits(state) ? std::optional(next_move_of(state, *element)) : std::nullopt,
               [](const std::vector<Move>& moves) { return command_of(Advance{moves}); }});
}

/// Its batteries; or with none in the game, each kind of weapon.
Salvo choose_guns(Panel& panel, const State& state) {
    std::vector<Salvo> guns;
    std::vector<std::string> labels;
    for (const Battery& battery : state.batteries) {
        if (battery.side == panel.side()) {
            guns.push_back({battery, battery.name});
            labels.push_back(fmt::format("{} ({} left)", battery.name, battery.ammunition));
        }
    }
    for (const Weapon weapon :
         guns.empty() ? std::vector{Weapon::field, Weapon::heavy} : std::vector<Weapon>()) {
        guns.push_back({Guns{weapon}});
        labels.push_back(capitalised(spoken(name_of(weapon))) + " guns");
    }
    return guns[panel.choice("guns", "", labels)];
}

void phone_artillery(Panel& panel) {
    const auto& state = panel.view().as<State>();
    Mission mission{.side = panel.side(), .salvos = {choose_guns(panel, state)}};
    constexpr std::array kinds{MissionKind::shoot, MissionKind::harassing, MissionKind::barrage};
    mission.kind = kinds.at(panel.choice("kind", "", std::vector<std::string>{"Shoot", "Harass", "Barrage"}));
    const Shape shape = state.options.usual_template;
    Salvo& salvo = mission.salvos.front();
    if (const std::optional<Point> at = panel.place("at", shape.width / 2)) {
        salvo.at = *at;
        salvo.facing = turning(panel);
        add_acetate(panel.overlay.marks, footprint_of(shape, *at, salvo.facing), colours::acetate);
        panel.conclude("Fire", command_of(mission));
        const Result<Shoot> shoot = check(state, mission);
        for (const Shoot::Target& target : shoot ? shoot->targets : std::vector<Shoot::Target>()) {
            const Element& element = state.elements[target.index];
            add_halo(panel.overlay.marks, element, marking(target.friendly ? colours::wary : colours::bad));
            panel.figure(element.label(), target.friendly ? "your own men" : "hits");
            panel.odds(hit_odds(state, *shoot, target));
        }
    } else {
        panel.text("Tap where it falls.");
    }
    for (int number = 1; number <= std::ssize(state.fires); ++number) {
        panel.offer(fmt::format("Lift standing fire {}", number), command_of(LiftFire{number}),
                    {Weight::small});
    }
    panel.link("Back", {}, {Weight::small});
}

constexpr std::array other_phone_pages{web::NamedPage{"artillery", phone_artillery},
                                       web::NamedPage{"deploy", phone_deploy},
                                       web::NamedPage{"free move", phone_free_move}};

} // namespace

web::PhonePages phone_pages() {
    return {phone_home, phone_piece, phone_move, other_phone_pages};
}

} // namespace sandtable::battalion
