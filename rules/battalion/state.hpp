#pragma once

#include "engine/record/position.hpp"
#include "rules/battalion/forces.hpp"
#include "rules/battalion/options.hpp"
#include "rules/battalion/whereabouts.hpp"
#include "rules/table/battle_result.hpp"
#include "rules/table/by_side.hpp"

namespace sandtable::battalion {

/// Harassing fire or a barrage, which shoots at whatever crosses it.
struct StandingFire {
    Guns guns;
    Area area;
    MissionKind kind = MissionKind::barrage;
    Side side = Side::neutral;
    std::optional<std::string> battery;

    static void fields(auto field) {
        field("guns", &StandingFire::guns);
        field("area", &StandingFire::area, {.required = true});
        field("kind", &StandingFire::kind);
        field("side", &StandingFire::side);
        field("battery", &StandingFire::battery);
    }
    bool operator==(const StandingFire&) const = default;
};

/// An element that has crossed one, and has yet to be rolled for.
struct Caught {
    PieceId id;
    Guns guns;
    MissionKind kind = MissionKind::barrage;

    static void fields(auto field) {
        field("id", &Caught::id, {.required = true});
        field("guns", &Caught::guns);
        field("kind", &Caught::kind);
    }
    bool operator==(const Caught&) const = default;
};

struct GameTurn {
    /// 0 until the game is begun, when nothing is counted.
    int number = 0;
    /// The battalions whose cards have yet to turn.
    std::vector<PieceId> deck;
    std::optional<PieceId> acting;
    int points = 0;

    static void fields(auto field) {
        field("number", &GameTurn::number, {.min = 0, .max = 1e6});
        field("deck", &GameTurn::deck, {.longest = most_battalions});
        field("acting", &GameTurn::acting);
        field("points", &GameTurn::points, {.min = 0, .max = 99});
    }
    bool operator==(const GameTurn&) const = default;
};

/// What must be settled before play goes on, from the most pressing.
enum class DueKind { nothing, crossing, test, ambush, roll_off, deployment, free_move };

/// Whose move it is, and what comes next. Both sides are told, even if it is a hidden battalion's.
struct Floor {
    enum class Next { beginning, settling, card, end_of_turn, over };

    /// Neutral if either side can go on.
    Side side = Side::neutral;
    Next next = Next::beginning;
    DueKind due = DueKind::nothing;
};

struct State {
    static constexpr std::string_view name = "battalion";
    Table table;
    Options options;
    std::vector<Element> elements;
    std::vector<Regiment> regiments;
    std::vector<Battalion> battalions;
    std::vector<Battery> batteries;
    std::vector<StandingFire> fires;
    std::vector<Caught> caught;
    GameTurn turn;
    /// A patrol that has sprung an ambush, and reports once that is settled.
    std::optional<CompanyId> ambushed;
    /// Who puts down the next company, while both sides are deploying.
    Side deploys_next = Side::neutral;
    /// The most companies that each side has had since the game began.
    BySide<int> fielded;
    std::optional<BattleResult> result;
    /// The host has set a result aside, so only he or a player who gives up can end the battle.
    bool plays_on = false;
    Whereabouts whereabouts;
    /// Only in a view that is not the umpire's, and never saved.
    Floor floor;
    /// The same: the objectives that both sides have been told of.
    std::vector<Point> open_objectives;

    static void rosters(auto visit) { visit(&State::elements); }
    static void fields(auto field) {
        field("table", &State::table, {.required = true});
        field("options", &State::options);
        field("elements", &State::elements, {.longest = max_pieces});
        field("regiments", &State::regiments, {.longest = 2 * most_battalions});
        field("battalions", &State::battalions, {.longest = most_battalions});
        field("batteries", &State::batteries, {.longest = most_battalions});
        field("fires", &State::fires);
        field("caught", &State::caught);
        field("turn", &State::turn);
        field("ambushed", &State::ambushed);
        field("deploys_next", &State::deploys_next);
        field("fielded", &State::fielded, {.min = 0});
        field("result", &State::result);
        field("plays_on", &State::plays_on);
    }
};

bool is_pinned(const Element& element, const Options& options);
/// Whether activations, moves and shoots are being held to the rules.
bool has_limits(const State& state);

/// These are null if there is none.
auto* find_battalion(auto& state, const PieceId& id) {
    const auto found = std::ranges::find(state.battalions, id, &Battalion::id);
    return found == state.battalions.end() ? nullptr : &*found;
}

auto* find_named(auto& list, Side side, std::string_view name) {
    const auto found =
        std::ranges::find_if(list, [&](const auto& each) { return each.side == side && each.name == name; });
    return found == list.end() ? nullptr : &*found;
}

auto* hq_of(auto& state, const PieceId& battalion) {
    const auto found = std::ranges::find_if(state.elements, [&](const Element& each) {
        return each.company == 0 && each.battalion == battalion;
    });
    return found == state.elements.end() ? nullptr : &*found;
}

Result<const Battalion*> require_battalion(const State& state, const PieceId& id);
/// Refuses a company that its battalion does not have.
Result<const Battalion*> require_company(const State& state, const CompanyId& id);

Result<const Element*> require_element(const State& state, const PieceId& id);

/// Those on the table.
std::vector<const Element*> elements_of(const State& state, const CompanyId& id);
std::vector<const Element*> elements_of(const State& state, const PieceId& battalion);
/// Its company; or if it has none, itself.
std::vector<const Element*> company_of(const State& state, const Element& element);
/// The enemies that the side has identified.
std::vector<const Element*> known_enemies(const State& state, Side side);

/// Each company's elements, deployed or not.
std::vector<int> strengths_of(const State& state, const Battalion& battalion);
int companies_left(const State& state, const Battalion& battalion);

/// "B Company", or "HQ".
std::string company_name(int company);
/// "B Company, 1st Battalion".
std::string called(const State& state, const CompanyId& id);
/// The same for an element's company; or if it has none, its own name.
std::string company_called(const State& state, const Element& element);
/// What the names of its elements end with: ", 1st Bn".
std::string name_ending(const Character& battalion);

/// Both sides once all of it is on the table and identified; until then, only its own.
Audience audience_of(const State& state, const Battalion& battalion);
/// Those who can see any part of it.
Audience aware_of(const State& state, const Battalion& battalion);

/// What follows from any change: losses, cover, crossed barrages, and what has been identified.
void settle(State& state, Play& play);
void add_known(State& known, const State& state, Viewer viewer);
Value shown_status(const State& state);

} // namespace sandtable::battalion
