#include "rules/free/state.hpp"

#include "rules/free/turn.hpp"
#include <unordered_map>

namespace sandtable::free_table {
namespace {

using TokenIndex = std::unordered_map<std::string_view, const Token*>;

TokenIndex index_of(const Table& table) {
    TokenIndex index(table.tokens.size());
    for (const Token& token : table.tokens) {
        index.emplace(token.id.text, &token);
    }
    return index;
}

bool has_acted(const State& state, const Unit& unit) {
    return std::ranges::any_of(state.kit.counters, [&](const CounterKind& kind) {
        return kind.clears && unit.counters.find(kind.name);
    });
}

} // namespace

Kit usual_kit() {
    using enum CounterKind::Form;
    return {.counters = {{"Wounds"},
                         {"Pins"},
                         {.name = "Activated", .form = flag, .clears = true},
                         {.name = "Order",
                          .form = choice,
                          .choices = {"Move", "Fire", "Charge", "Hold", "Rally"},
                          .clears = true}},
            .tracks = {{std::string(score_track), true}}};
}

const Unit* unit_with(const State& state, const PieceId& figure) {
    const auto found =
        std::ranges::find_if(state.units, [&](const Unit& unit) { return lists(unit.figures, figure); });
    return found == state.units.end() ? nullptr : &*found;
}

Unit& unit_for(State& state, const PieceId& figure) {
    if (const Unit* unit = unit_with(state, figure)) {
        return state.units[unit - state.units.data()];
    }
    return state.units.emplace_back(
        Unit{.number = state.units.empty() ? 1 : state.units.back().number + 1, .figures = {figure}});
}

std::span<const PieceId> fellows_of(const State& state, const PieceId& figure) {
    const Unit* unit = unit_with(state, figure);
    return unit ? unit->figures : std::span<const PieceId>();
}

Card card_of(const State& state, const Unit& unit) {
    const rule_file::Ruleset* rules = unit.type.empty() ? nullptr : rules_in(state.rules);
    const rule_file::UnitType* type = rules ? find_named(rules->units, unit.type) : nullptr;
    return type ? type->card.under(unit.card) : unit.card;
}

Result<rule_file::Combatant> combatant_of(const State& state, const PieceId& figure) {
    if (!find_piece(state.table.tokens, figure)) {
        return refuse("there is no piece {}", in_quotes(figure.text));
    }
    const Unit alone{.figures = {figure}};
    const Unit* found = unit_with(state, figure);
    const Unit& unit = found ? *found : alone;
    rule_file::Combatant combatant{
        .name = unit.name, .card = card_of(state, unit), .counters = unit.counters};
    for (const PieceId& id : unit.figures) {
        if (const Token* token = find_piece(state.table.tokens, id)) {
            combatant.figures.push_back(*token);
        }
    }
    combatant.name = unit.name.empty() ? combatant.figures.front().label() : unit.name;
    combatant.tracks = tracks_of(state, combatant.side());
    return combatant;
}

std::vector<Company> companies_in(const State& state) {
    std::vector<Company> companies;
    TokenIndex loose = state.units.empty() ? TokenIndex() : index_of(state.table);
    for (const Unit& unit : state.units) {
        Company company{&unit};
        for (const PieceId& id : unit.figures) {
            if (const auto token = loose.extract(id.text)) {
                company.figures.push_back(token.mapped());
            }
        }
        if (!company.figures.empty()) {
            companies.push_back(std::move(company));
        }
    }
    for (const Token& token : state.table.tokens) {
        if (state.units.empty() || (!loose.empty() && loose.contains(token.id.text))) {
            companies.push_back({nullptr, {&token}});
        }
    }
    return companies;
}

bool is_on_table(const Map& map, const Piece& piece) {
    return Box{{0, 0}, map.size}.contains(piece.at);
}

bool is_in_reserve(const Map& map, const Company& company) {
    return std::ranges::none_of(company.figures,
                                [&](const Token* token) { return is_on_table(map, *token); });
}

void settle(State& state, Play& /*play*/) {
    if (state.units.empty()) {
        return;
    }
    const TokenIndex tokens = index_of(state.table);
    for (Unit& unit : state.units) {
        std::optional<Side> side;
        std::erase_if(unit.figures, [&](const PieceId& id) {
            const auto token = tokens.find(id.text);
            side = token == tokens.end() ? side : side.value_or(token->second->side);
            return token == tokens.end() || token->second->side != side;
        });
    }
    std::erase_if(state.units, [](const Unit& unit) { return unit.figures.empty(); });
}

void remove_figures(State& state, std::span<const PieceId> figures) {
    const Unit* unit = unit_with(state, figures.front());
    const Chit die{find_piece(state.table.tokens, figures.front())->side};
    // A unit that has acted takes its die with it, or the bag would be one short.
    if (unit && unit->figures.size() == figures.size() && has_acted(state, *unit)) {
        for (int dice = 0; dice < state.kit.bag.each_unit; ++dice) {
            const auto drawn = std::ranges::find(state.drawn, die);
            state.drawn.erase(drawn, drawn == state.drawn.end() ? drawn : drawn + 1);
        }
    }
    std::erase_if(state.table.tokens, [&](const Token& token) { return lists(figures, token.id); });
}

Result<> check_sound(const State& state) {
    return state.phase > 0 && state.phase >= std::ssize(state.kit.phases)
               ? refuse("there is no phase {}", state.phase + 1)
               : check_kit(state.kit);
}

void add_known(State& known, const State& state, Viewer viewer) {
    known.rules = state.rules;
    known.kit = state.kit;
    known.turn = state.turn;
    known.phase = state.phase;
    known.tracks = state.tracks;
    known.drawn = state.drawn;
    known.last_drawn = state.last_drawn;
    known.result = state.result;
    if (viewer == Viewer::umpire) {
        known.units = state.units;
        return;
    }
    const TokenIndex tokens = state.units.empty() ? TokenIndex() : index_of(known.table);
    for (const Unit& unit : state.units) {
        std::vector<PieceId> figures;
        std::ranges::copy_if(unit.figures, std::back_inserter(figures),
                             [&](const PieceId& id) { return tokens.contains(id.text); });
        if (figures.empty()) {
            continue;
        }
        const Token& leader = *tokens.at(figures.front().text);
        Unit& seen = known.units.emplace_back(unit);
        seen.number = static_cast<int>(known.units.size());
        seen.figures = std::move(figures);
        if (leader.side != Side::neutral && !leader.friends().includes(viewer)) {
            seen.card.notes.clear();
        }
    }
}

Value shown_status(const State& state) {
    Value::List units;
    for (const Company& company : companies_in(state)) {
        if (company.unit) {
            units.push_back(Value()
                                .set("name", company.name())
                                .set("side", encode(company.leader().side))
                                .set("figures", encode(company.unit->figures))
                                .merge(encode(card_of(state, *company.unit)))
                                .set("counters", company.unit->counters.all.empty()
                                                     ? Value::Object()
                                                     : encode(company.unit->counters))
                                .set("reserve", is_in_reserve(*state.table.map, company)));
        }
    }
    Value status = Value()
                       .set("sides", encode(factions_of(state.table)))
                       .set("units", std::move(units))
                       .merge(turn_status(state));
    if (const rule_file::Ruleset* rules = rules_in(state.rules)) {
        status.set("rules", rules->title);
    }
    return state.result
               ? status.set("result",
                            Value().set("winner", encode(state.result->winner)).set("why", state.result->why))
               : status;
}

} // namespace sandtable::free_table
