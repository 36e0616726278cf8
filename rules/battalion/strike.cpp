#include "rules/battalion/strike.hpp"

#include "engine/data/text.hpp"
#include "rules/battalion/hit_and_extra.hpp"
#include "rules/battalion/one_die.hpp"
#include "rules/table/purpose.hpp"

namespace sandtable::battalion {

bool is_spared(const Element& target, const Options& options) {
    return !options.hit_and_extra && is_immune(target);
}

Weapon row_of(const Guns& guns) {
    return guns.aircraft
               ? row_for(std::array{Weapon::light, Weapon::light_field, Weapon::medium}, *guns.aircraft)
               : guns.weapon;
}

int Strike::hits(std::span<const Guns> stack, Dice& dice, std::vector<std::string>* working) const {
    const bool harassing = kind == MissionKind::harassing;
    const auto explain = [&](const auto& line) {
        if (working) {
            working->push_back(line());
        }
    };
    if (is_spared(target, options)) {
        explain([] { return "in a fortification on ambush orders"; });
        return 0;
    }
    const bool is_one_die = !is_separable() && !stack.empty();
    const int templates = is_one_die ? static_cast<int>(stack.size()) : 1;
    const Subject who = working ? subject_of(target) : Subject();
    int total = 0;
    for (const Guns& guns : is_one_die ? std::span(&heaviest_of(stack), 1) : stack) {
        if (options.hit_and_extra) {
            const ExtraRoll roll = roll_extra(target, guns, templates, harassing, who, dice);
            explain([&] { return extra_working(guns, harassing, roll); });
            total = combined(total, roll.hits);
        } else {
            const Protection protection = protection_of(target, options);
            const Shelling shelling = shell(row_of(guns), protection, who, options, dice);
            explain([&] {
                return shelling_working(row_of(guns), protection, shelling) +
                       (harassing && shelling.hits > 1 ? "; harassing fire does 1 hit at most (house rule)"
                                                       : "");
            });
            total = combined(total, harassing ? std::min(1, shelling.hits) : shelling.hits);
        }
    }
    if (kind == MissionKind::concentration && is_separable() && stack.size() > 1) {
        explain([] { return "in a concentration the best die counts (house rule)"; });
    }
    return total;
}

Odds<int> combined(const Odds<int>& first, const Odds<int>& second,
                   const std::function<int(int, int)>& together) {
    Odds<int> odds;
    for (const auto& [more, its_chance] : second) {
        for (const auto& [hits, chance] : first) {
            odds[together(hits, more)] += chance * its_chance;
        }
    }
    return odds;
}

Event take_hits(State& state, const PieceId& id, int hits, std::vector<std::string> working,
                bool is_area_fire) {
    Element& element = *find_piece(state.elements, id);
    const bool was_pinned = is_pinned(element, state.options);
    element.hits = std::min(element.hits + hits, most_hits);
    const bool destroyed = element.hits >= state.options.hits_to_remove;
    const bool newly_pinned = !was_pinned && !destroyed && is_pinned(element, state.options);
    if (Battalion* battalion = element.battalion ? find_battalion(state, *element.battalion) : nullptr;
        battalion && is_area_fire && hits > 0 && element.company > 0 &&
        element.company <= std::ssize(battalion->companies)) {
        battalion->companies[element.company - 1].shelled = true;
    }

    const std::string taken = hits == 0 ? "no hits" : counted(hits, "hit");
    Event event{
        .text = fmt::format("{} takes {}{}", element.label(), taken, newly_pinned ? " and is pinned" : ""),
        .working = std::move(working),
        .audience = element.audience(),
        .cues = {Cue::caption(element.at, destroyed ? "Destroyed" : capitalised(taken))}};
    if (hits > 0) {
        event.brief = fmt::format("{} {}{}", element.label(), destroyed ? "destroyed" : taken,
                                  newly_pinned ? ", pinned" : "");
    }
    if (newly_pinned) {
        event.working.push_back(
            fmt::format("{} pin an element (house rule)", counted(state.options.hits_to_pin, "hit")));
    }
    return event;
}

} // namespace sandtable::battalion
