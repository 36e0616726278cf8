#include "engine/data/text.hpp"
#include "rules/battalion/artillery.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/turn.hpp"

namespace sandtable::battalion {
namespace {

/// The faces rolled before a template's fire arrives, where any were needed.
struct Arrival {
    std::optional<int> answer;
    std::optional<int> aim;
    bool answers = true;
    bool lands = true;
};

Arrival roll_arrival(const Shoot& shoot, std::size_t number, const Options& options, Dice& dice) {
    const Shoot::Laid& laid = shoot.templates[number];
    Arrival arrival;
    if (laid.is_repeat && !shoot.is_defensive) {
        arrival.answer = dice.roll(
            {{"to-answer", *laid.battery, *laid.battery + " to answer"}, 6, {options.repeat_needs - 1}});
        arrival.lands = arrival.answers = *arrival.answer >= options.repeat_needs;
    }
    if (shoot.is_single && arrival.answers) {
        const std::string shot = fmt::format("shot {}", number + 1);
        arrival.aim = dice.roll({{"to-hit", shot, shot + " to hit"}, 6, {options.single_needs - 1}});
        arrival.lands = *arrival.aim >= options.single_needs;
    }
    return arrival;
}

Value described(const State& state, const Shoot::Target& target) {
    const Element& element = state.elements[target.index];
    Value fields = Value()
                       .set("protection", encode(protection_of(element, state.options)))
                       .set("immune", is_spared(element, state.options));
    return target.friendly ? fields.set("friendly", true) : fields;
}

void spend(State& state, const Shoot& shoot, const Shoot::Laid& laid, const Arrival& arrival, Play& play) {
    Battery& battery = *find_named(state.batteries, shoot.side, *laid.battery);
    ++battery.requests;
    battery.ammunition = std::max(0, battery.ammunition - (arrival.answers ? 1 : 0));
    Event event{.text = arrival.answers ? fmt::format("A shoot by {}, with {} left", battery.name,
                                                      counted(battery.ammunition, "mission"))
                                        : "No answer from " + battery.name,
                .audience = own_audience(shoot.side)};
    if (laid.is_repeat) {
        event.working = {arrival.answer ? fmt::format("a repeat request: d6 {}, needing {} (house rule)",
                                                      *arrival.answer, state.options.repeat_needs)
                                        : "a repeat request, but defensive fire has priority"};
    }
    play.report(std::move(event));
}

void lay(State& state, const Shoot& shoot, const Shoot::Laid& laid) {
    state.table.smoke.push_back(laid.area);
    if (shoot.kind == MissionKind::barrage || shoot.kind == MissionKind::harassing) {
        state.fires.push_back({laid.guns, laid.area, shoot.kind, shoot.side, laid.battery});
    }
}

Event announcement(const State& state, const Shoot& shoot, std::span<const Arrival> arrivals) {
    Event event{.audience = shoot.is_single ? state.elements[shoot.targets.front().index].audience()
                                            : Audience::all()};
    std::vector<std::string> guns;
    Shape shape;
    for (std::size_t number = 0; number < arrivals.size(); ++number) {
        const Shoot::Laid& laid = shoot.templates[number];
        if (arrivals[number].aim) {
            event.working.push_back(fmt::format("d6 {}, needing {} (house rule): {}", *arrivals[number].aim,
                                                state.options.single_needs,
                                                arrivals[number].lands ? "on target" : "a miss"));
        }
        if (arrivals[number].answers) {
            if (std::ranges::count(guns, called(laid.guns)) == 0) {
                guns.push_back(called(laid.guns));
            }
            shape = laid.area.shape;
            event.cues.push_back(Cue::burst(
                laid.area.at, shoot.is_single ? inches(1.2) : std::max(shape.width, shape.depth) * 0.75));
        }
    }
    const std::string kind = shoot.kind == MissionKind::shoot ? "" : spoken(name_of(shoot.kind)) + ": ";
    if (guns.empty()) {
        event.text = "No fire comes";
    } else if (shoot.is_single) {
        event.text = fmt::format("{} fire is aimed at {}", joined(guns),
                                 state.elements[shoot.targets.front().index].label());
    } else {
        event.text = fmt::format("{}{} fire falls on {}", kind, joined(guns),
                                 event.cues.size() == 1 ? fmt::format("a {} template", to_text(shape))
                                                        : fmt::format("{} templates", event.cues.size()));
    }
    event.text = capitalised(event.text);
    return event;
}

} // namespace

Odds<int> hit_odds(const State& state, const Shoot& shoot, const Shoot::Target& target) {
    const Strike strike{state.elements[target.index], shoot.kind, state.options};
    const auto odds_under = [&](std::span<const std::size_t> templates) {
        return odds_of([&](Dice& dice) {
            std::vector<Guns> stack;
            for (const std::size_t number : templates) {
                if (roll_arrival(shoot, number, state.options, dice).lands) {
                    stack.push_back(shoot.templates[number].guns);
                }
            }
            return strike.hits(stack, dice);
        });
    };
    if (!strike.is_separable()) {
        return odds_under(target.under);
    }
    // Every way that nine d20s can fall would be millions, so the templates are taken one at a time.
    Odds<int> odds{{0, 1.0}};
    for (const std::size_t& number : target.under) {
        odds = combined(odds, odds_under({&number, 1}), std::bind_front(&Strike::combined, &strike));
    }
    return odds;
}

Value odds_reply(const State& state, const Shoot& shoot) {
    Value::Object targets;
    for (const Shoot::Target& target : shoot.targets) {
        targets.push_back(
            {target.id.text,
             described(state, target).set("odds", encode_odds(hit_odds(state, shoot, target)))});
        if (is_spared(state.elements[target.index], state.options)) {
            targets.back().value.set("hits", 0);
        }
    }
    return Value().set("targets", std::move(targets));
}

Value resolve(State& state, const Shoot& shoot, Play& play) {
    std::vector<Arrival> arrivals;
    arrivals.reserve(shoot.templates.size());
    for (std::size_t number = 0; number < shoot.templates.size(); ++number) {
        arrivals.push_back(roll_arrival(shoot, number, state.options, play.dice));
    }
    play.report(announcement(state, shoot, arrivals));

    Value::Object targets;
    for (const Shoot::Target& target : shoot.targets) {
        std::vector<Guns> stack;
        for (const std::size_t number : target.under) {
            if (arrivals[number].lands) {
                stack.push_back(shoot.templates[number].guns);
            }
        }
        std::vector<std::string> working;
        const int hits =
            Strike{state.elements[target.index], shoot.kind, state.options}.hits(stack, play.dice, &working);
        if (!stack.empty()) {
            Event event = take_hits(state, target.id, hits, std::move(working), !shoot.is_single);
            if (target.added) {
                event.working.emplace_back("added as a target by the host");
            }
            play.report(std::move(event));
        }
        targets.push_back({target.id.text, described(state, target).set("hits", hits)});
    }
    for (const PieceId& id : shoot.dropped) {
        const Element& element = *find_piece(state.elements, id);
        play.report(
            {.text = "The host drops " + element.label() + " as a target", .audience = element.audience()});
    }
    for (std::size_t number = 0; number < arrivals.size(); ++number) {
        if (shoot.templates[number].battery) {
            spend(state, shoot, shoot.templates[number], arrivals[number], play);
        }
        if (arrivals[number].lands && !shoot.is_single) {
            lay(state, shoot, shoot.templates[number]);
        }
    }
    report_waiver(shoot.waived, shoot.side, play);
    return Value().set("targets", std::move(targets));
}

} // namespace sandtable::battalion
