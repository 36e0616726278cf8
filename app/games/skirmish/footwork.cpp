#include "app/games/skirmish/footwork.hpp"

#include "app/scene/piece_art.hpp"
#include "app/ui/widgets/controls.hpp"
#include "engine/data/text.hpp"
#include "rules/skirmish/exposure.hpp"
#include "rules/skirmish/movement.hpp"
#include "rules/skirmish/posture.hpp"

namespace sandtable::skirmish {

void show_poses(ScreenSeat& seat, const Man& man) {
    if (man.pose == Pose::face_down && state_in(seat).battle.is_on()) {
        command_button<State>(seat, "Roll over", RollOver{man.id}, ui::full_width, SDLK_u);
        return;
    }
    const float third = ui::share_of_row(3);
    command_button<State>(seat, "Stand", ChangePose{man.id, Pose::standing}, third, SDLK_u);
    ImGui::SameLine();
    command_button<State>(seat, "Kneel", ChangePose{man.id, Pose::kneeling}, third);
    ImGui::SameLine();
    command_button<State>(seat, "Go prone", ChangePose{man.id, Pose::prone}, third, SDLK_z);
}

Label exposure_label(const State& state, const Man& man, Point at) {
    const auto [in_the_open, in_cover] = watchers_of(state, man, at);
    Label label{Label::Kind::measure, at, state.options.fog ? "no known enemy sees him" : "out of sight",
                colours::good, reach_of(man) * 1.6};
    if (in_the_open > 0) {
        label.text = in_the_open == 1 ? "1 enemy has a clear shot"
                                      : fmt::format("{} enemies have a clear shot", in_the_open);
        label.colour = colours::bad;
    } else if (in_cover > 0) {
        label.text = "seen, but in cover";
        label.colour = colours::wary;
    }
    return label;
}

void add_reach(Scene& scene, const State& state, const Man& man) {
    scene.zones.emplace_back(
        Wash{ground_within(state.table.map.index(), man.at, pace_of(man.pose, state.options).move),
             colours::white.faded(0.16), marking(colours::white.faded(0.75), 1)});
}

void add_way(const Staging& stage, const Man& man, std::span<const Route> moves) {
    const Route& first = moves.front();
    const Point stop = first.points.back();
    stage.scene.marks.emplace_back(Stroke{first.points, marking(colours::white)});
    stage.scene.marks.emplace_back(Plate{footprint_of(man.base, stop, man.facing),
                                         colours::of(man.side).faded(0.55), marking(colours::white, 1.5)});
    Label label = exposure_label(stage.view.as<State>(), man, stop);
    label.text = fmt::format("{}, {}",
                             first.climbs ? "over the " + spoken(name_of(*first.climbs))
                                          : stage.units.text(first.length),
                             label.text);
    stage.scene.labels.push_back(std::move(label));
    // Counting moves would be measuring.
    if (moves.size() == 1 || stage.view.is_by_eye()) {
        return;
    }
    for (const Route& later : moves.subspan(1)) {
        stage.scene.zones.emplace_back(Stroke{later.points, dashes(colours::white.faded(0.7), 1.2)});
        stage.scene.zones.emplace_back(Dot{later.points.back(), colours::white.faded(0.8), 2.5});
    }
    stage.scene.labels.push_back({Label::Kind::status, moves.back().points.back(),
                                  counted(static_cast<int>(moves.size()), "move"), colours::text,
                                  inches(0.4)});
}

} // namespace sandtable::skirmish
