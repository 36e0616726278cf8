#include "app/games/free/screen.hpp"

#include "app/scene/piece_art.hpp"
#include "app/scene/table_scene.hpp"
#include "engine/terrain/spotting/hull.hpp"
#include "rules/free/bag.hpp"
#include "rules/free/turn.hpp"
#include "rules/free/units.hpp"
#include <set>

namespace sandtable::free_table {
namespace {

/// A line round the figures shows that they are one.
void add_tray(Scene& scene, const Company& company) {
    std::vector<Point> places;
    std::ranges::transform(company.figures, std::back_inserter(places), &Token::at);
    const Token& leader = company.leader();
    scene.zones.emplace_back(
        Plate{{spotting::hull_of(places), std::max(leader.base.width, leader.base.depth) * 0.5 + inches(0.4)},
              colours::none,
              {colours::pale(leader.side).faded(0.75), 1.2}});
}

/// In rows above or below the unit, the lost ones red. Gives the ground that they take.
Box add_boxes(Scene& scene, const Box& ground, bool above, int lost, int boxes) {
    constexpr double pitch = 0.62;
    constexpr int most_drawn = 40;
    const int drawn = std::clamp(boxes, 1, most_drawn);
    const int across = drawn <= 10 ? drawn : std::min(10, (drawn + 1) / 2);
    const int rows = (drawn + across - 1) / across;
    const Point size = Point(across, rows) * pitch;
    const Point corner(ground.centre().x - size.x / 2,
                       above ? ground.min.y - 0.25 - size.y : ground.max.y + 0.25);
    for (int box = 0; box < std::min(boxes, most_drawn); ++box) {
        const auto [row, column] = std::div(box, across);
        const Point at = corner + (Point(column, row) + 0.5) * pitch;
        scene.pieces.emplace_back(Plate{footprint_of(Shape::rect(inches(0.52), inches(0.52)), at, {}),
                                        box < boxes - lost ? colours::text : Colour{0xB3231A},
                                        {colours::ink, 1}});
    }
    return scene.occupied.emplace_back(Box{corner, corner + size});
}

void add_unit(Scene& scene, const State& state, const Company& company) {
    std::vector<Point> corners;
    for (const Token* figure : company.figures) {
        add_token(scene, *figure);
        corners.insert(corners.end(), {scene.occupied.back().min, scene.occupied.back().max});
    }
    if (company.figures.size() > 1) {
        add_tray(scene, company);
    }
    const auto boxed =
        std::ranges::find_if(state.kit.counters, [](const CounterKind& kind) { return !kind.boxes.empty(); });
    if (boxed != state.kit.counters.end()) {
        const Card card = card_of(state, *company.unit);
        const int boxes = most_of(state, card, *boxed);
        const int lost = count_of(company.unit->counters, *boxed);
        // Behind it, where no enemy will stand.
        const Box row =
            add_boxes(scene, bounds_of(corners), heading(company.leader().facing).y > 0.5, lost, boxes);
        corners.insert(corners.end(), {row.min, row.max});
    }
    const Box ground = bounds_of(corners);
    const Length clearance(std::max(0.9, ground.size().y / 2 + 0.3));
    scene.labels.push_back({Label::Kind::name, ground.centre(),
                            company.name() + (company.leader().hidden ? " (hidden)" : ""),
                            colours::pale(company.leader().side), clearance});
    if (std::string text = counters_text(state, company.unit->counters); !text.empty()) {
        scene.labels.push_back(
            {Label::Kind::counter, ground.centre(), std::move(text), colours::wary, clearance});
    }
}

} // namespace

void add_units(Scene& scene, const View& view) {
    const auto& state = view.as<State>();
    for (const Company& company : companies_in(state)) {
        if (company.unit && !company.is_a_marker()) {
            add_unit(scene, state, company);
            continue;
        }
        for (const Token* token : company.figures) {
            add_named_token(scene, *token);
        }
        if (company.unit && !company.unit->counters.all.empty()) {
            add_status(scene, company.leader(), counters_text(state, company.unit->counters, true),
                       colours::wary);
        }
    }
}

std::string counters_text(const State& state, const Stats& counters, bool with_boxes) {
    std::vector<std::string> parts;
    bool is_first_with_boxes = !with_boxes;
    for (const CounterKind& kind : state.kit.counters) {
        const bool is_drawn = !kind.boxes.empty() && std::exchange(is_first_with_boxes, false);
        if (const std::string* value = counters.find(kind.name); value && !is_drawn) {
            parts.push_back(counter_text(kind, *value));
        }
    }
    return joined(parts, " · ");
}

std::string strength_text(const State& state, const Company& company) {
    const std::optional<double> points = company.unit ? card_of(state, *company.unit).points : std::nullopt;
    return counted(static_cast<int>(company.figures.size()), "figure") +
           (points ? fmt::format(" · {} points", figures(*points)) : "");
}

std::string next_name(const State& state, std::string_view like, const PieceId& leader, bool is_secret) {
    const std::size_t last_word = like.rfind(' ');
    const bool is_numbered =
        last_word != std::string_view::npos && like.find_last_not_of("0123456789") + 1 < like.size();
    const std::string_view stem = is_numbered ? like.substr(0, last_word) : like;
    if (is_secret) {
        return fmt::format("{} {}", stem, leader.text);
    }
    std::set<std::string> taken;
    for (const Company& company : companies_in(state)) {
        if (company.leader().audience() == Audience::all()) {
            taken.insert(company.name());
        }
    }
    int number = taken.contains(std::string(stem)) ? 2 : 1;
    while (taken.contains(fmt::format("{} {}", stem, number))) {
        ++number;
    }
    return fmt::format("{} {}", stem, number);
}

std::vector<Counter> tracks_for_the_room(const View& view) {
    const auto& state = view.as<State>();
    const auto places = [&](Side side) {
        std::vector<std::string> parts;
        for (const TrackKind& track : state.kit.tracks) {
            if (track.each_side == (side != Side::neutral)) {
                const bool goes_without_saying = side != Side::neutral && same_name(track.name, score_track);
                parts.push_back((goes_without_saying ? "" : track.name + " ") +
                                place_text(state, track, side));
            }
        }
        return parts;
    };
    std::vector<std::string> whole = places(Side::neutral);
    whole.insert(whole.begin(), turn_text(state));
    const Chit drawn = state.last_drawn.value_or(Chit());
    if (!drawn.name.empty()) {
        whole.push_back("Drawn: " + drawn.name);
    }
    std::vector<Counter> counters{{.text = joined(whole, " · "), .announced = true}};
    for (const Side side : sides_of(state.table)) {
        std::vector<std::string> own = places(side);
        if (side == drawn.side) {
            own.emplace_back("to act");
        }
        counters.push_back(
            {.side = side, .text = joined(own, " · "), .announced = true, .is_up = side == drawn.side});
    }
    return counters;
}

std::optional<Bulletin> result_for_the_room(const View& view) {
    const std::optional<BattleResult>& result = view.as<State>().result;
    return result ? std::optional(
                        Bulletin{headline_of(view.table(), *result), result->winner, result->why + "."})
                  : std::nullopt;
}

} // namespace sandtable::free_table
