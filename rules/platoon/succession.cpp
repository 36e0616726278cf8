#include "engine/data/checksum.hpp"
#include "engine/data/json.hpp"
#include "rules/platoon/aftermath.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/medals.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::platoon {
namespace {

/// A place that needs a leader, and the man that it belongs to.
struct Post {
    int holder = 0;
    Rank rank = Rank::junior;
    bool officer = false;
    std::string team;
    /// He may come back to it.
    bool is_kept = false;
};

class Succeeding {
public:
    Succeeding(const Scribe& scribe, Side side)
        : scribe_(scribe), side_(side), platoon_(scribe.platoon(side)) {}

    /// For a leader who has just left. A stand-in's post is still the first man's.
    void replace(int number) {
        Man& leaver = *find_man(platoon_, number);
        Post post{leaver.number, leaver.rank, leaver.officer, leaver.team, leaver.may_return()};
        if (const Man* holder = leaver.acting ? find_man(platoon_, leaver.acting->instead_of) : nullptr) {
            post = {holder->number, leaver.rank, holder->officer, leaver.team,
                    holder->may_return() || holder->acting};
            if (leaver.may_return()) {
                step_down(leaver);
            }
            leaver.acting.reset();
            if (holder->is_present() && !holder->acting && holder->rank == post.rank) {
                return;
            }
        }
        post.rank == Rank::senior ? fill_senior(post) : fill_junior(post);
    }

    /// Each stand-in steps down if his man is back, and keeps the post if he never will be.
    void review_stand_ins() {
        for (const Rank rank : {Rank::senior, Rank::junior}) {
            for (Man& man : platoon_.men) {
                if (man.acting && man.rank == rank && man.is_present()) {
                    review(man);
                }
            }
        }
    }

private:
    void review(Man& man) {
        const Man* holder = find_man(platoon_, man.acting->instead_of);
        if (holder && (holder->may_return() || (holder->acting && holder->is_present()))) {
            return;
        }
        if (holder && holder->is_present() && holder->rank == man.rank) {
            scribe_.note(side_, fmt::format("{} steps down, as {} is back", title(man), title(*holder)));
            step_down(man);
        } else {
            scribe_.note(side_, title(man) + " keeps his post for good");
            man.acting.reset();
        }
    }

    void step_down(Man& man) const {
        const Acting own = *std::exchange(man.acting, std::nullopt);
        if (!own.rank) {
            scribe_.set_presence(man, Presence::recalled);
            return;
        }
        man.rank = *own.rank;
        man.team = own.team;
        man.accepted = own.accepted;
    }

    void appoint(Man& man, const Post& post, bool is_lent, const std::string& how,
                 const std::string& working) {
        const Acting own{post.holder, is_lent ? std::nullopt : std::optional(man.rank), man.team,
                         man.accepted};
        man.acting = post.is_kept ? std::optional(own) : std::nullopt;
        man.rank = post.rank;
        man.team = post.team;
        man.accepted = false;
        // The platoon's history is as good a seed as any, and undo gives the same man again.
        SeededDice own_dice(Seed(checksum_of(to_json(encode(platoon_)))));
        const std::string portrait =
            make_character(platoon_, man, side_, scribe_.invents_characters ? own_dice : scribe_.play.dice);
        scribe_.note(side_,
                     fmt::format("{} {}{}", title(man), how, post.is_kept ? ", for the time being" : ""),
                     working.empty() ? portrait : fmt::format("{}. {}", working, portrait));
    }

    /// One who has led before, or else one from the section's largest team.
    void fill_junior(const Post& post) {
        const auto claim = [&](const Man& man) {
            return std::tuple(man.is_present() && !man.is_leader(), man.character.has_value(),
                              section_of(platoon_, man) == post.team, men_of(platoon_, man.team).size());
        };
        Man& best = *std::ranges::max_element(platoon_.men, {}, claim);
        if (std::get<0>(claim(best))) {
            appoint(best, post, false, "comes from the ranks to lead " + post.team, {});
        }
    }

    /// The highest medal, or else the oldest. One who is only standing in is passed over.
    Man* first_junior() const {
        const auto claim = [](const Man& man) {
            const bool is_junior =
                man.is_present() && man.rank == Rank::junior && !man.acting && man.character;
            const bool has_medal = is_junior && !man.character->medals.empty();
            return std::tuple(
                is_junior,
                has_medal ? std::ranges::max_element(man.character->medals, {}, &Medal::step)->step : -1,
                is_junior ? man.character->age : 0);
        };
        Man& best = *std::ranges::max_element(platoon_.men, {}, claim);
        return std::get<0>(claim(best)) ? &best : nullptr;
    }

    void fill_senior(const Post& post) {
        const Man* other = platoon_leader(platoon_);
        if (other && !post.officer && !other->officer) {
            return;
        }
        const Vacancy vacancy =
            other ? (post.officer ? Vacancy::officer : Vacancy::senior_nco) : Vacancy::only_senior;
        Man* junior = first_junior();
        const Man& holder = *find_man(platoon_, post.holder);
        const auto [successor, working] =
            roll_succession(scribe_.subject(side_, holder), vacancy,
                            junior && !junior->character->medals.empty(), scribe_.play.dice);
        if (successor == Successor::nobody) {
            scribe_.note(side_,
                         fmt::format("Nobody replaces {}{}", title(holder),
                                     post.officer ? fmt::format(", so {} leads", title(*other)) : ""),
                         working);
        } else if (successor == Successor::junior_promoted && junior) {
            const Post vacated{junior->number, Rank::junior, false, junior->team, post.is_kept};
            appoint(*junior, post, false, "is promoted in place of " + title(holder), working);
            fill_junior(vacated);
        } else {
            const std::string how = "is sent in place of " + title(holder);
            appoint(enlist(platoon_, {.officer = successor == Successor::new_officer,
                                      .since = scribe_.campaign.turn()}),
                    post, true, how, working);
        }
    }

