#include "rules/brigade/reports.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/signals.hpp"
#include "rules/table/purpose.hpp"

#include <cmath>

namespace sandtable::brigade {
namespace {

/// Short of real news, a unit writes no oftener than this.
constexpr Minutes routine_interval{30};
constexpr Minutes observing_interval{60};
constexpr Length earshot = metres(1000);

enum class Weight { routine, news, urgent };

std::string_view quarter_from(Point here, Point there) {
    constexpr auto points =
        names("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
    return points[std::lround(bearing(here, there).degrees() / 45) % points.size()];
}

std::string casualties_of(const Unit& unit) {
    if (unit.kind != Unit::Kind::company || unit.lost == 0) {
        return {};
    }
    const std::string_view grave = unit.boxes() == 1 ? "Very few men left" : "Casualties heavy";
    return fmt::format(" {}.", unit.lost == 1 && unit.boxes() > 1 ? "Some casualties" : grave);
}

Message draft(Umpire& umpire, const Piece& from, const Piece& to, std::string text,
              std::optional<Point> about) {
    const State& state = umpire.state;
    Message message = addressed(state, from, to, std::move(text));
    message.drafted = true;
    message.slip.about = about ? std::optional(middle_of_quarter(*state.table.map, *about)) : std::nullopt;
    return message;
}

void write_back(Umpire& umpire, Unit& unit, Weight weight, const std::string& text) {
    const Time now = umpire.state.now;
    const Hq* hq = umpire.hq(unit.hq);
    const bool is_too_soon = unit.doings.last_report && now - *unit.doings.last_report < routine_interval;
    if (!hq || (weight == Weight::routine && is_too_soon)) {
        return;
    }
    unit.doings.last_report = now;
    Message message = draft(umpire, unit, *hq, text + casualties_of(unit), unit.at);
    message.urgent = weight == Weight::urgent;
    dispatch(umpire, std::move(message));
}

void write_up(Umpire& umpire, const Hq& hq, Weight weight, std::string text, Point about) {
    const Hq* above = hq.played ? nullptr : umpire.hq(hq.parent);
    Message message = draft(umpire, hq, above ? *above : hq, std::move(text), about);
    message.means = above ? best_means(umpire, hq, *above) : Means::hand;
    message.urgent = weight == Weight::urgent;
    dispatch(umpire, std::move(message));
}

/// The watcher cannot tell who fired it.
void fire_flare(Umpire& umpire, const Unit& unit, std::string_view signal, std::optional<Order> order) {
    if (const Hq* hq = umpire.commander_of(unit)) {
        Message message =
            draft(umpire, unit, *hq,
                  fmt::format("{} seen about {}.", signal, grid_reference(*umpire.state.table.map, unit.at)),
                  unit.at);
        message.slip.from = "Observation post";
        message.means = Means::flare;
        message.order = std::move(order);
        dispatch(umpire, std::move(message));
    }
}

void tell(Umpire& umpire, Hq& hq, std::string from, std::string text, Point about) {
    hq.last_note = umpire.state.now;
    Message message = draft(umpire, hq, hq, std::move(text), about);
    message.slip.from = std::move(from);
    message.means = Means::hand;
    dispatch(umpire, std::move(message));
}

void listen(Umpire& umpire, Hq& hq, const FireMap& fire) {
    const Incoming heard = fire.on(footprint_of(hq.at).grown(earshot), Side::neutral, Cover::open);
    for (const auto& [zone, wof] : heard.shares) {
        if (zone->is_shellfire() && zone->side != hq.side) {
            const Point at = zone->ground.centre();
            tell(umpire, hq, "Sentry",
                 fmt::format("Enemy shelling heard to the {}, about {}.", quarter_from(hq.at, at),
                             grid_reference(*umpire.state.table.map, at)),
                 at);
            return;
        }
    }
}

/// On a 1 or 2 the observer sees nothing; on a 3 or 4 he is a square out.
void fly_over(Umpire& umpire, Hq& hq) {
    const Unit* leading = nullptr;
    for (const Unit& unit : umpire.state.units) {
        const bool is_ahead = !leading || glm::dot(unit.at - leading->at, forward_for(hq.side)) > 0;
        if (unit.side == hq.side && unit.kind == Unit::Kind::company && unit.is_in_action() &&
            unit.doings.home && is_ahead) {
            leading = &unit;
        }
    }
    if (!leading) {
        return;
    }
    const int roll = umpire.play.dice.roll({subject_of(hq).under("air-report"), 6});
    const double error = roll > 4 ? 0 : (roll % 2 * 2 - 1) * grid_square.units();
    const Point seen = leading->at + forward_for(hq.side) * error;
    tell(umpire, hq, "Contact patrol",
         roll <= 2 ? "Smoke and dust over the whole front. No flares seen."
                   : fmt::format("Our leading infantry seen about {}.",
                                 grid_reference(*umpire.state.table.map, seen)),
         roll <= 2 ? hq.at : seen);
}

} // namespace

void report_start(Umpire& umpire, Hq& hq, const Unit& first_away) {
    write_up(umpire, hq, Weight::news,
             fmt::format("Leading waves left {} at {}.", umpire.survey.place_name(first_away.at),
                         clock_face(umpire.state.now - slice_length)),
             first_away.at);
}

void report_pinned(Umpire& umpire, Unit& unit, const Incoming& incoming) {
    const Zone& worst = *std::ranges::max_element(incoming.shares, {}, &Incoming::Share::wof)->zone;
    std::string cause = worst.is_shellfire() ? "shellfire" : "long-range machine-gun fire";
    if (worst.eye) {
        cause =
            fmt::format("{} fire from the {}", worst.firer == Firer::rifle_platoon ? "rifle" : "machine-gun",
                        quarter_from(unit.at, *worst.eye));
    }
    write_back(umpire, unit, Weight::routine,
               fmt::format("Held up about {} by {}.", umpire.survey.place_name(unit.at), cause));
}

void report_losses(Umpire& umpire, Unit& unit) {
    if (unit.kind == Unit::Kind::company && 2 * unit.boxes() <= unit.full_strength()) {
        write_back(umpire, unit, Weight::routine,
                   fmt::format("Am about {}, under heavy fire.", umpire.survey.place_name(unit.at)));
    }
}

void report_wire(Umpire& umpire, Unit& unit) {
    write_back(umpire, unit, Weight::urgent,
               fmt::format("Wire uncut about {}. Cannot get on.", umpire.survey.place_name(unit.at)));
}

void report_arrival(Umpire& umpire, Unit& unit) {
    // On an objective, its capture is the news.
    const bool is_told = std::ranges::any_of(umpire.state.objectives, [&](const Objective& objective) {
        return objective.taken && objective.taken == unit.doings.last_report &&
               touches(objective.footprint(), unit.footprint());
    });
    write_back(umpire, unit, is_told ? Weight::routine : Weight::news,
               fmt::format("Have reached {}, and await orders.", umpire.survey.place_name(unit.at)));
}

void report_beaten(Umpire& umpire, Unit& unit, bool was_attacking) {
    const std::string place = umpire.survey.place_name(unit.at);
    write_back(
        umpire, unit, Weight::urgent,
        was_attacking
            ? fmt::format("Attack on {} beaten off with bombs. Am reorganising, and await orders.", place)
            : fmt::format("Enemy is in {}. Have been bombed out, and need support.", place));
}

void report_no_bombs(Umpire& umpire, Unit& unit) {
    write_back(umpire, unit, Weight::news,
               fmt::format("No bombs left at {}. Send more at once.", umpire.survey.place_name(unit.at)));
}

void report_capture(Umpire& umpire, Unit& unit, const Objective& objective) {
    const std::string text =
        fmt::format("{} {}. Am consolidating.", objective.label(), objective.taken ? "taken" : "retaken");
    write_back(umpire, unit, Weight::urgent, text);
    fire_flare(umpire, unit, "The signal for an objective gained", std::nullopt);
    if (Hq* hq = umpire.hq(unit.hq); hq && hq->pigeons > 0) {
        --hq->pigeons;
        Message message = draft(umpire, unit, *umpire.highest_above(unit), text, unit.at);
        message.means = Means::pigeon;
        dispatch(umpire, std::move(message));
    }
}

void report_stranded(Umpire& umpire, Unit& tank) {
    write_back(umpire, tank, Weight::news,
               fmt::format("Machine {} about {}. {}",
                           tank.status == Status::bogged ? "ditched" : "broken down",
                           umpire.survey.place_name(tank.at),
                           tank.doings.home ? "Crew is serving the guns." : "Cannot start."));
}

void report_hunger(Umpire& umpire, Unit& unit) {
    write_back(umpire, unit, Weight::news,
               fmt::format("No water or rations at {}. Men exhausted.", umpire.survey.place_name(unit.at)));
}

void report_dug(Umpire& umpire, Unit& unit, const Task& task) {
    write_back(umpire, unit, Weight::news,
               fmt::format("{} completed at {}.", capitalised(spoken(name_of(task.work))),
                           umpire.survey.place_name(unit.at)));
}

void report_stragglers(Umpire& umpire, const Unit& unit) {
    if (const Hq* hq = umpire.hq(unit.hq)) {
        write_up(umpire, *hq, Weight::news,
                 fmt::format("A few men of {} have come in at {}. No officer is with them.", unit.label(),
                             umpire.survey.place_name(unit.at)),
                 unit.at);
    }
}

void report_rout(Umpire& umpire, const Hq& hq) {
    write_up(umpire, hq, Weight::urgent, "Men are streaming back past this HQ, and cannot be stopped.",
             hq.at);
}

void signal_sos(Umpire& umpire, Unit& unit, int shoot) {
    fire_flare(umpire, unit, "The SOS signal", Order{.kind = Order::Kind::call, .number = shoot});
}

void observe_from_hqs(Umpire& umpire, const FireMap& fire) {
    const State& state = umpire.state;
    for (Hq& hq : umpire.state.hqs) {
        if (!hq.played || (hq.last_note && state.now - *hq.last_note < observing_interval)) {
            continue;
        }
        if (hq.echelon != Echelon::division) {
            listen(umpire, hq, fire);
        } else if (state.options.air_reports && !state.options.is_night(state.now) &&
                   state.now - state.begun.value_or(state.now) >= observing_interval) {
            fly_over(umpire, hq);
        }
    }
}

} // namespace sandtable::brigade
