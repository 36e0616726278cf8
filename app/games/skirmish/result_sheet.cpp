#include "app/games/skirmish/result_sheet.hpp"

#include "app/ui/widgets/gauges.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/briefing.hpp"

namespace sandtable::skirmish {
namespace {

constexpr double line_height = 17;
constexpr int most_lines = 6;

struct Showing {
    const Man* man = nullptr;
    int hits = 0;
    int harm = 0;
};

/// Those who did most come first.
std::vector<Showing> showings_of(const State& state, Side side) {
    std::vector<Showing> showings;
    for (const Man& man : state.men) {
        if (man.side != side) {
            continue;
        }
        Showing& showing = showings.emplace_back(Showing{&man});
        for (const Casualty& casualty : state.battle.casualties) {
            if (const Man* victim = casualty.by == man.id ? find_piece(state.men, casualty.man) : nullptr;
                victim && are_enemies(victim->side, side)) {
                ++showing.hits;
                showing.harm += casualty.loss;
            }
        }
    }
    std::ranges::stable_sort(showings, std::greater(), &Showing::harm);
    return showings;
}

void draw_showing(const Showing& showing, const Box& line) {
    const Man& man = *showing.man;
    ImFont* font = ui::frame().fonts.small;
    const int lost = man.tally.starting_ce.value_or(man.ce) - man.ce;
    ui::draw_text(ui::slice(line, 0, 104), man.label(),
                  man.is_dead() ? colours::quiet : colours::pale(man.side), font);
    const std::string wounded = lost > 0 ? fmt::format("wounded, {} CE left", man.ce) : "not hit";
    ui::draw_text(ui::slice(line, 108, 240), man.is_dead() ? "killed" : wounded,
                  lost > 0 ? colour_of_ce(man.ce) : colours::quiet, font);
    if (showing.hits > 0) {
        ui::draw_text(ui::slice(line, 244, 0),
                      fmt::format("scored {}, {} CE", counted(showing.hits, "hit"), showing.harm),
                      colours::text, font);
    }
}

void draw_patrol(const State& state, Side side, const Box& box) {
    const Strength patrol = strength_of(state, side);
    ui::draw_side_shape(box.min + Point(ui::px(7), ui::px(10)), 5.5, side);
    ui::draw_text(ui::slice(ui::band(box, 0, 20), 18, 0),
                  fmt::format("{} lost {} of its {} CE", title_of(side), patrol.lost(), patrol.starting_ce),
                  colours::text, ui::frame().fonts.strong);
    const std::vector<Showing> showings = showings_of(state, side);
    for (int line = 0; line < std::min<int>(most_lines, static_cast<int>(showings.size())); ++line) {
        draw_showing(showings[line], ui::band(box, 21 + line * line_height, 21 + (line + 1) * line_height));
    }
}

} // namespace

void show_result_sheet(const View& view) {
    const auto& state = view.as<State>();
    const Verdict verdict = state.battle.verdict.value_or(Verdict());
    const Side own = side_of(view.viewer());
    const std::string own_result = own == verdict.winner ? "Victory" : "Defeat";
    const std::string headline =
        own == Side::neutral ? fmt::format("{} wins", title_of(verdict.winner)) : own_result;
    const Box whole = ui::pane_box({10, 5}, {10, 3});
    const Box banner = ui::band(whole, 0, 38);
    ui::draw_plate(banner, colours::of(verdict.winner).faded(0.85));
    ui::draw_text(ui::slice(banner, 14, 130), headline, colours::white, ui::frame().fonts.title);
    ui::frame().landmarks.push_back({headline, banner});
    ui::draw_text(ui::slice(banner, 134, -10),
                  fmt::format("{}, in turn {}.", to_text(verdict, state.battle.mission), state.battle.turn),
                  colours::white, ui::frame().fonts.strong);
    const Box rolls = ui::band(whole, 44, result_sheet_height);
    const double half = rolls.size().x / ui::frame().scale / 2;
    draw_patrol(state, Side::red, ui::slice(rolls, 4, half - 8));
    draw_patrol(state, Side::blue, ui::slice(rolls, half + 8, 0));
}

} // namespace sandtable::skirmish
