#include "app/games/skirmish/patrol_strip.hpp"

#include "app/games/skirmish/picking.hpp"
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

/// From the side, as a figure seen from above is hard to read when it is small.
void draw_pose(Pose pose, Point corner, Colour colour) {
    struct Glyph {
        Point head;
        std::vector<std::vector<Point>> limbs;
    };
    static const std::array<Glyph, 5> glyphs{{
        {{7, 2}, {{{7, 4}, {7, 9}, {4.5, 14}}, {{7, 9}, {9.5, 14}}, {{7, 5.5}, {14, 5.5}}}},
        {{7, 5},
         {{{7, 7}, {6, 11}, {10, 11}, {10, 14}}, {{6, 11}, {5.5, 14}, {2, 14}}, {{7, 8.5}, {14, 8.5}}}},
        {{12, 9.5}, {{{10, 12}, {6, 13.5}, {0, 13.5}}, {{10, 12.5}, {18, 12.5}}}},
        {{15, 12}, {{{13, 13.5}, {6, 13.5}, {3.5, 9.5}, {0, 13.5}}, {{11, 13}, {10, 7}}}},
        {{15, 12.5}, {{{13, 13.5}, {0, 13.5}}}},
    }};
    const auto pixel = [&](Point at) { return to_imgui(corner + at * double{ui::px(1)}); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Glyph& glyph = row_for(glyphs, pose);
    list.AddCircleFilled(pixel(glyph.head), ui::px(2.2), colour.packed(), 12);
    for (const std::vector<Point>& limb : glyph.limbs) {
        for_each_segment(limb, false, [&](const Segment& bone) {
            list.AddLine(pixel(bone.from), pixel(bone.to), colour.packed(), ui::px(1.7));
        });
    }
}

void show_af(const State& state, Side side, const Box& box) {
    const int now = af_left(state, side);
    const int later = af_to_come(state, side);
    const bool acting = side == state.battle.acting;
    hot_spot(box, fmt::format("{}: {} AF", title_of(side), now),
             fmt::format("Action Factors: {} left in this phase, and {} for the second. Each pays for one "
                         "action. Its d10 was {}.",
                         now, later, state.battle.patrols[side].die));
    const Colour colour = acting ? colours::brass : colours::quiet;
    ui::draw_text(box, fmt::format("{} AF", now), colour, ui::frame().fonts.strong);
    if (now + later <= static_cast<int>(most_cards)) {
        ui::draw_pips({box.min.x + ui::px(44), box.centre().y}, now, later, 4.5, colour);
    }
}

void show_loss_bar(const View& view, Side side, const Box& box) {
    const auto& state = view.as<State>();
    const Strength patrol = strength_of(state, side);
    const int limit = std::max(1, break_loss(patrol.starting_ce));
    const bool is_known = knows_totals_of(view, side);
    const int steady = steady_loss(patrol.starting_ce);
    const std::string words = fmt::format("lost {}{} of {}", patrol.lost(), is_known ? "" : "+", limit);
    hot_spot(box, fmt::format("{} has {}", title_of(side), words),
             fmt::format("Wounds cost Combat Efficiency (CE), and the patrol must retreat at a loss of {}. "
                         "Past the mark, at {}, a turn with a fresh wound ends in a test of its nerve.{}",
                         break_working(patrol.starting_ce), steady,
                         is_known ? "" : " Only the wounds that you have seen are counted here."));
    const Colour colour = patrol.lost() > steady ? colours::bad : colours::wary;
    ui::draw_text(ui::slice(box, -104, 0), words, patrol.lost() > steady ? colour : colours::text,
                  ui::frame().fonts.small, 1);
    const Box meter = ui::band(ui::slice(box, 0, -108), 6, 16);
    ui::draw_meter(meter, static_cast<double>(patrol.lost()) / limit, colour);
    if (const double mark = meter.min.x + meter.size().x * steady / limit; meter.size().x > 0) {
        ImGui::GetWindowDrawList()->AddLine(to_imgui({mark, meter.min.y - ui::px(2)}),
                                            to_imgui({mark, meter.max.y + ui::px(2)}), colours::text.packed(),
                                            ui::px(1));
    }
}

void show_heading(const View& view, Side side, const Box& box) {
    const auto& state = view.as<State>();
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
    const bool is_known = knows_totals_of(view, side);
    if (state.battle.is_on() && is_known) {
        show_af(state, side, ui::slice(box, 88, 208));
    }
    if (is_known || !state.battle.is_forming()) {
        show_loss_bar(view, side, ui::slice(box, 216, 0));
    }
}

std::string details_of(const Man& man, bool kit_is_known) {
    std::string words =
        fmt::format("{}: {} CE, {}{}", man.label(), man.ce,
                    man.is_down() ? "" : std::string(name_of(man.pose)) + ", ", name_of(man.weapon));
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
        pick(context, man, ImGui::GetIO().KeyShift);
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
    draw_pose(man.pose, figures.min + Point(ui::px(27), 0), man.is_down() ? colours::grave : colours::text);
    if (state.battle.is_on()) {
        ui::draw_pips({figures.max.x - ui::px(13), figures.centre().y}, actions_left(man),
                      actions_a_man - actions_left(man), 3.5,
                      man.side == state.battle.acting ? colours::brass : colours::quiet);
    }
    const Box kit = ui::band(inner, 33, 49);
    if (man.is_down()) {
        ui::draw_text(kit, spoken(name_of(man.pose)), colours::grave, fonts.small);
    } else if (man.hand == Hand::empty) {
        draw_kit(man, kit_is_known, kit);
    } else {
        const bool is_live = man.hand == Hand::pin_out;
        ui::draw_text(kit, fmt::format("{} {}", icons::bomb, is_live ? "pin out" : "in hand"),
                      is_live ? colours::bad : colours::wary, fonts.small);
    }
    ui::draw_meter(ui::band(inner, 50, 53), static_cast<double>(man.ce) / full_ce, colour_of_ce(man.ce));
}

void show_last_seen(ToolContext& context, const LastSeen& last, const Box& box) {
    const ui::Fonts& fonts = ui::frame().fonts;
    const ui::Scope scope(last.id.text);
    if (hot_spot(box, last.name, fmt::format("Last seen in turn {}", last.turn))) {
        context.ping.point_out(last.at);
    }
    ui::draw_plate(box, colours::raised.faded(0.4));
    const Box inner = ui::slice(box, 5, -4);
    ui::draw_text(ui::band(inner, 2, 18), last.name, colours::quiet, fonts.small);
    ui::draw_text(ui::band(inner, 17, 33), last.ce > 0 ? fmt::format("{}?", last.ce) : "dead", colours::quiet,
                  fonts.small);
    ui::draw_text(ui::band(inner, 33, 49), last.ce > 0 ? "out of sight" : "", colours::quiet, fonts.small);
}

} // namespace

void show_patrol(ToolContext& context, Side side, const Box& box) {
    const State& state = state_in(context.seat);
    const ui::Scope scope(name_of(side));
    show_heading(context.view(), side, ui::band(box, 0, 22));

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
    const auto next_card = [&] {
        const Box rounded{glm::round(card.min), glm::round(card.max)};
        card = {card.min + Point(pitch, 0), card.max + Point(pitch, 0)};
        return rounded;
    };
    for (const Man* man : men) {
        show_card(context, *man, next_card());
    }
    int unseen = state.battle.patrols[side].in_fog.men;
    for (const LastSeen& last : state.battle.last_seen) {
        if (last.side == side && !find_piece(state.men, last.id) && card.max.x <= box.max.x + 1) {
            show_last_seen(context, last, next_card());
            unseen -= last.ce > 0 ? 1 : 0;
        }
    }
    if (unseen > 0) {
        ui::draw_text({card.min + Point(ui::px(4), 0), {box.max.x, card.max.y}},
                      state.battle.is_on() ? fmt::format("{} unseen", unseen)
                                           : "Its patrol is a secret until it is seen.",
                      colours::quiet, ui::frame().fonts.small);
    }
}

} // namespace sandtable::skirmish