    std::string title(const Man& man) const { return scribe_.title(side_, man); }

    const Scribe& scribe_;
    Side side_;
    Platoon& platoon_;
};

void roll_for_prisoner(const Scribe& scribe, Side side, Man& man) {
    const Captivity captivity = roll_captivity(scribe.subject(side, man), scribe.play.dice);
    scribe.note(side,
                fmt::format("{} {}", scribe.title(side, man),
                            row_for(names("is sent to a camp, and gone for good",
                                          "is still held near the front", "escapes"),
                                    captivity)),
                last_die(scribe.play.dice));
    if (captivity != Captivity::held) {
        scribe.set_presence(man, captivity == Captivity::gone ? Presence::gone : Presence::present);
    }
    if (captivity == Captivity::escapes) {
        man.deeds.push_back({Feat::escaped, extra_dice_for(Feat::escaped)});
    }
}

void roll_for_acceptance(const Scribe& scribe, Side side, Man& man) {
    man.accepted = roll_acceptance(scribe.subject(side, man), scribe.play.dice);
    scribe.note(side,
                fmt::format("{} is {} by his men", scribe.title(side, man),
                            man.accepted ? "accepted" : "not yet accepted"),
                last_die(scribe.play.dice) + ", needing 3 or more");
}

/// The reputation stays with its man until he will not be back, or an officer has come in over him.
void review_command(const Scribe& scribe, Side side) {
    const Man* named = find_man(scribe.platoon(side), scribe.reputation(side).leader);
    const Man* leader = platoon_leader(scribe.platoon(side));
    const bool has_gone =
        !named || (!named->is_present() && !named->may_return()) || named->rank != Rank::senior;
    if (has_gone || (leader && leader != named && leader->officer && !leader->acting && !named->officer)) {
        take_command(scribe, side, false);
    }
}

} // namespace

void settle_leaders(const Scribe& scribe, Side side) {
    const int turn = scribe.campaign.turn();
    const std::size_t lines_before = scribe.campaign.now().lines.size();
    std::vector<std::pair<Rank, int>> leavers;
    for (Man& man : scribe.platoon(side).men) {
        if (!man.is_leader()) {
            continue;
        }
        if (man.presence == Presence::captured && man.since < turn) {
            roll_for_prisoner(scribe, side, man);
        } else if (!man.is_present() && man.since == turn && man.presence != Presence::recalled) {
            leavers.emplace_back(man.rank, man.number);
        } else if (man.is_present() && !man.accepted && scribe.campaign.now().was_fought &&
                   man.since < turn) {
            roll_for_acceptance(scribe, side, man);
        }
    }
    Succeeding succeeding(scribe, side);
    succeeding.review_stand_ins();
    // Seniors first, as a promotion makes another vacancy.
    std::ranges::stable_partition(leavers, [](const auto& leaver) { return leaver.first == Rank::senior; });
    for (const auto& [rank, number] : leavers) {
        succeeding.replace(number);
    }
    succeeding.review_stand_ins();
    review_command(scribe, side);
    if (scribe.campaign.now().lines.size() == lines_before) {
        scribe.note(side, "No change");
    }
}

void lose_leader(const Scribe& scribe, Side side, Presence presence, std::string_view how) {
    Man* leader = find_man(scribe.platoon(side), scribe.reputation(side).leader);
    if (!leader) {
        return;
    }
    const bool was_at_his_post = leader->is_present();
    scribe.note(side, fmt::format("{} {}", scribe.title(side, *leader), how));
    scribe.set_presence(*leader, presence);
    Succeeding succeeding(scribe, side);
    if (was_at_his_post) {
        succeeding.replace(leader->number);
    }
    succeeding.review_stand_ins();
    take_command(scribe, side, false);
}

void take_command(const Scribe& scribe, Side side, bool is_veteran) {
    const Man* leader = platoon_leader(scribe.platoon(side));
    // A stand-in is only keeping the place warm.
    if (const Man* holder =
            leader && leader->acting ? find_man(scribe.platoon(side), leader->acting->instead_of) : nullptr) {
        leader = holder;
    }
    Reputation& reputation = scribe.reputation(side) = {};
    if (!leader || !leader->character) {
        return;
    }
    reputation = {.leader = leader->number, .co = leader->character->co, .men = leader->character->men};
    scribe.note(side, scribe.title(side, *leader) + " commands the platoon",
                fmt::format("by his background, the CO's opinion starts at {} and the men's at {}",
                            with_sign(reputation.co), with_sign(reputation.men)));
    if (is_veteran) {
        reputation.path = {roll_first_outlook(scribe.subject(side, *leader), std::nullopt, scribe.play.dice)};
        scribe.note(side, fmt::format("His outlook is {}", word_for(reputation.path.back())),
                    last_die(scribe.play.dice));
    }
}

} // namespace sandtable::platoon
