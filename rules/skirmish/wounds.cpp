#include "rules/skirmish/wounds.hpp"

namespace sandtable::skirmish {

WoundDice roll_wound(const Subject& who, const Options& options, Dice& dice) {
    const int first = dice.roll({who.under("wound"), options.wound_die});
    return {first, dice.roll({who.under("wound-second-die", "wound, second die"), options.wound_die})};
}

std::string to_text(const WoundDice& thrown, const Options& options) {
    return fmt::format("wound d{0} × d{0} (house rule): {1} × {2} = {3}", options.wound_die, thrown.first,
                       thrown.second, thrown.loss());
}

Wound suffer(const Subject& who, int ce, int loss, Dice& dice) {
    const int left = std::max(0, ce - loss);
    if (left == 0) {
        return {loss, left, Reaction::killed};
    }
    const int roll = dice.roll({who.under("reaction"), 100, {left, highest_face_up(left)}});
    return {loss, left, reaction_to(left, roll), roll};
}

std::string_view to_text(Reaction reaction) {
    return row_for(names("carries on", "falls face up", "falls face down", "is killed"), reaction);
}

std::string reaction_working(const Wound& wound) {
    if (!wound.reaction_roll) {
        return "no CE left";
    }
    return fmt::format(
        "reaction d100: {} (he carries on at {} or less, or falls face up at {} or less; house rule)",
        *wound.reaction_roll, wound.ce_left, highest_face_up(wound.ce_left));
}

double mean_loss(const Odds<int>& losses, const Man& man) {
    double mean = 0;
    for (const auto& [loss, chance] : losses) {
        mean += std::min(loss, man.ce) * chance;
    }
    return mean;
}

void inflict(Battle& battle, Man& man, const Wound& wound, const Blow& blow, Play& play) {
    if (battle.is_on()) {
        battle.casualties.push_back({battle.turn, man.id, blow.cause, blow.by, man.ce - wound.ce_left,
                                     wound.ce_left == 0, man.audience()});
        if (wound.reaction != Reaction::carries_on) {
            man.tally.rises_in = battle.phase_number() + (wound.reaction == Reaction::face_up ? 1 : 2);
        }
    }
    std::vector<std::string> working{blow.working, fmt::format("CE {} → {}", man.ce, wound.ce_left)};
    if (wound.reaction_roll) {
        working.push_back(reaction_working(wound));
    }
    man.ce = wound.ce_left;
    if (wound.reaction != Reaction::carries_on) {
        man.pose = wound.reaction == Reaction::face_up ? Pose::face_up : Pose::face_down;
    }
    const std::string_view outcome =
        row_for(names("", ", face up", ", face down", ", killed"), wound.reaction);
    play.report(
        {.text = fmt::format("{} loses {} CE and {}", man.label(), wound.loss, to_text(wound.reaction)),
         .working = std::move(working),
         .audience = man.audience(),
         .cues = {Cue::caption(man.at, fmt::format("−{}{}", wound.loss, outcome))},
         .brief = fmt::format("{} −{} CE{}", man.label(), wound.loss, outcome)});
}

} // namespace sandtable::skirmish
