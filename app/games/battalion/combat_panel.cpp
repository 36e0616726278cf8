#include "app/games/battalion/combat_panel.hpp"

#include "app/games/battalion/screen.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "app/ui/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/assault.hpp"

namespace sandtable::battalion {
namespace {

std::string needs_text(const Attempt& attempt) {
    return fmt::format("{}, {}+", name_of(attempt.die.die()), attempt.needs);
}

void add_line(const Staging& stage, const PieceId& by, const Element& target, std::string words) {
    const Piece& firer = *stage.view.find(by);
    stage.scene.marks.emplace_back(
        Stroke{{firer.at, gap_between(footprint_of(firer.at), target.footprint()).span.to},
               marking(colours::wary),
               true});
    stage.scene.labels.push_back(
        {Label::Kind::measure, firer.at, std::move(words), colours::wary, reach_of(firer)});
}

} // namespace

void CombatPanel::aim(const State& state, const Engagement& engagement) {
    order_ = engagement;
    is_assault_ = !check(state, Fire{engagement}) && check(state, Assault{engagement});
}

bool CombatPanel::is_aimed(const State& state) const {
    return order_ && find_piece(state.elements, order_->by) && find_piece(state.elements, order_->at);
}

void CombatPanel::show(ToolContext& context, bool& anyway) {
    const State& state = state_in(context.seat);
    order_->anyway = anyway;
    const Element& own = *find_piece(state.elements, order_->by);
    const Element& target = *find_piece(state.elements, order_->at);
    const ui::Compact compact;
    ui::text(company_called(state, own), colours::pale(own.side), ui::frame().fonts.strong);
    ui::text(fmt::format("against {}: {}{}", target.label(), name_of(protection_of(target, state.options)),
                         target.hits > 0 ? ", " + counted(target.hits, "hit") : ""));
    is_assault_ =
        ui::segments(names("Fire", "Assault"), is_assault_ ? 1 : 0).value_or(is_assault_ ? 1 : 0) == 1;
    Result<> allowed;
    if (is_assault_) {
        allowed = check(state, Assault{*order_}).map([&](const Rush& rush) {
            const double chance = rush.attempt.chance();
            ui::odds_list(std::array{ui::Share{"It is destroyed", chance, colours::good},
                                     ui::Share{"We take a hit each", 1 - chance, colours::bad}});
            prompt(context.seat, "Go in", command_of(Assault{*order_}));
            ui::note(fmt::format("{}: {}", rush.attempt.die.text(), needs_text(rush.attempt)));
        });
    } else {
        allowed =
            check(state, Fire{*order_}).map([&](const Volley& volley) { show_fire(context.seat, volley); });
    }
    if (!allowed) {
        ui::problem(allowed.error().reason);
    }
    if (anyway || !check_act(state, own, false)) {
        show_waiver(anyway);
    }
    ui::note("A house rule. Escape calls it off.");
}

void CombatPanel::show_fire(ScreenSeat& seat, const Volley& volley) {
    show_hit_odds(hit_odds(volley));
    prompt(seat, "Open fire", command_of(Fire{*order_}));
    for (const Volley::Shot& shot : volley.shots) {
        const Attempt& attempt = shot.attempt;
        ui::list_row(
            fmt::format("{}, at {}", seat.view().find(shot.by)->label(), seat.units().text(shot.range)),
            needs_text(attempt), false);
        ui::tooltip(attempt.die.text());
    }
    for (const std::string& reason : volley.idle) {
        ui::note(reason + ".");
    }
}

void CombatPanel::prompt(ScreenSeat& seat, std::string_view verb, Value command) {
    if (auto with_dice = dice_.show(verb, seat.view(), std::move(command))) {
        seat.submit(std::move(*with_dice), [this] { order_.reset(); });
    }
}

void CombatPanel::draw(const Staging& stage) const {
    const auto& state = stage.view.as<State>();
    // The room's view may lack the acting battalion's points, and needs only the lines.
    const Engagement order{order_->by, order_->at, true};
    const Element* target = find_piece(state.elements, order.at);
    if (!is_aimed(state)) {
        return;
    }
    add_halo(stage.scene.marks, *target, marking(colours::bad, 3));
    const auto words = [&](const Attempt& attempt) {
        return stage.for_host ? percent(attempt.chance()) : "fires";
    };
    if (const auto rush = check(state, Assault{order}); rush && is_assault_) {
        for (const PieceId& id : rush->attackers) {
            add_line(stage, id, *target, "assaults");
        }
    } else if (const auto volley = check(state, Fire{order}); volley && !is_assault_) {
        for (const Volley::Shot& shot : volley->shots) {
            add_line(stage, shot.by, *target, words(shot.attempt));
        }
    }
}

} // namespace sandtable::battalion
