#include "app/games/skirmish/descriptor.hpp"

#include "app/games/skirmish/phone.hpp"
#include "app/games/skirmish/reference.hpp"
#include "app/games/skirmish/roster.hpp"
#include "app/games/skirmish/story.hpp"
#include "app/paper/printouts/pages.hpp"
#include "rules/skirmish/grenade.hpp"
#include "rules/skirmish/state.hpp"

namespace sandtable::skirmish {
namespace {

/// A quarter of the circle, as the whole would not fit a page.
printouts::Cutout grenade_cutout() {
    const double radius = blast_radius.units() * Pdf::inch;
    return {
        "Grenade", Point(radius + 2), [radius](Pdf& pdf, Point origin) {
            const Point burst = origin + 1.0;
            const auto quarter = [&](double points) {
                Polygon curve;
                for (int degrees = 90; degrees <= 180; ++degrees) {
                    curve.push_back(burst + heading(Angle(degrees)) * points);
                }
                return curve;
            };
            Polygon edge = quarter(radius);
            edge.push_back(burst);
            pdf.fill(std::array{edge}, printouts::cutout_tint);
            pdf.stroke(edge, {.width = 0.5}, true);
            for (int halves = 1; halves * Pdf::inch / 2 < radius; ++halves) {
                const Length away = inches(halves / 2.0);
                pdf.stroke(quarter(away.units() * Pdf::inch), {printouts::faint_ink, 0.3, halves % 2 == 1});
                pdf.write_line(burst + Point(3, away.units() * Pdf::inch - 13),
                               fmt::format("{}: {}", to_text(away), blast_loss(away)), {7});
            }
            pdf.write_line(burst + Point(radius * 0.4), "Grenade: CE lost", {10, true}, 0.5);
            pdf.write_line(burst + Point(radius * 0.4) + Point(0, 14), "The corner goes on the burst", {8},
                           0.5);
        }};
}

bool has_soldiers(const View& view) {
    return view.as<State>().campaign.exists();
}

void describe_papers(GamePapers& game) {
    game.piece_types = rosters::types_in<State>;
    game.roster = [](const View& view) {
        return has_soldiers(view) ? rosters::soldiers_of(view) : std::vector<rosters::Group>();
    };
    game.roster_reader = [](const View& view) {
        return has_soldiers(view)
                   ? std::optional(rosters::Reader{rosters::soldier_columns(), rosters::draft_soldiers})
                   : std::nullopt;
    };
    game.cutouts = {grenade_cutout()};
    game.story = [](const View& view) {
        return has_story(view) ? std::optional(story_html(view)) : std::nullopt;
    };
    game.charts = reference_charts;
}

GameDescriptor described() {
    GameDescriptor game;
    game.name = State::name;
    game.phone = phone_pages();
    game.shopfront = {"Man against man", "Solo, or for two", "battle"};
    describe_screen(game);
    describe_papers(game);
    game.simulator = simulator();
    // Patrols that move 3" would take all evening to cross a whole table.
    game.generated_size = Point(48, 36);
    return game;
}

} // namespace

const GameDescriptor& descriptor() {
    static const GameDescriptor game = described();
    return game;
}

} // namespace sandtable::skirmish
