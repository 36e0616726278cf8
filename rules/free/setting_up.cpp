#include "rules/free/setting_up.hpp"

namespace sandtable::free_table {
namespace {

Kit kit_from(const std::optional<RuleFile>& file) {
    const rule_file::Ruleset* rules = rules_in(file);
    return rules ? rules->kit : usual_kit();
}

/// The new kinds, and any present one that the players have added or are using.
template <class Kind, class IsInUse>
std::vector<Kind> with_additions(std::vector<Kind> fresh, const std::vector<Kind>& old,
                                 const std::vector<Kind>& present, IsInUse is_in_use) {
    for (const Kind& kind : present) {
        if ((!find_named(old, kind.name) || is_in_use(kind.name)) && !find_named(fresh, kind.name) &&
            fresh.size() < most_in_a_kit) {
            fresh.push_back(kind);
        }
    }
    return fresh;
}

/// The kit is public, so only a unit that all can see counts.
bool is_on_a_unit(const State& state, std::string_view counter) {
    return std::ranges::any_of(companies_in(state), [&](const Company& company) {
        return company.unit && company.unit->counters.find(counter) &&
               std::ranges::count(company.figures, Audience::all(), &Token::audience) > 0;
    });
}

void take_up(State& state, Kit kit) {
    state.kit = std::move(kit);
    state.phase = std::max(0, std::min(state.phase, static_cast<int>(state.kit.phases.size()) - 1));
}

} // namespace

Result<SetSides> check(const State& state, const SetSides& order) {
    SetSides sorted = order;
    std::ranges::sort(sorted.sides, {}, &Faction::side);
    const auto has = [&](Side side) { return std::ranges::count(order.sides, side, &Faction::side) > 0; };
    if (order.sides.size() < 2 || has(Side::neutral) ||
        std::ranges::adjacent_find(sorted.sides, {}, &Faction::side) != sorted.sides.end()) {
        return refuse("there are from 2 to 6 sides, each of another colour, and neutral is not one");
    }
    for (const Token& token : state.table.tokens) {
        if (token.side != Side::neutral && !has(token.side)) {
            return refuse("{} still has pieces: remove them first", title_of(state.table, token.side));
        }
    }
    return sorted;
}

Value resolve(State& state, const SetSides& order, Play& play) {
    Table& table = state.table;
    table.sides = order.sides;
    for (Token& token : table.tokens) {
        token.allies = allies_of(table, token.side);
    }
    Event event{.text = "The sides are changed", .audience = Audience::all()};
    for (const Faction& faction : table.sides) {
        event.working.push_back(
            fmt::format("{}{}{}", title_of(faction.side), faction.name.empty() ? "" : ": " + faction.name,
                        faction.alliance ? fmt::format(", in Team {:c}", 'A' + *faction.alliance - 1) : ""));
    }
    play.report(std::move(event));
    return {};
}

Result<Kit> check(const State& state, const SetKit& order) {
    const Kit& old = state.kit;
    Kit kit{order.counters.value_or(old.counters), order.tracks.value_or(old.tracks),
            order.phases.value_or(old.phases),     order.bag.value_or(old.bag),
            order.turns ? order.turns : old.turns, order.objectives ? order.objectives : old.objectives};
    kit.turns = kit.turns == 0 ? std::nullopt : kit.turns;
    kit.objectives = order.objectives == Length() ? std::nullopt : kit.objectives;
    if (const rule_file::Ruleset* rules = rules_in(state.rules)) {
        for (const CounterKind& counter : rules->kit.counters) {
            if (std::ranges::count(kit.counters, counter) == 0) {
                return refuse("{} comes from the rule file: change it there", counter.name);
            }
        }
        for (const TrackKind& track : rules->kit.tracks) {
            if (std::ranges::count(kit.tracks, track) == 0) {
                return refuse("{} comes from the rule file: change it there", track.name);
            }
        }
    }
    return check_kit(kit).map([&] { return kit; });
}

Value resolve(State& state, const Kit& kit, Play& play) {
    const Kit& old = state.kit;
    std::vector<std::string_view> changed;
    for (const auto& [differs, part] : {std::pair(kit.counters != old.counters, "the counters"),
                                        {kit.tracks != old.tracks, "the tracks"},
                                        {kit.phases != old.phases, "the phases"},
                                        {kit.bag != old.bag, "the bag"},
                                        {kit.turns != old.turns, "the length of the game"},
                                        {kit.objectives != old.objectives, "the objectives"}}) {
        if (differs) {
            changed.emplace_back(part);
        }
    }
    announce("The host changes " + (changed.empty() ? "nothing" : joined(changed, " and ")), play);
    take_up(state, kit);
    std::erase_if(state.tracks,
                  [&](const TrackPlace& place) { return !find_named(kit.tracks, place.track); });
    for (Unit& unit : state.units) {
        std::erase_if(unit.counters.all,
                      [&](const Stat& counter) { return !find_named(kit.counters, counter.name); });
    }
    return {};
}

Result<LoadRules> check(const State& state, const LoadRules& order) {
    return check_loading(order, state.rules).map([&] { return order; });
}

Value resolve(State& state, const LoadRules& order, Play& play) {
    const Kit old = kit_from(state.rules);
    Kit kit = kit_from(order.ruleset);
    kit.counters = with_additions(kit.counters, old.counters, state.kit.counters,
                                  [&](std::string_view name) { return is_on_a_unit(state, name); });
    kit.tracks = with_additions(kit.tracks, old.tracks, state.kit.tracks, [&](std::string_view name) {
        return name == score_track || std::ranges::count(state.tracks, name, &TrackPlace::track) > 0;
    });
    const auto keep_unless_changed = [&](auto part) {
        kit.*part = kit.*part == old.*part ? state.kit.*part : kit.*part;
    };
    keep_unless_changed(&Kit::phases);
    keep_unless_changed(&Kit::bag);
    keep_unless_changed(&Kit::turns);
    keep_unless_changed(&Kit::objectives);
    take_up(state, std::move(kit));
    load_rules(order, state.rules, play);
    return {};
}

} // namespace sandtable::free_table
