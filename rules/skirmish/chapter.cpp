#include "engine/data/text.hpp"
#include "rules/skirmish/briefing.hpp"
#include "rules/skirmish/chronicle.hpp"
#include "rules/skirmish/telling.hpp"

// A chapter's frame: who went out, and how it ended.

namespace sandtable::skirmish {
namespace {

using namespace telling;

int ce_before(const Man& man) {
    return man.tally.starting_ce.value_or(man.ce);
}

/// Leaders first. A body that lay there from the start is no part of it.
std::vector<const Man*> patrol_in(const Report& report, Side side) {
    std::vector<const Man*> patrol;
    for (const Man& man : report.men) {
        if (man.side == side && ce_before(man) > 0) {
            patrol.push_back(&man);
        }
    }
    std::ranges::stable_sort(patrol, std::greater(), &Man::rank);
    return patrol;
}

std::vector<std::string> labels_of(std::span<const Man* const> men, auto is_wanted) {
    std::vector<std::string> labels;
    for (const Man* man : men) {
        if (is_wanted(*man)) {
            labels.push_back(man->label());
        }
    }
    return labels;
}

std::string roll_call(std::span<const Man* const> men) {
    return listed(labels_of(men, [](const Man& /*man*/) { return true; }));
}

std::string sent_out(std::span<const Man* const> men, Side side, std::size_t rotation) {
    const std::string first = men.front()->label();
    if (men.size() == 1) {
        return worded(rotation, {"{0} sent out one man, {1}.", "{1} went out alone for {0}."}, title_of(side),
                      first);
    }
    if (men.front()->rank > men[1]->rank) {
        return worded(rotation,
                      {"{1} led out {2} for {0}.", "{0} sent {2}, under {1}.",
                       "{1} commanded for {0}, and with him went {2}.", "For {0}, {1} set out with {2}.",
                       "{0} gave the task to {1}, with {2}."},
                      title_of(side), first, roll_call(men.subspan(1)));
    }
    return worded(rotation, {"{0} sent out {1}.", "{1} went out for {0}.", "{0}'s patrol was {1}."},
                  title_of(side), roll_call(men));
}

std::string stayed_on(std::span<const Man* const> men, Side side, std::size_t rotation) {
    return worded(rotation,
                  {"Having held the field, {0} had to fight on with {1}.",
                   "There was no rest for the last battle's winners: {1} stayed out for {0}.",
                   "{1} had won the last fight for {0}, and so had to face this one too.",
                   "{0}, the victor last time, still had {1} in the line.",
                   "Winning had kept {1} in the field for {0}."},
                  title_of(side), roll_call(men));
}

/// Nothing if all are fresh.
std::string old_wounds(std::span<const Man* const> men, std::size_t rotation) {
    const auto hurt = labels_of(men, [](const Man& man) { return ce_before(man) < full_ce; });
    if (hurt.empty()) {
        return "";
    }
    const Man& worst = **std::ranges::min_element(men, {}, [](const Man* man) { return ce_before(*man); });
    if (hurt.size() == 1) {
        return worded(rotation, {" {} was already hurt, and began at {} CE.", " {} started with only {} CE."},
                      worst.label(), ce_before(worst));
    }
    const std::string all = hurt.size() == 2 ? "Both" : "All";
    return worded(rotation,
                  {" {0} of them carried wounds, and {1} was down to {2} CE.",
                   " {0} were already hurt, with {1} as low as {2} CE.",
                   " {0} went in wounded; {1} had only {2} CE."},
                  hurt.size() == men.size() ? all : capitalised(in_words(static_cast<int>(hurt.size()))),
                  worst.label(), ce_before(worst));
}

std::string setting_out(const Campaign& campaign, std::size_t battle, Side side, std::size_t rotation) {
    std::vector<const Man*> men = patrol_in(campaign.battles[battle], side);
    if (men.empty()) {
        return fmt::format("The report names nobody for {}.", title_of(side));
    }
    const auto is_on_strength = [&](const Man* man) {
        return campaign.platoons[side].find(man->id) != nullptr;
    };
    const auto strangers = std::ranges::stable_partition(men, is_on_strength);
    const std::span<const Man* const> own(men.begin(), strangers.begin());
    if (own.empty()) {
        return fmt::format("{}, from outside the platoon, fought for {}.{}", roll_call(men), title_of(side),
                           old_wounds(men, rotation));
    }
    const Report* last = battle > 0 ? &campaign.battles[battle - 1] : nullptr;
    const bool stayed = last && last->verdict.winner == side && std::ranges::all_of(own, [&](const Man* man) {
                            return find_piece(last->men, man->id) != nullptr;
                        });
    std::string text = stayed ? stayed_on(own, side, rotation) : sent_out(own, side, rotation);
    text += old_wounds(own, rotation);
    if (!strangers.empty()) {
        text += fmt::format(" {} joined from outside the platoon.", roll_call(strangers));
    }
    return text;
}

std::string goal_in(const Report& report) {
    return report.mission.goals.empty() ? "the far side" : report.mission.goals.front().name;
}

/// Nothing for a battle with no mission.
std::string the_task(const Report& report) {
    constexpr auto tasks = names("", "Both patrols made for {2}. ", "{1} had to keep {0} out of {2}. ",
                                 "{0} came to raid {1}'s dumps. ",
                                 "{0} had to get a courier through to {2}, and {1} lay in wait. ",
                                 "{0} had to cross the ground, and {1} to stop it. ");
    const Side attacker = report.mission.attacker;
    return fmt::format(fmt::runtime(row_for(tasks, report.mission.kind)), title_of(attacker),
                       title_of(enemy_of(attacker)), goal_in(report));
}

std::string mission_ending(const Report& report, std::string_view turns) {
    const std::string_view winner = title_of(report.verdict.winner);
    const std::string_view loser = title_of(enemy_of(report.verdict.winner));
    if (report.verdict.ending == Ending::mission_won) {
        return fmt::format("After {} {} had done what it came to do, and {} fell back.", turns, winner,
                           loser);
    }
    return report.verdict.ending == Ending::courier_lost
               ? fmt::format("With its courier dead, {} had no reason to stay.", loser)
               : fmt::format("After {} {} had run out of time, and the ground was {}'s.", turns, loser,
                             winner);
}

std::string the_end(const Report& report, std::size_t rotation) {
    const std::string_view winner = title_of(report.verdict.winner);
    const std::string_view loser = title_of(enemy_of(report.verdict.winner));
    const std::string turns = counted_in_words(report.turns, "turn", "turns");
    const auto say = [&](std::initializer_list<std::string_view> wordings) {
        return worded(rotation, wordings, winner, loser, turns);
    };
    switch (report.verdict.ending) {
    case Ending::broke:
        return say({"After {2} {1}'s patrol broke, and {0} held the field.",
                    "{1} had lost too much to go on, and the ground was {0}'s.",
                    "It took {2} to bring {1} to breaking point.",
                    "{1}'s patrol could bear no more, and left the field to {0}."});
    case Ending::lost_nerve:
        return say({"After {2} {1}'s nerve failed, and {0} held the field.",
                    "{1}'s patrol might have fought on, but lost its nerve and left the ground to {0}.",
                    "In the end it was nerve that decided it: {1}'s gave way after {2}."});
    case Ending::retreated:
        return say({"{1} chose to withdraw, and left the field to {0}.",
                    "{1} called off the fight, and the ground was {0}'s."});
    case Ending::mission_won:
    case Ending::out_of_time:
    case Ending::courier_lost: return mission_ending(report, turns);
    case Ending::stalemate: break;
    }
    return say({"Neither side could force a decision, and after {2} {1} gave up the ground.",
                "It ended in stalemate after {2}, and {0} was left holding the field."});
}

std::string the_cost(const Campaign& campaign, const Report& report, Side side, std::size_t rotation) {
    const std::vector<const Man*> men = patrol_in(report, side);
    Strength strength;
    for (const Man* man : men) {
        strength.add(*man);
    }
    int lost = strength.lost();
    std::vector<std::string> dead = labels_of(men, [](const Man& man) { return man.is_dead(); });
    // Men whom the host took off the table are known only by their wounds.
    for (const Casualty& casualty : report.casualties) {
        const Person person = person_in(campaign, report, casualty.man);
        if (person.side == side && !find_piece(report.men, casualty.man)) {
            lost += casualty.loss;
            if (casualty.fatal) {
                dead.push_back(person.name);
            }
        }
    }
    if (lost == 0) {
        return men.empty()
                   ? ""
                   : worded(rotation, {" {} lost nothing.", " {} came away without loss."}, title_of(side));
    }
    const std::string share = lost == strength.lost() ? fmt::format(" of its {}", strength.starting_ce) : "";
    const std::string cost =
        worded(rotation, {" {0} lost {1}{2} CE", " The day cost {0} {1} CE", " {0}'s losses came to {1} CE"},
               title_of(side), lost, share);
    if (dead.empty()) {
        return cost + worded(rotation, {", but no lives.", ", though none of its men died.", "."});
    }
    return cost + worded(rotation, {", with {} dead.", ", and {} did not come back."}, listed(dead));
}

} // namespace

Chapter chapter_of(const Campaign& campaign, std::size_t battle) {
    const Report& report = campaign.battles.at(battle);
    const std::string_view place =
        report.mission.exists() ? mission_title(report.mission.kind) : report.map->name;
    const Side winner = report.verdict.winner;
    Chapter chapter{.title = fmt::format("Battle {}{}{}", battle + 1, place.empty() ? "" : ": ", place),
                    .outcome = fmt::format("{} holds the field after {}", title_of(winner),
                                           counted(report.turns, "turn"))};
    // Those who held the last field are there first.
    const Side first = battle > 0 ? campaign.battles[battle - 1].verdict.winner : Side::red;
    chapter.paragraphs.push_back(fmt::format("{}{} {}", the_task(report),
                                             setting_out(campaign, battle, first, battle),
                                             setting_out(campaign, battle, enemy_of(first), battle + 1)));
    std::ranges::move(the_fighting(campaign, battle), std::back_inserter(chapter.paragraphs));
    chapter.paragraphs.push_back(the_end(report, battle) +
                                 the_cost(campaign, report, enemy_of(winner), battle) +
                                 the_cost(campaign, report, winner, battle + 1));
    return chapter;
}

} // namespace sandtable::skirmish
