#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/medals.hpp"

namespace sandtable::platoon {
namespace {

void recommend(const Scribe& scribe, Side side, const Man& man, const Deed& deed) {
    const Nation nation = scribe.platoon(side).nation;
    const Citation citation = roll_citation(scribe.subject(side, man), nation, man.officer, deed.extra,
                                            man.character->medals, scribe.play.dice);
    scribe.standing(side).recommendations.push_back(
        {man.number, citation.step, deed.feat, scribe.campaign.turn()});
    scribe.note(side,
                fmt::format("{} is put in for the {}, for {}", scribe.title(side, man),
                            medal_ladder(nation, man.officer)[citation.step], wording_of(deed.feat)),
                citation.working);
}

/// Whether it is settled, one way or the other.
bool decide(const Scribe& scribe, Side side, const Recommendation& asked) {
    Man* man = find_man(scribe.platoon(side), asked.man);
    if (!man || !man->character) {
        return true;
    }
    const std::span<const std::string_view> ladder = medal_ladder(scribe.platoon(side).nation, man->officer);
    const std::string title = scribe.title(side, *man);
    const int age = scribe.campaign.turn() - asked.turn;
    const std::optional<int> modifier = favour_at(scribe.reputation(side).co).medals;
    const Decision decision =
        modifier ? roll_decision(scribe.subject(side, *man), age == 0, *modifier, scribe.play.dice)
                 : Decision::wait;
    const std::string working =
        modifier
            ? last_die(scribe.play.dice) +
                  (*modifier == 0 ? "" : fmt::format(", {} from the CO (house rule)", with_sign(*modifier))) +
                  (age == 0 ? "; in the turn of the deed it needs a 6" : "")
            : "the CO will sign nothing for this platoon";
    if (decision == Decision::wait) {
        const bool lapses = age + 1 >= turns_to_decide;
        scribe.note(side, fmt::format("{}'s recommendation {}", title, lapses ? "lapses" : "waits"), working);
        return lapses;
    }
    const int step = std::min(asked.step + static_cast<int>(decision) - static_cast<int>(Decision::as_asked),
                              static_cast<int>(ladder.size()) - 1);
    if (step < 0) {
        scribe.note(side, title + " gets nothing, as there is no lower award", working);
        return true;
    }
    man->character->medals.push_back({std::string(ladder[step]), step});
    scribe.note(side,
                fmt::format("{} is awarded the {}{}, for {}", title, ladder[step],
                            man->presence == Presence::dead ? " after his death" : "",
                            wording_of(asked.feat)),
                working);
    return true;
}

} // namespace

void award_medals(const Scribe& scribe, Side side) {
    for (Man& man : scribe.platoon(side).men) {
        for (const Deed& deed : std::exchange(man.deeds, {})) {
            if (man.character) {
                recommend(scribe, side, man, deed);
            }
        }
    }
    std::vector<Recommendation>& pending = scribe.standing(side).recommendations;
    for (const Recommendation& asked : std::exchange(pending, {})) {
        if (!decide(scribe, side, asked)) {
            pending.push_back(asked);
        }
    }
}

} // namespace sandtable::platoon
