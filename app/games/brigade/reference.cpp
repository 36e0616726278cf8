#include "app/games/brigade/paperwork.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/messaging.hpp"
#include "rules/brigade/signals.hpp"
#include "rules/brigade/slice.hpp"
#include "rules/brigade/verdict.hpp"

namespace sandtable::brigade {
namespace {

using printouts::Chart;
using printouts::on_face;

std::string figure(Length length) {
    return fmt::format("{:.0f}", length.units());
}

std::string size_of(const Shape& shape) {
    return fmt::format("{} × {}", figure(shape.width), in_metres(shape.depth));
}

Chart movement() {
    Chart chart{"Movement",
                fmt::format("Metres in a slice of {}.", to_text(slice_length)),
                {{"", "Clear", "Cut up, or night", "Both"}}};
    for (auto [words, going] : std::initializer_list<std::pair<const char*, Going>>{
             {"In the open", {}},
             {"Under fire", {.under_fire = true}},
             {"Under fire, through cut wire", {.under_fire = true, .through_wire = true}},
             {"After winning a melee", {.won_melee = true}},
             {"Empty trenches", {.gait = Gait::empty_trenches}},
             {"Crowded trenches", {.gait = Gait::crowded_trenches}},
             {"A tank", {.is_tank = true}}}) {
        chart.rows.push_back({words, figure(rate_of(going))});
        going.night = true;
        chart.rows.back().push_back(figure(rate_of(going)));
        going.rough = going.gait == Gait::assault;
        chart.rows.back().push_back(figure(rate_of(going)));
    }
    return chart;
}

Chart wire(const Options& options) {
    Chart chart{
        "Wire",
        fmt::format("Minutes to cross. Each {} of concentrated fire cuts a stage on a d6 at or under the "
                    "parapet weight.",
                    to_text(wire_roll_interval)),
        {{"", "Quiet", "Under fire"}},
        Origin::reconstructed};
    for (const Wire stage : {Wire::uncut, Wire::gapped, Wire::well_gapped}) {
        const auto cell = [&](bool under_fire) {
            return stage == Wire::uncut && options.uncut_wire_stops
                       ? "stops infantry"
                       : fmt::format("{}d6", wire_dice(stage, under_fire));
        };
        chart.rows.push_back({capitalised(spoken(name_of(stage))), cell(false), cell(true)});
    }
    return chart;
}

Chart weights(const Options& options) {
    using Kind = Unit::Kind;
    const std::string battery = size_of(zone_shape(Kind::battery, Role::concentrated));
    const std::array<std::pair<const char*, std::string>, enum_names<Firer>.size()> firers{
        {{"Rifle platoon", in_metres(options.rifle_reach) + " ahead"},
         {"MG section", fmt::format("{}, {}°", in_metres(mg_reach), mg_arc)},
         {"MG barrage", size_of(zone_shape(Kind::mg, Role::concentrated))},
         {"Mortar", size_of(zone_shape(Kind::mortar, Role::concentrated))},
         {"Field battery", battery},
         {"Heavy", battery},
         {"Very heavy", battery},
         {"Tank", in_metres(tank_reach)},
         {"Interdiction", fmt::format("{}, or {}", size_of(zone_shape(Kind::battery, Role::along_trench)),
                                      size_of(zone_shape(Kind::battery, Role::along_route)))}}};
    Chart chart{"Weight of fire",
                "Add up every zone that touches the target.",
                {{"", "Covers", "Open", "Parapet", "Strong point", "Dugout"}}};
    for (std::size_t firer = 0; firer < firers.size(); ++firer) {
        chart.rows.push_back({firers[firer].first, firers[firer].second});
        for (const Cover cover : {Cover::open, Cover::parapet, Cover::strongpoint, Cover::dugout}) {
            const int weight = weight_of_fire(static_cast<Firer>(firer), cover);
            chart.rows.back().push_back(weight > 0 ? std::to_string(weight) : "–");
        }
    }
    return chart;
}

Chart effects(const Options& options) {
    const auto pin_modifier = [](int lost, bool is_near) {
        return with_sign(
            on_face(1, [&](Dice& dice) { return roll_pin({}, 1, lost, is_near, dice).modifier; }));
    };
    return {"Under fire",
            "Roll a d6 for each, in every slice. It happens at or under the weight of fire.",
            {{"Roll", "For", "Add to the die"},
             {"Pinned", "infantry on the move",
              fmt::format("{} near the enemy's trench{}", pin_modifier(0, true),
                          options.losses_pin ? fmt::format("; {} a box lost", pin_modifier(1, false)) : "")},
             {"Loses a box", "any unit", "–"},
             {"A hit", "a strongpoint or dugout; those inside lose a box", "–"}}};
}

Chart reaches(const Options& options) {
    return {"Ranges and delays",
            "",
            {{"", "How far, or how long"},
             {"An MG barrage reaches", in_metres(mg_barrage_reach)},
             {"A mortar reaches (house rule)", in_metres(options.mortar_reach)},
             {"A battery on the map reaches (house rule)", in_metres(options.battery_reach)},
             {"A change of fire plan takes", to_text(time_to_change_a_plan)},
             {"Fire on call falls after",
              fmt::format("{} to {}", on_face(1, std::bind_front(roll_contingency_delay, Subject())).count(),
                          to_text(on_face(3, std::bind_front(roll_contingency_delay, Subject()))))}}};
}

template <class Factor>
printouts::Grid modifiers() {
    printouts::Grid rows{{"", "Add"}};
    for (std::size_t index = 0; index < enum_names<Factor>.size(); ++index) {
        const auto factor = static_cast<Factor>(index);
        rows.push_back({capitalised(std::string(words_for(factor))), with_sign(modifier_of(factor))});
    }
    return rows;
}

Chart messages(const Options& options) {
    return {
        "Messages",
        "",
        {{"By", "In a slice", "Risk"},
         {"Telephone", "at once",
          fmt::format(
              "Shells cut the line on a d6, +1 if buried, at or under their weight. It is mended after {} "
              "of quiet (house rule).",
              to_text(options.mending))},
         {"Runner",
          fmt::format("{} in trenches; {} in the open", in_metres(runner_in_trenches),
                      in_metres(runner_in_the_open)),
          fmt::format("Hit in the open on a d6 at or under the weight. On a 1 he loses {}.",
                      to_text(time_lost_astray))},
         {"Pigeon", in_metres(pigeon_flight),
          fmt::format("Lost on a 1. It carries {} letters (house rule).", longest_pigeon_text)},
         {"Flare", "at once", "Not seen on a 1."}}};
}

Chart digging() {
    Chart chart{"Digging",
                "A line is by the 100 m. Under fire it takes twice as long.",
                {{"", "Takes", "Platoons"}},
                Origin::reconstructed};
    for (std::size_t index = 0; index < enum_names<Earthwork>.size(); ++index) {
        const auto work = static_cast<Earthwork>(index);
        const Minutes time = time_to_dig(work, Beginning::scratch, metres(100));
        chart.rows.push_back({capitalised(spoken(name_of(work))),
                              time > 2 * a_day ? counted(time / a_day, "day") : to_text(time),
                              platoons_to_dig(work) > 0 ? std::to_string(platoons_to_dig(work)) : "–"});
    }
    return chart;
}

} // namespace

std::vector<Chart> reference_charts(const View& view) {
    const Options& options = view.as<State>().options;
    return {movement(),
            wire(options),
            weights(options),
            effects(options),
            reaches(options),
            messages(options),
            {"Melee",
             fmt::format("Within {} (house rule), each side rolls a d6. The lower loses a box and retreats "
                         "{} (house rule).",
                         in_metres(melee_reach), in_metres(options.melee_retreat)),
             modifiers<MeleeFactor>()},
            {"Morale", "A battalion in defence that has lost half its boxes rolls a d6 every half hour.",
             modifiers<MoraleFactor>()},
            {"Morale: the result", "",
             printouts::runs_of(
                 {"Total", "The battalion"}, -6, 9,
                 [](int total) {
                     return std::string(
                         row_for(names("carries on", "will only hold", "runs"), morale_for(total)));
                 },
                 true)},
            {"Tanks", "On the move, a 1 each half hour breaks it down, and a 1 at each trench ditches it.",
             printouts::runs_of({"d6", "At the start, it"}, 1, 6,
                                [](int face) {
                                    return spoken(
                                        name_of(on_face(face, std::bind_front(roll_tank_start, Subject()))));
                                }),
             Origin::reconstructed},
            digging(),
            {"The verdict", "", {{"Who wins"}, {victory_conditions(options)}}, Origin::house}};
}

std::vector<TemplatePreset> zone_templates(const View& view) {
    using Kind = Unit::Kind;
    const auto zone = [](const char* name, const Shape& shape) {
        return TemplatePreset{name, {Stencil::Form::rect, shape.depth, shape.width}};
    };
    return {{"MG section", {.form = Stencil::Form::cone, .length = mg_reach, .degrees = mg_arc}},
            zone("A company's rifles",
                 Shape::rect(usual_base(Kind::company).width, view.as<State>().options.rifle_reach)),
            zone("A battery's zone", zone_shape(Kind::battery, Role::concentrated)),
            zone("MG barrage", zone_shape(Kind::mg, Role::concentrated)),
            zone("Mortar", zone_shape(Kind::mortar, Role::concentrated)),
            zone("Interdiction, along a trench", zone_shape(Kind::battery, Role::along_trench)),
            zone("Interdiction, along a route", zone_shape(Kind::battery, Role::along_route))};
}

} // namespace sandtable::brigade
