#include "rules/skirmish/opponent/levels.hpp"
#include "rules/skirmish/opponent/scripts.hpp"

namespace sandtable::skirmish::opponent {
namespace {

/// Whether it takes him back to where he has just been, with no shot fired in between.
bool is_dithering(const Fight& fight, const Action& action) {
    const Battle& battle = fight.situation->state.battle;
    const PieceId& id = fight.ours().fighters[action.man].man->id;
    const auto last = std::find_if(battle.deeds.rbegin(), battle.deeds.rend(),
                                   [&](const Deed& deed) { return deed.by == id; });
    return action.kind == Kind::move && last != battle.deeds.rend() &&
           is_step_back(*last, fight.situation->survey().at(action.to), battle.turn);
}

float first_sight_of(const Fight& fight, const Script& script) {
    const Weights& weights = fight.situation->weights;
    if (!script.first) {
        return weights.first_sight * weights.effort -
               weights.idling * static_cast<float>(fight.ours().af - 1);
    }
    return weights.first_sight * script.first->gain -
           (is_dithering(fight, *script.first) ? weights.dithering : 0);
}

} // namespace

bool is_step_back(const Deed& last, Point to, int turn) {
    return last.kind == Deed::Kind::move && last.turn + 1 >= turn &&
           distance(last.path.front(), to) < inches(1.2);
}

/// It plays each script out, drops the worse half, and plays the rest out as many times again.
std::vector<Script> strong_choices(std::span<const Fight> pictures, const std::atomic<bool>& hurry) {
    struct Entry {
        Script script;
        float played = 0;
        float worth = 0;
    };
    const Fight& fight = pictures.front();
    const Situation& situation = *fight.situation;
    std::vector<Entry> entries;
    for (const Script& script : scripts_for(fight)) {
        entries.push_back({script, 0, first_sight_of(fight, script)});
    }
    const auto rank = [](std::span<Entry> some) {
        std::ranges::stable_sort(some, std::greater(), &Entry::worth);
    };
    rank(entries);
    const Luck luck = situation.luck().of(-1);
    int played = 0;
    for (std::span<Entry> left = entries; left.size() > 1 && !hurry;
         left = left.first((left.size() + 1) / 2)) {
        const int more =
            std::clamp(played, situation.weights.first_playouts, 4 * situation.weights.first_playouts);
        for (Entry& entry : left) {
            for (int number = played; number < played + more; ++number) {
                // In pairs, each side having the other's initiative in the second.
                entry.played += played_out(pictures[number / 2 % pictures.size()], entry.script,
                                           luck.of(number / 2), number % 2 == 1);
            }
            entry.worth =
                entry.played / static_cast<float>(played + more) + first_sight_of(fight, entry.script);
        }
        played += more;
        rank(left);
    }
    std::vector<Script> choices;
    for (auto entry = entries.begin(); entry != entries.end() && entry->script.first; ++entry) {
        choices.push_back(entry->script);
    }
    return choices;
}

} // namespace sandtable::skirmish::opponent
