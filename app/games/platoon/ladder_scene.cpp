#include "app/games/platoon/ladder_scene.hpp"

#include "app/games/platoon/screen.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/side_shape.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/ladder.hpp"

namespace sandtable::platoon {
namespace {

constexpr int rungs_to_a_row = 6;

void add_rung(Scene& scene, const Rung& rung, const Holding& holding, Point at, Length radius) {
    const Side side = holding.holder;
    scene.bases.emplace_back(
        Plate{side_shape(side, at + Point(0.1, 0.13) * radius.units(), radius), colours::black.faded(0.45)});
    scene.bases.emplace_back(
        Plate{side_shape(side, at, radius), colours::of(side), {colours::pale(side), 2}});
    const Scenario scenario = holding.consolidated ? Scenario::attack_on_an_objective : rung.scenario;
    for (const Point pip : pips_of(static_cast<int>(scenario))) {
        scene.pieces.emplace_back(Plate{disc(at + pip * radius.units() * 0.38, radius * 0.135),
                                        side == Side::neutral ? colours::ink : colours::white});
    }
    scene.occupied.push_back(side_shape(side, at, radius).bounds());
    scene.labels.push_back(
        {Label::Kind::measure, at - Point(0, radius.units() * 1.15), rung.name, colours::pale(side)});
    std::vector<std::string> works{holding.consolidated ? "consolidated" : "", defences_of(holding)};
    std::erase(works, "");
    if (!works.empty()) {
        scene.bases.emplace_back(Plate{disc(at, radius * 1.35), colours::none, dashes(colours::brass, 3)});
        scene.labels.push_back({Label::Kind::tag, at, joined(works), colours::brass, radius * 1.4});
    }
}

void add_attack(Scene& scene, const Campaign& campaign, const LadderLayout& layout,
                const Engagement& attack) {
    const Point to = layout.places[attack.rung];
    const auto front = front_of(campaign, attack.attacker);
    const double reach = layout.radius.units();
    const Point from =
        front ? layout.places[*front] : to + Point(attack.attacker == Side::red ? -3.2 : 3.2, 0) * reach;
    if (glm::distance(from, to) > reach * 2.6) {
        const Point way = glm::normalize(to - from) * reach;
        const Point across(-way.y, way.x);
        const Point tail = front ? from + way * 1.2 : from;
        const Point tip = to - way * 1.15;
        const Point neck = tip - way * std::min(0.9, glm::distance(tail, tip) / reach * 0.7);
        scene.marks.emplace_back(
            Wash{Region{{{tail + across * 0.22, neck + across * 0.22, neck + across * 0.6, tip,
                          neck - across * 0.6, neck - across * 0.22, tail - across * 0.22}}},
                 colours::of(attack.attacker),
                 {colours::white, 1.5}});
    }
}

void add_headline(Scene& scene, const Campaign& campaign, Point size) {
    std::string text = turn_text(campaign);
    Side side = Side::neutral;
    if (campaign.stage == Stage::over) {
        side = campaign.winner;
        text = side == Side::neutral ? "The campaign is drawn" : fmt::format("{} has won", title_of(side));
    } else if (chooser(campaign) != Side::neutral) {
        side = campaign.initiative;
        text += fmt::format(": {} has the initiative", title_of(side));
    }
    scene.labels.push_back(
        {Label::Kind::result, size * Point(0.5, 0.075), std::move(text), colours::pale(side)});
}

} // namespace

LadderLayout::LadderLayout(const Plan& plan) : size(plan.sketch ? plan.sketch->size : Map().size) {
    const int count = static_cast<int>(plan.rungs.size());
    const int rows = (count + rungs_to_a_row - 1) / rungs_to_a_row;
    const int across = (count + rows - 1) / std::max(rows, 1);
    const Point cell = size * Point(1.0 / std::max(across, 1), 0.9 / std::max(rows, 1));
    radius = Length(std::min({cell.x * 0.24, cell.y * 0.24, std::max(size.x, size.y) / 30}));
    for (int rung = 0; rung < count; ++rung) {
        // It winds down the page, so that neighbours stay side by side.
        const int row = rung / across;
        const int column = row % 2 == 0 ? rung % across : across - 1 - rung % across;
        places.push_back(
            plan.rungs[rung].at.value_or(cell * Point(column + 0.5, row + 0.5) + Point(0, size.y * 0.08)));
    }
}

std::optional<int> LadderLayout::rung_at(Point at) const {
    const auto found =
        std::ranges::find_if(places, [&](Point place) { return distance(place, at) < radius * 1.3; });
    return found == places.end() ? std::nullopt : std::optional(static_cast<int>(found - places.begin()));
}

void add_ladder(Scene& scene, const Campaign& campaign) {
    const LadderLayout layout(campaign.plan);
    for (std::size_t rung = 0; rung < layout.places.size(); ++rung) {
        const Holding& holding = campaign.ladder[rung];
        if (rung > 0) {
            const bool is_behind_the_lines = campaign.ladder[rung - 1].holder == holding.holder;
            scene.zones.emplace_back(Stroke{{layout.places[rung - 1], layout.places[rung]},
                                            is_behind_the_lines ? marking(colours::pale(holding.holder), 3)
                                                                : dashes(colours::white)});
        }
        add_rung(scene, campaign.plan.rungs[rung], holding, layout.places[rung], layout.radius);
    }
    if (const auto attack = next_engagement(campaign)) {
        add_attack(scene, campaign, layout, *attack);
    }
    add_headline(scene, campaign, layout.size);
}

} // namespace sandtable::platoon
