#include "rules/brigade/reports.hpp"

#include "engine/data/text.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/signals.hpp"
#include "rules/table/purpose.hpp"

#include <cmath>
#include <map>
#include <set>

namespace sandtable::brigade {
namespace {

/// Short of real news, a unit writes no oftener than this.
constexpr Minutes routine_interval{30};
constexpr Minutes observing_interval{60};
constexpr Length earshot = metres(1000);

enum class Weight { no_news, routine, news, urgent };

std::string_view quarter_from(Point here, Point there) {
    constexpr auto points =
        names("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");
    return points[std::lround(bearing(here, there).degrees() / 45) % points.size()];
}

std::string place_of(const Umpire& umpire, const Unit& unit) {
    return place_name(umpire.state, umpire.survey, unit.side, unit.at);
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

void write_back(Umpire& umpire, Unit& unit, Weight weight, const std::string& text,
                std::optional<Point> about = std::nullopt) {
    const Time now = umpire.state.now;
    const Hq* hq = umpire.hq(unit.hq);
    const bool is_too_soon = unit.doings.last_report && now - *unit.doings.last_report < routine_interval;
    if (!hq || (weight == Weight::routine && is_too_soon)) {
        return;
    }
    unit.doings.last_report = now;
    Message message = draft(umpire, unit, *hq, text + casualties_of(unit), about.value_or(unit.at));
    message.urgent = weight == Weight::urgent;
    message.routine = weight == Weight::no_news;
    dispatch(umpire, std::move(message));
}

void write_up(Umpire& umpire, const Hq& hq, Weight weight, std::string text, std::optional<Point> about,
              std::optional<std::vector<Whereabouts>> companies = std::nullopt) {
    const Hq* above = hq.played ? nullptr : umpire.hq(hq.parent);
    Message message = draft(umpire, hq, above ? *above : hq, std::move(text), about);
    message.slip.companies = std::move(companies);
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
    const double error = roll > 4 ? 0 : (roll % 2 * 2 - 1) * grid_of(*umpire.state.table.map).square.units();
    const Point seen = leading->at + forward_for(hq.side) * error;
    tell(umpire, hq, "Contact patrol",
         roll <= 2 ? "Smoke and dust over the whole front. No flares seen."
                   : fmt::format("Our leading infantry seen about {}.",
                                 grid_reference(*umpire.state.table.map, seen)),
         roll <= 2 ? hq.at : seen);
}

std::string situation_of(const Umpire& umpire, const Unit& unit) {
    const Time now = umpire.state.now;
    std::string_view doing = unit.doings.home ? "Am holding on at" : "Am in position at";
    if (unit.pinned || unit.doings.at_uncut_wire) {
        doing = unit.pinned ? "Am held up by fire about" : "Am held up by uncut wire about";
    } else if (unit.is_marching(now)) {
        doing = "Am going forward, and have got to";
    } else if (unit.task) {
        doing = "Am digging at";
    }
    return fmt::format("{} {}.{}", doing, unit.off_map ? "the gun lines" : place_of(umpire, unit),
                       unit.has_bombs ? "" : " No bombs left.");
}

/// Where each of its companies last said that it was.
void write_situation(Umpire& umpire, const Hq& hq) {
    const State& state = umpire.state;
    std::map<PieceId, const Slip*> latest;
    for (const Message& message : state.messages) {
        if (message.to == hq.id && message.fate == Fate::delivered && message.drafted && message.slip.about &&
            message.relays == 0 && message.means != Means::flare) {
            const Slip*& known = latest[message.from];
            known = known && known->written > message.slip.written ? known : &message.slip;
        }
    }
    std::string text = "Situation.";
    std::vector<std::string> silent;
    std::vector<Whereabouts> placed;
    for (const Unit& unit : state.units) {
        if (unit.hq != hq.id || unit.kind != Unit::Kind::company) {
            continue;
        }
        if (const auto heard = latest.find(unit.id); heard != latest.end()) {
            text += fmt::format(" {} was at {} at {}.", unit.label(),
                                grid_reference(*state.table.map, *heard->second->about),
                                clock_face(heard->second->written));
            placed.push_back({unit.label(), heard->second->written, *heard->second->about});
        } else {
            silent.push_back(unit.label());
        }
    }
    if (!silent.empty()) {
        text += hq.has_attacked ? fmt::format(" No word from {}.", joined(silent))
                                : " The battalion is in position, and awaits orders.";
    }
    text += hq.morale == Morale::carry_on ? "" : " The men can do no more.";
    write_up(
        umpire, hq, Weight::news,
        std::string(shortened(text == "Situation." ? "Nothing new to report." : text, Slip::longest_text)),
        std::nullopt, placed.empty() ? std::nullopt : std::optional(placed));
}

} // namespace

std::string place_name(const State& state, const Survey& survey, Side side, Point at) {
    constexpr double to_the_nearest = 50;
    std::string square = grid_reference(*state.table.map, at);
    const std::string* landmark = survey.landmark_at(at);
    if (!landmark) {
        return square;
    }
    const auto namesake = std::ranges::find_if(state.objectives, [&](const Objective& objective) {
        return objective.side == side && objective.label() == *landmark;
    });
    if (namesake == state.objectives.end() || within(distance(namesake->at, at), namesake->base.width / 2)) {
        return fmt::format("{} ({})", *landmark, square);
    }
    return fmt::format(
        "{} ({}), but {} {} of the objective itself", *landmark, square,
        in_metres(metres(std::ceil(distance(namesake->at, at).units() / to_the_nearest) * to_the_nearest)),
        quarter_from(namesake->at, at));
}

void report_situation(Umpire& umpire, const PieceId& id) {
    if (Unit* unit = umpire.unit(id); unit && unit->is_in_action()) {
        write_back(umpire, *unit, Weight::news, situation_of(umpire, *unit));
    } else if (const Hq* hq = umpire.hq(id); hq && hq->parent) {
        write_situation(umpire, *hq);
    }
}

void report_after_silence(Umpire& umpire) {
    State& state = umpire.state;
    const Minutes limit = state.options.quiet_limit;
    const auto has_been_silent = [&](std::optional<Time> last, Minutes span) {
        return limit > Minutes() && state.now - last.value_or(state.begun.value_or(state.now)) >= span;
    };
    std::set<Hq*> battalions;
    for (Unit& unit : state.units) {
        Hq* hq = unit.kind == Unit::Kind::company ? umpire.hq(unit.hq) : nullptr;
        if (!hq || !hq->has_attacked || !umpire.commander_of(unit)->played) {
            continue;
        }
        battalions.insert(hq);
        if (unit.is_in_action() && unit.doings.home && has_been_silent(unit.doings.last_report, 2 * limit)) {
            write_back(umpire, unit, Weight::no_news, situation_of(umpire, unit));
        }
    }
    for (const Hq* hq : battalions) {
        if (!hq->played && has_been_silent(hq->last_report, limit)) {
            report_situation(umpire, hq->id);
        }
    }
}

void report_start(Umpire& umpire, Hq& hq, const Unit& first_away) {
    write_up(umpire, hq, Weight::news,
             fmt::format("Leading waves left {} at {}.", place_of(umpire, first_away),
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
               fmt::format("Held up about {} by {}.", place_of(umpire, unit), cause));
}

void report_losses(Umpire& umpire, Unit& unit) {
    if (unit.kind == Unit::Kind::company && 2 * unit.boxes() <= unit.full_strength()) {
        write_back(umpire, unit, Weight::routine,
                   fmt::format("Am about {}, under heavy fire.", place_of(umpire, unit)));
    }
}

void report_wire(Umpire& umpire, Unit& unit) {
    write_back(umpire, unit, Weight::urgent,
               fmt::format("Wire uncut about {}. Cannot get on.", place_of(umpire, unit)));
}

void report_arrival(Umpire& umpire, Unit& unit) {
    // On an objective, its capture is the news.
    const bool is_told = std::ranges::any_of(umpire.state.objectives, [&](const Objective& objective) {
        return objective.taken && objective.taken == unit.doings.last_report &&
               touches(objective.footprint(), unit.footprint());
    });
    const bool is_disputed = std::ranges::any_of(umpire.state.objectives, [&](const Objective& objective) {
        const auto is_on_it = [&](const Unit& each) {
            return each.is_on_the_field() && each.is_infantry() &&
                   touches(objective.footprint(), each.footprint());
        };
        return objective.side == unit.side && is_on_it(unit) &&
               std::ranges::any_of(umpire.state.units, [&](const Unit& other) {
                   return are_enemies(other.side, unit.side) && is_on_it(other);
               });
    });
    write_back(umpire, unit, is_told ? Weight::routine : Weight::news,
               fmt::format("Have reached {}, {}.", place_of(umpire, unit),
                           is_disputed ? "but the enemy still holds part of it" : "and await orders"));
}

void report_beaten(Umpire& umpire, Unit& unit, bool was_attacking) {
    const std::string place = place_of(umpire, unit);
    write_back(
        umpire, unit, Weight::urgent,
        was_attacking
            ? fmt::format("Attack on {} beaten off with bombs. Am reorganising, and await orders.", place)
            : fmt::format("Enemy is in {}. Have been bombed out, and need support.", place));
}

void report_no_bombs(Umpire& umpire, Unit& unit) {
    write_back(umpire, unit, Weight::news,
               fmt::format("No bombs left at {}. Send more at once.", place_of(umpire, unit)));
}

void report_capture(Umpire& umpire, Unit& unit, const Objective& objective) {
    const std::string text = fmt::format("{} ({}) {}. Am consolidating.", objective.label(),
                                         grid_reference(*umpire.state.table.map, objective.at),
                                         objective.taken ? "taken" : "retaken");
    write_back(umpire, unit, Weight::urgent, text, objective.at);
    fire_flare(umpire, unit, success_flare, std::nullopt);
    if (Hq* hq = umpire.hq(unit.hq); hq && hq->pigeons > 0) {
        --hq->pigeons;
        Message message = draft(umpire, unit, *umpire.highest_above(unit), text, objective.at);
        message.means = Means::pigeon;
        dispatch(umpire, std::move(message));
    }
}

void report_stranded(Umpire& umpire, Unit& tank) {
    write_back(umpire, tank, Weight::news,
               fmt::format("Machine {} about {}. {}",
                           tank.status == Status::bogged ? "ditched" : "broken down", place_of(umpire, tank),
                           tank.doings.home ? "Crew is serving the guns." : "Cannot start."));
}

void report_hunger(Umpire& umpire, Unit& unit) {
    write_back(umpire, unit, Weight::news,
               fmt::format("No water or rations at {}. Men exhausted.", place_of(umpire, unit)));
}

void report_dug(Umpire& umpire, Unit& unit, const Task& task) {
    write_back(
        umpire, unit, Weight::news,
        fmt::format("{} completed at {}.", capitalised(spoken(name_of(task.work))), place_of(umpire, unit)));
}

void report_stragglers(Umpire& umpire, const Unit& unit) {
    if (const Hq* hq = umpire.hq(unit.hq)) {
        write_up(umpire, *hq, Weight::news,
                 fmt::format("A few men of {} have come in at {}. No officer is with them.", unit.label(),
                             place_of(umpire, unit)),
                 unit.at);
    }
}

void report_rout(Umpire& umpire, const Hq& hq) {
    write_up(umpire, hq, Weight::urgent, "Men are streaming back past this HQ, and cannot be stopped.",
             hq.at);
}

void signal_sos(Umpire& umpire, Unit& unit, int shoot) {
    fire_flare(umpire, unit, sos_flare, Order{.kind = Order::Kind::call, .number = shoot});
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
