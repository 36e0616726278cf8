#include "app/games/battalion/plan_art.hpp"

#include "app/scene/piece_art.hpp"
#include "app/scene/side_shape.hpp"
#include "app/scene/table_scene.hpp"
#include "rules/battalion/deployment.hpp"
#include "rules/battalion/observation.hpp"
#include "rules/battalion/patrol.hpp"
#include "rules/battalion/planning.hpp"
#include "rules/battalion/victory.hpp"

namespace sandtable::battalion {
namespace {

constexpr std::array all_quarries{Quarry::vehicle, Quarry::men, Quarry::hidden};

Region whole_table(const State& state) {
    return region_of({{0, 0}, state.table.map->size});
}

Colour colour_of(Quarry quarry) {
    return row_for(std::array{colours::acetate, colours::good, colours::wary}, quarry);
}

/// "men and hidden: 1\"". Empty for all but the first of those that share a distance.
std::string limit_text(const Staging& stage, Eyes eyes, Quarry quarry, bool patrolling) {
    const Band band = spotting_band(eyes, quarry, patrolling);
    std::string text;
    for (const Quarry other : all_quarries) {
        if (spotting_band(eyes, other, patrolling) == band) {
            if (other < quarry) {
                return {};
            }
            text += fmt::format("{}{}", text.empty() ? "" : " and ",
                                row_for(names("vehicles, guns", "men", "hidden troops"), other));
        }
    }
    return fmt::format("{}: {}", text, stage.units.text(stage.view.as<State>().options.length_of(band)));
}

constexpr Length objective_radius = inches(1.3);

void add_objective(Scene& scene, const Battalion& battalion, Point at) {
    const Pen pen = marking(colours::pale(battalion.side));
    scene.zones.emplace_back(
        Plate{side_shape(battalion.side, at, objective_radius), colours::of(battalion.side).faded(0.4), pen});
    scene.labels.push_back({Label::Kind::status, at, battalion.name + "'s objective",
                            colours::pale(battalion.side), objective_radius});
}

} // namespace

void add_plans(Scene& scene, const State& state, Side planning) {
    for (const Regiment& regiment : state.regiments) {
        if (regiment.route.size() > 1 && regiment.side == planning) {
            scene.zones.emplace_back(Wash{sandtable::ground_of(ground_of(regiment)) & whole_table(state),
                                          colours::of(regiment.side).faded(0.12),
                                          dashes(colours::pale(regiment.side), 1.5)});
            scene.zones.emplace_back(Stroke{regiment.route, marking(colours::pale(regiment.side), 2), true});
            scene.labels.push_back({Label::Kind::status,
                                    Segment{regiment.route[0], regiment.route[1]}.at(0.5), regiment.name,
                                    colours::pale(regiment.side)});
        }
    }
    for (const Battalion& battalion : state.battalions) {
        for (const Point objective :
             battalion.side == planning ? battalion.objectives : std::vector<Point>()) {
            add_objective(scene, battalion, objective);
        }
    }
}

void add_holds(Scene& scene, const State& state) {
    for (const auto& [at, holder, is_contested] : holds_in(state)) {
        const Colour colour = is_contested ? colours::wary : colours::pale(holder);
        scene.zones.emplace_back(
            Plate{disc(at, state.options.close), colours::of(holder).faded(0.22), dashes(colour, 2)});
        scene.zones.emplace_back(Plate{side_shape(holder, at, objective_radius * 0.55), colours::of(holder),
                                       marking(colours::white, 1.5)});
        const std::string unheld = is_contested ? "contested" : "objective";
        scene.labels.push_back({Label::Kind::tag, at - Point(0, state.options.close.units()),
                                holder == Side::neutral ? unheld : fmt::format("{} holds", title_of(holder)),
                                colour});
    }
}

void add_footprints(Scene& scene, const State& state) {
    for (const Battalion& battalion : state.battalions) {
        if (const Element* hq = battalion.is_deployed() ? nullptr : hq_of(state, battalion.id)) {
            scene.zones.emplace_back(
                Wash{Region{{outline_of(footprint_of_formation(state, *hq))}} & whole_table(state),
                     colours::of(battalion.side).faded(0.2), dashes(colours::pale(battalion.side), 1.5)});
        }
    }
}

void add_standing_fires(Scene& scene, const State& state) {
    int number = 0;
    for (const StandingFire& fire : state.fires) {
        ++number;
        const bool is_barrage = fire.kind == MissionKind::barrage;
        const Footprint ground = fire.area.footprint();
        scene.marks.emplace_back(Plate{ground, colours::grave.faded(0.18),
                                       is_barrage ? marking(colours::grave, 3) : dashes(colours::grave)});
        scene.labels.push_back({Label::Kind::tag, fire.area.at,
                                is_barrage ? fmt::format("barrage {}", number) : "harassing", colours::grave,
                                Length(ground.bounds().size().y / 2)});
    }
}

void add_observation(const Staging& stage, const Element& element) {
    const Options& options = stage.view.as<State>().options;
    for (const Quarry quarry : all_quarries) {
        if (std::string text = limit_text(stage, eyes_of(element), quarry, false); !text.empty()) {
            const Footprint ring =
                element.footprint().grown(options.length_of(spotting_band(eyes_of(element), quarry, false)));
            stage.scene.zones.emplace_back(
                Plate{ring, colour_of(quarry).faded(0.07), marking(colour_of(quarry), 1.5)});
            const Box bounds = ring.bounds();
            const bool is_above = quarry != Quarry::men;
            stage.scene.labels.push_back({Label::Kind::tag,
                                          {element.at.x, is_above ? bounds.min.y : bounds.max.y},
                                          std::move(text),
                                          colour_of(quarry)});
        }
    }
    if (element.cover >= Cover::prepared) {
        const double rear = element.base.depth.units() / 2;
        const double wide = options.inf_move.units();
        const Point left = on_piece(element, {-wide, rear});
        const Point right = on_piece(element, {wide, rear});
        stage.scene.zones.emplace_back(Wash{Region{{{left, on_piece(element, {-wide, rear - 2}),
                                                     on_piece(element, {wide, rear - 2}), right}}},
                                            colours::white.faded(0.16)});
        stage.scene.zones.emplace_back(Stroke{{left, right}, dashes(colours::white)});
        stage.scene.labels.push_back(
            {Label::Kind::tag, right, "hidden from the shaded side", colours::white});
    }
}

void add_patrol_ground(const Staging& stage, const CompanyId& company) {
    const auto& state = stage.view.as<State>();
    const std::vector<const Element*> patrol = elements_of(state, company);
    const Region ground = patrol_ground(state, company);
    std::map<Quarry, Region> parts;
    for (const Element* scout : patrol) {
        const Region searched = ground_searched(state, *scout, ground);
        for (const Quarry quarry : all_quarries) {
            const Length reach = state.options.length_of(spotting_band(eyes_of(*scout), quarry, true));
            parts[quarry] =
                parts[quarry] | (searched & Region{{outline_of(scout->footprint().grown(reach))}});
        }
    }
    for (const auto& [quarry, part] : parts) {
        stage.scene.zones.emplace_back(
            Wash{part, colour_of(quarry).faded(0.2), marking(colour_of(quarry), 1.5)});
        if (!part.rings.empty()) {
            const Point tip = std::ranges::max(part.rings.front(), {}, [&](Point at) {
                return glm::dot(at, heading(patrol.front()->facing));
            });
            stage.scene.labels.push_back({Label::Kind::tag, tip,
                                          limit_text(stage, eyes_of(*patrol.front()), quarry, true),
                                          colour_of(quarry)});
        }
    }
}

} // namespace sandtable::battalion
