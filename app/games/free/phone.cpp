#include "app/games/free/phone.hpp"

#include "app/games/free/screen.hpp"
#include "app/web/pages.hpp"
#include "rules/free/bag.hpp"
#include "rules/free/turn.hpp"
#include "rules/free/units.hpp"

namespace sandtable::free_table {
namespace {

using web::Panel;
using Weight = web::ButtonStyle::Weight;

constexpr std::size_t most_units_listed = 60;

void phone_home(Panel& panel) {
    const auto& state = panel.view().as<State>();
    if (state.result) {
        return;
    }
    const bool has_draws = !left_in_bag(state).empty();
    if (state.last_drawn && state.last_drawn->side == panel.side()) {
        panel.note("Drag a unit to move it. To attack, tap it and then an enemy.");
    }
    std::size_t listed = 0;
    for (const Company& company : companies_in(state)) {
        if (company.leader().side == panel.side() && company.unit && listed++ < most_units_listed) {
            panel.link(company.name(), web::draft_of(company.leader()),
                       {.weight = Weight::small,
                        .aside = is_in_reserve(*state.table.map, company)
                                     ? "in reserve"
                                     : counters_text(state, company.unit->counters, true)});
        }
    }
    if (has_draws || state.kit.bag.refill == Bag::Refill::when_empty) {
        panel.offer("Draw from the bag", command_of(Draw()), {Weight::main});
    }
    panel.offer(next_label(state), command_of(Next()), {has_draws ? Weight::grave : Weight::main});
    for (const TrackKind& track : state.kit.tracks) {
        for (const int add : {1, -1}) {
            panel.offer(fmt::format("{} {}", track.name, with_sign(add)),
                        command_of(SetTrack{.track = track.name,
                                            .side = track.each_side ? panel.side() : Side::neutral,
                                            .add = add}),
                        {Weight::small});
        }
    }
}

void offer_counters(Panel& panel, const Piece& piece, const Stats& counters) {
    for (const CounterKind& kind : panel.view().as<State>().kit.counters) {
        const std::string* value = counters.find(kind.name);
        const auto offer = [&](const std::string& label, bool is_lit, Value wanted, int add = 1) {
            panel.offer(label, command_of(SetCounter{piece.id, kind.name, std::move(wanted), add}),
                        {.weight = is_lit ? Weight::chosen : Weight::small, .stays = true});
        };
        for (const std::string& choice : kind.choices) {
            const bool is_lit = value && *value == choice;
            offer(choice, is_lit, is_lit ? "none" : choice);
        }
        if (kind.form == CounterKind::Form::flag) {
            offer(kind.name, value != nullptr, value == nullptr);
        } else if (kind.form == CounterKind::Form::number) {
            offer(kind.name + " +1", false, {});
            offer(kind.name + " −1", false, {}, -1);
        }
    }
}

void read_card(Panel& panel, const Card& card) {
    const rule_file::Ruleset* rules = rules_in(panel.view().as<State>().rules);
    if (const Stats stats = rules ? rules->stats.under(card.stats) : card.stats; !stats.all.empty()) {
        panel.text(to_text(stats));
    }
    for (const std::vector<Profile>& profiles : {card.weapons, card.others}) {
        for (const Profile& profile : profiles) {
            panel.note(fmt::format("{}: {}", profile.name, to_text(profile.stats)));
        }
    }
    if (!card.notes.empty()) {
        panel.note(card.notes);
    }
}

void phone_piece(Panel& panel, const Piece& piece, const Piece* target) {
    const auto& state = panel.view().as<State>();
    const rule_file::Combatant unit = combatant_of(state, piece.id).value();
    const std::string counters = counters_text(state, unit.counters, true);
    panel.title(counters.empty() ? unit.name : fmt::format("{}: {}", unit.name, counters));
    if (target && show_attack(panel, piece, target)) {
        panel.link("Back", web::draft_of(piece), {Weight::small});
        return;
    }
    if (target) {
        panel.link("Look at " + combatant_of(state, target->id).value().name, web::draft_of(*target));
    }
    offer_counters(panel, piece, unit.counters);
    if (piece.side == panel.side()) {
        const Point middle = state.table.map->size / 2.0;
        const bool is_on = is_on_table(*state.table.map, piece);
        show_attack(panel, piece, nullptr);
        panel.link(is_on ? "Turn it" : "Bring it on",
                   web::draft_of(piece).set("to", encode(is_on ? piece.at : middle)), {Weight::small});
        panel.offer(unit.figures.size() > 1 ? "Remove this figure" : "Remove it",
                    command_of(Remove{piece.id}), {Weight::grave});
    }
    read_card(panel, unit.card);
    panel.link("Back", {}, {Weight::small});
}

void phone_move(Panel& panel, const Piece& piece) {
    show_move(panel, piece, {panel.view().unit_of(piece), {}, [](const std::vector<Move>& moves) {
                                 return command_of(Manoeuvre{moves});
                             }});
}

} // namespace

web::PhonePages phone_pages() {
    return {phone_home, phone_piece, phone_move};
}

} // namespace sandtable::free_table
