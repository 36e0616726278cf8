#include "app/games/skirmish/patrol_strip.hpp"

#include "app/ui/render/texture.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/action_factors.hpp"
#include "rules/skirmish/campaign.hpp"
#include "rules/skirmish/ending.hpp"
#include "rules/skirmish/secrecy.hpp"

namespace sandtable::skirmish {
namespace {

constexpr std::size_t most_cards = 8;

/// Something to point at, with words for it.
bool hot_spot(const Box& box, std::string_view label, std::string_view tip) {
    const ui::Scope scope(label);
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    const bool clicked = ImGui::InvisibleButton("spot", to_imgui(glm::max(box.size(), Point(1))));
    ui::mark(label);
    ui::tooltip(tip);
    return clicked;
}

void show_af(const State& state, Side side, const Box& box) {
    const int now = af_left(state, side);
    const int later = af_to_come(state, side);
    const bool acting = side == state.battle.acting;
    hot_spot(box, fmt::format("{}: {} AF", title_of(side), now),
             fmt::format("Action Factors: {} left in this phase, and {} for the second. Its d10 was {}.", now,
                         later, state.battle.patrols[side].die));
    const Colour colour = acting ? colours::brass : colours::quiet;
    ui::draw_text(box, fmt::format("{} AF", now), colour, ui::frame().fonts.strong);
    if (now + later <= static_cast<int>(most_cards)) {
        ui::draw_pips({box.min.x + ui::px(44), box.centre().y}, now, later, 4.5, colour);
    }
}

void show_loss_bar(const State& state, Side side, const Box& box) {
    const Strength patrol = strength_of(state, side);
    const int limit = std::max(1, break_loss(patrol.starting_ce));
    const int steady = steady_loss(patrol.starting_ce);
    const std::string words = fmt::format("lost {} of {}", patrol.lost(), limit);
    hot_spot(box, fmt::format("{} has {}", title_of(side), words),
             fmt::format(
                 "It must retreat at a loss of {}. Past the mark, at {}, a turn with a fresh wound ends in a "
                 "test of its nerve.",
                 break_working(patrol.starting_ce), steady));
    const Colour colour = patrol.lost() > steady ? colours::bad : colours::wary;
    ui::draw_text(ui::slice(box, -98, 0), words, patrol.lost() > steady ? colour : colours::text,
                  ui::frame().fonts.small, 1);
    const Box meter = ui::band(ui::slice(box, 0, -102), 6, 16);
    ui::draw_meter(meter, static_cast<double>(patrol.lost()) / limit, colour);
    if (const double mark = meter.min.x + meter.size().x * steady / limit; meter.size().x > 0) {
        ImGui::GetWindowDrawList()->AddLine(to_imgui({mark, meter.min.y - ui::px(2)}),
                                            to_imgui({mark, meter.max.y + ui::px(2)}), colours::text.packed(),
                                            ui::px(1));
    }
}

void show_heading(const State& state, Side side, const Box& box) {
    ui::draw_side_shape({box.min.x + ui::px(9), box.centre().y}, 6.5, side);
    const std::string name =
        fmt::format("{}{}", title_of(side), state.computer[side] ? fmt::format(" {}", icons::screen) : "");
    hot_spot(ui::slice(box, 0, 82), fmt::format("{}'s player", title_of(side)),
             state.computer[side]
                 ? fmt::format("The computer, at the {} level", name_of(*state.computer[side]))
                 : "A person");
    ui::draw_text(ui::slice(box, 22, 82), name, colours::pale(side), ui::frame().fonts.strong);
    if (const Platoon& platoon = state.campaign.platoons[side];
        state.campaign.exists() && (state.battle.stage == Stage::muster || state.campaign.winner)) {
        ui::draw_text(ui::slice(box, 88, 0),
                      fmt::format("{}: {} CE, {} fit", platoon.name, total_ce(platoon), fit_men(platoon)),
                      colours::text, ui::frame().fonts.body);
        return;
    }
    if (state.battle.is_on()) {
        show_af(state, side, ui::slice(box, 88, 208));
    }
    show_loss_bar(state, side, ui::slice(box, 216, 0));
}

std::string details_of(const Man& man, bool kit_is_known) {
    std::string words = fmt::format("{}: {} CE, {}", man.label(), man.ce, name_of(man.weapon));
    if (kit_is_known) {
        words += fmt::format(", {} loaded and {} spare, {}", man.rounds_loaded(), man.spare,
                             counted(man.grenades, "grenade"));
    }
    const std::string condition = condition_of(man);
    return condition.empty() ? words : fmt::format("{}; {}", words, condition);
}

void draw_kit(const Man& man, bool is_known, const Box& box) {
    ImFont* font = ui::frame().fonts.small;
    ui::draw_text(box,
                  is_known ? fmt::format("{}+{}", man.rounds_loaded(), man.spare)
                           : std::string(name_of(man.weapon)),
                  is_known && man.rounds_loaded() == 0 ? colours::bad : colours::quiet, font);
    if (man.grenades > 0) {
        ui::draw_text(box, fmt::format("{} {}", icons::bomb, is_known ? std::to_string(man.grenades) : ""),
                      colours::quiet, font, 1);
    }
}

void show_card(ToolContext& context, const Man& man, const Box& box) {
    const State& state = state_in(context.seat);
    const ui::Fonts& fonts = ui::frame().fonts;
    const bool kit_is_known = knows_secrets_of(man.side, context.view().viewer());
    const ui::Scope scope(man.id.text);
    if (hot_spot(box, man.label(), man.is_dead() ? "" : details_of(man, kit_is_known)) && !man.is_dead()) {
        context.selection.ids = {man.id};
        context.ping.point_out(man.at);
    }
    ui::draw_plate(box,
                   ImGui::IsItemHovered() ? colours::hovered : colours::raised.faded(man.is_dead() ? 0.4 : 1),
                   context.selection.has(man.id) ? colours::brass : colours::none);
    const Box inner = ui::slice(box, 5, -4);
    ui::draw_text(ui::band(inner, 2, 18), man.label(),
                  man.is_dead() ? colours::quiet : colours::pale(man.side), fonts.small);
    if (man.is_dead()) {
        ui::draw_text(ui::band(inner, 18, 34), "dead", colours::quiet, fonts.small);
        return;
    }
    const Box figures = ui::band(inner, 17, 33);
    ui::draw_text(figures, std::to_string(man.ce), colour_of_ce(man.ce), fonts.strong);
    if (man.is_down()) {
        ui::draw_text(ui::slice(figures, 20, -20), "down", colours::grave, fonts.small);
    }
    if (state.battle.is_on()) {
        ui::draw_pips({figures.max.x - ui::px(13), figures.centre().y}, actions_left(man),
                      actions_a_man - actions_left(man), 3.5,
                      man.side == state.battle.acting ? colours::brass : colours::quiet);
    }
    const Box kit = ui::band(inner, 33, 49);
    if (man.hand == Hand::empty) {
        draw_kit(man, kit_is_known, kit);
    } else {
        const bool is_live = man.hand == Hand::pin_out;
        ui::draw_text(kit, fmt::format("{} {}", icons::bomb, is_live ? "pin out" : "in hand"),
                      is_live ? colours::bad : colours::wary, fonts.small);
    }
    ui::draw_meter(ui::band(inner, 50, 53), static_cast<double>(man.ce) / full_ce, colour_of_ce(man.ce));
}

} // namespace

void show_patrol(ToolContext& context, Side side, const Box& box) {
    const State& state = state_in(context.seat);
    const ui::Scope scope(name_of(side));
    show_heading(state, side, ui::band(box, 0, 22));

    std::vector<const Man*> men;
    for (const Man& man : state.men) {
        if (man.side == side) {
            men.push_back(&man);
        }
    }
    if (men.size() > most_cards) {
        std::ranges::stable_partition(men, [](const Man* man) { return !man->is_dead(); });
        men.resize(most_cards);
    }
    const double gap = ui::px(3);
    const double pitch = std::min<double>(
        ui::px(128), (box.size().x + gap) / static_cast<double>(std::max(men.size(), patrol_size)));
    Box card = ui::band({box.min, {box.min.x + pitch - gap, box.max.y}}, 24, 81);
    for (const Man* man : men) {
        show_card(context, *man, {glm::round(card.min), glm::round(card.max)});
        card = {card.min + Point(pitch, 0), card.max + Point(pitch, 0)};
    }
    if (const int unseen = state.battle.patrols[side].in_fog.men; unseen > 0) {
        ui::draw_text({card.min + Point(ui::px(4), 0), {box.max.x, card.max.y}},
                      fmt::format("{} unseen", unseen), colours::quiet, ui::frame().fonts.small);
    }
}

} // namespace sandtable::skirmish
