#include "app/games/battalion/screen.hpp"

#include "app/games/battalion/plan_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/due.hpp"
#include "rules/battalion/state.hpp"
#include "rules/battalion/victory.hpp"

namespace sandtable::battalion {
namespace {

/// The military symbol: a diamond frame for red and a rectangle for the rest, round the sign of the arm.
void add_symbol(Scene& scene, const Element& element) {
    const double size = std::min(element.base.width, element.base.depth).units();
    // The symbol reads along the base's longer side.
    const Angle lie = element.base.depth > element.base.width ? Angle(90) : Angle();
    const auto at = [&](double x, double y) { return on_piece(element, rotated(Point(x, y) * size, lie)); };
    const bool diamond = element.side == Side::red;
    const double width =
        std::min(0.62, std::max(element.base.width, element.base.depth).units() / size * 0.4);
    const Point half = diamond ? Point(width * 0.62, 0.22) : Point(width, 0.33);
    const Polygon frame =
        diamond ? Polygon{at(0, -2 * half.y), at(2 * half.x, 0), at(0, 2 * half.y), at(-2 * half.x, 0)}
                : Polygon{at(-half.x, -half.y), at(half.x, -half.y), at(half.x, half.y), at(-half.x, half.y)};
    const Pen ink{.colour = colours::ink, .width = 1.1, .on_table = Length(0.05 * size)};
    scene.pieces.emplace_back(Plate{{frame}, colours::pale(element.side), ink});

    if (element.recce) {
        scene.pieces.emplace_back(Stroke{{at(-half.x, half.y), at(half.x, -half.y)}, ink});
    }
    // A marker shows what the formation is, which its HQ may not be.
    switch (element.formation == Branch::guns ? Element::Kind::gun : element.kind) {
    case Element::Kind::men:
        scene.pieces.emplace_back(Stroke{{at(-half.x, -half.y), at(half.x, half.y)}, ink});
        scene.pieces.emplace_back(Stroke{{at(-half.x, half.y), at(half.x, -half.y)}, ink});
        break;
    case Element::Kind::softskin:
        for (const double wheel : {-0.2, 0.2}) {
            scene.pieces.emplace_back(Plate{disc(at(wheel, 0), Length(0.12 * size)), colours::none, ink});
        }
        break;
    case Element::Kind::gun:
        scene.pieces.emplace_back(Plate{disc(element.at, Length(0.17 * size)), colours::ink});
        break;
    case Element::Kind::afv:
        scene.pieces.emplace_back(
            Plate{footprint_of(Segment{at(-0.2, 0), at(0.2, 0)}).grown(Length(0.17 * size)),
                  element.open_top ? colours::none : colours::ink.faded(0.35), ink});
        break;
    }
}

/// A vehicle or a gun is a model. Men, and the marker of a whole formation, have the symbol.
void add_likeness(Scene& scene, const Element& element) {
    if (element.formation || element.kind == Element::Kind::men) {
        add_symbol(scene, element);
        return;
    }
    const Model armoured = element.open_top ? Model::carrier : Model::tank;
    add_model(scene, element,
              row_for(std::array{Model::foot, Model::lorry, Model::gun, armoured}, element.kind));
    add_side_badge(scene, element);
    if (const Point half = Point(element.base.width.units(), element.base.depth.units()) / 2.0;
        element.recce) {
        scene.pieces.emplace_back(
            Stroke{{on_piece(element, half * Point(-1, 1)), on_piece(element, half * Point(1, -1))},
                   marking(colours::white, 1.2)});
    }
}

/// Earthworks round the front and flanks, heavier as the cover gets better.
void add_cover(Scene& scene, const Element& element) {
    const Point half = Point(element.base.width.units(), element.base.depth.units()) / 2.0 + 0.26;
    const auto at = [&](double x, double y) { return on_piece(element, half * Point(x, y)); };
    constexpr Pen earth{Colour{0xE6D3A3}, 2.5, false, true, inches(0.16)};
    if (element.cover == Cover::hasty) {
        scene.bases.emplace_back(Stroke{{at(-1, -1), at(1, -1)}, earth});
    } else if (element.cover == Cover::prepared) {
        scene.bases.emplace_back(Stroke{{at(-1, 0.7), at(-1, -1), at(1, -1), at(1, 0.7)}, earth});
    } else if (element.cover == Cover::fortified) {
        scene.bases.emplace_back(Plate{{{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}},
                                       Colour{0x55585A},
                                       marking(Colour{0xC9CCCE}, 2.5)});
    }
}

/// An HQ flies a pennant, and a formation's marker stands on a stack.
void add_command_signs(Scene& scene, const Element& element) {
    for (const double layer : {0.5, 0.25}) {
        if (element.formation) {
            scene.bases.emplace_back(
                Plate{footprint_of(element.base, element.at + Point(layer), element.facing),
                      colours::of(element.side),
                      {colours::pale(element.side), 1}});
        }
    }
    const Point foot = element.footprint().bounds().min + Point(0.1, 0.4);
    scene.marks.emplace_back(Stroke{{foot, foot - Point(0, 1.5)}, marking(colours::white, 1.5)});
    scene.marks.emplace_back(Plate{{{foot - Point(0, 1.5), foot + Point(1.1, -1.15), foot - Point(0, 0.8)}},
                                   colours::of(element.side),
                                   {colours::white, 1}});
}

/// One that its owner has named has a label of its own.
bool goes_by_its_company(const State& state, const Element& element) {
    const Battalion* battalion = element.battalion ? find_battalion(state, *element.battalion) : nullptr;
    return element.company > 0 &&
           (element.name.empty() || (battalion && element.name.ends_with(name_ending(*battalion))));
}

void add_company_label(Scene& scene, const State& state, const Element& middle) {
    const Battalion* battalion = middle.battalion ? find_battalion(state, *middle.battalion) : nullptr;
    std::string text =
        fmt::format("{} Coy{}{}", company_name(middle.company).front(),
                    battalion ? name_ending(*battalion) : "", middle.hidden ? " (hidden)" : "");
    if (battalion && middle.company <= std::ssize(battalion->companies)) {
        if (const std::optional<Conduct> conduct = battalion->companies[middle.company - 1].conduct) {
            add_status(scene, middle, text + (conduct == Conduct::hides ? ", hiding" : ", falling back"),
                       colours::bad);
            return;
        }
    }
    scene.labels.push_back(
        {Label::Kind::name, middle.at, std::move(text), colours::pale(middle.side), reach_of(middle)});
}

/// The small die that shows an element's hits.
void add_hit_die(Scene& scene, const Element& element) {
    const Point centre =
        on_piece(element, Point(element.base.width.units(), element.base.depth.units()) / 2.0);
    const Footprint die =
        footprint_of(Shape::rect(inches(0.65), inches(0.65)), centre, {}).grown(inches(0.12));
    scene.pieces.emplace_back(Plate{die, colours::white, {colours::ink, 1}});
    for (const Point pip : pips_of(std::min(element.hits, 6))) {
        scene.pieces.emplace_back(Plate{disc(centre + pip * 0.23, inches(0.1)), colours::ink});
    }
    scene.occupied.push_back(die.bounds());
}

void add_pieces(Scene& scene, const View& view) {
    const auto& state = view.as<State>();
    add_holds(scene, state);
    add_footprints(scene, state);
    add_standing_fires(scene, state);
    std::map<std::pair<PieceId, int>, std::vector<const Element*>> companies;
    for (const Element& element : state.elements) {
        add_cover(scene, element);
        if (element.is_hq()) {
            add_command_signs(scene, element);
        }
        add_base(scene, element);
        if (goes_by_its_company(state, element)) {
            companies[{element.battalion.value_or(PieceId()), element.company}].push_back(&element);
        } else {
            add_name(scene, element);
        }
        const Point front(element.base.width.units() / 2, -element.base.depth.units() / 2);
        if (element.base.form == Shape::Form::rect) {
            scene.bases.emplace_back(
                Stroke{{on_piece(element, {-front.x, front.y}), on_piece(element, front)},
                       {.colour = colours::white, .on_table = inches(0.08)}});
        }
        if (!element.portrait) {
            add_likeness(scene, element);
        }
    }
    for (const auto& [company, elements] : companies) {
        add_company_label(scene, state, *elements[elements.size() / 2]);
    }
    for (const Element& element : state.elements) {
        if (element.hits > 0) {
            add_hit_die(scene, element);
        }
        if (is_pinned(element, state.options)) {
            add_status(scene, element, element.hits > 6 ? fmt::format("pinned, {}", element.hits) : "pinned",
                       colours::grave);
        }
    }
}

std::vector<Counter> counters(const View& view) {
    const auto& state = view.as<State>();
    std::vector<Counter> found;
    const std::vector<Hold> holds = holds_in(state);
    for (const Side side : both_sides) {
        const auto all = static_cast<int>(std::ranges::count(state.elements, side, &Element::side));
        const auto pinned = std::ranges::count_if(state.elements, [&](const Element& element) {
            return element.side == side && is_pinned(element, state.options);
        });
        const std::string held =
            state.options.open_objectives && !holds.empty()
                ? fmt::format("holds {} of {}; ", std::ranges::count(holds, side, &Hold::holder),
                              holds.size())
                : "";
        found.push_back(
            {side, fmt::format("{}{}{}", held,
                               own_audience(side).includes(view.viewer()) || state.options.fog
                                   ? counted(all, "element")
                                   : fmt::format("{} seen", all),
                               pinned > 0 || held.empty() ? fmt::format(", {} pinned", pinned) : "")});
    }
    if (state.turn.number > 0) {
        const Side mover = floor_in(view).side;
        found.push_back(
            {Side::neutral,
             turn_title(state) + (mover == Side::neutral ? "" : fmt::format(": {} to play", title_of(mover))),
             true});
    }
    return found;
}

std::optional<Bulletin> result_for_room(const View& view) {
    const std::optional<BattleResult>& result = view.as<State>().result;
    return result ? std::optional(bulletin_of(*result)) : std::nullopt;
}

Preset element(std::string label, Element::Kind kind, Point size, int armour = 0, bool open_top = false) {
    return {std::move(label), Value()
                                  .set("kind", encode(kind))
                                  .set("base", encode(Shape::rect(inches(size.x), inches(size.y))))
                                  .set("armour", armour)
                                  .set("open_top", open_top)
                                  .set("follows_ground", true)};
}

constexpr std::array<Shortcut, 4> turn_keys{{{"F", "Fire at the best target"},
                                             {"Drag", "Move a company"},
                                             {"Shift-drag", "Move one element"},
                                             {"+, −", "One hit more, or less"}}};

} // namespace

std::string turn_title(const State& state) {
    const int limit = state.plays_on ? 0 : state.options.turn_limit;
    return fmt::format("Turn {}{}", state.turn.number, limit > 0 ? fmt::format(" of {}", limit) : "");
}

void show_hit_odds(const Odds<int>& odds) {
    std::vector<ui::Share> shares;
    for (const auto& [hits, chance] : odds) {
        shares.push_back({counted(hits, "hit"), chance, ui::severity(hits / 3.0)});
    }
    ui::odds_bar(shares);
}

void describe_screen(GameDescriptor& game) {
    using Kind = Element::Kind;
    game.add_pieces = add_pieces;
    game.counters = counters;
    game.bulletin = result_for_room;
    game.presets = {element("Infantry", Kind::men, {2, 1.25}), element("Gun", Kind::gun, {1.5, 1.5}),
                    element("Lorries", Kind::softskin, {1.25, 2}),
                    element("Half-tracks", Kind::afv, {1.25, 2}, 1, true),
                    element("Tanks", Kind::afv, {1.25, 2}, 5)};
    game.tools = {make_turn_tool, make_forces_tool, make_artillery_tool};
    game.turn_bar = make_card_board;
    game.shortcuts = turn_keys;
}

} // namespace sandtable::battalion
