#include "app/paper/printouts/job.hpp"

#include "app/paper/printouts/parts.hpp"
#include "rules/catalogue.hpp"
#include "rules/table/seating.hpp"

#include <algorithm>

namespace sandtable::printouts {
namespace {

/// The same ground with nothing on it.
Result<View> cleared(const GamePapers& papers, const View& view) {
    return new_game(view.game(), {.title = view.table().title, .map = view.table().map})
        .and_then([&](const std::unique_ptr<Game>& game) {
            const Value scale = Value().set("ground_scale", view.table_options().ground_scale);
            return game->set_options(game->options().merge(scale))
                .and_then([&] { return find_rulebook(view.game()); })
                .and_then([&](const Rulebook* rulebook) {
                    return rulebook->from_snapshot(game->snapshot().merge(
                        papers.kept_on_a_clean_map ? papers.kept_on_a_clean_map(view) : Value()));
                });
        })
        .map([](const std::unique_ptr<Game>& game) { return View(*game, Viewer::umpire); });
}

std::string subject_of(const View& view, bool is_clean) {
    const std::string& title = view.table().title.empty() ? view.map().name : view.table().title;
    const Side side = side_of(view.viewer());
    const std::string whose = view.viewer() == Viewer::umpire ? "umpire's copy"
                              : side == Side::neutral         ? "public copy"
                                                              : title_of(view.table(), side) + "'s copy";
    const Piece* hq = view.hq() ? view.find(*view.hq()) : nullptr;
    return is_clean ? title : fmt::format("{} · {}", title, hq ? hq->label() : whose);
}

} // namespace

double true_scale(const View& view) {
    return view.map().unit == MapUnit::metres ? Pdf::inch / 0.0254 / view.table_options().ground_scale
                                              : Pdf::inch;
}

Units own_units(const View& view) {
    return {own_unit(view.map().unit), 1, view.map().unit};
}

glm::ivec2 tiles_for(const View& view, Paper paper) {
    return Pages::tiling(paper, view.map().size * true_scale(view)).count;
}

Result<std::string> printed(const GamePapers& game, const View& view, const PrintJob& job,
                            Progress& progress) {
    if (const auto tiles = tiles_for(view, job.paper);
        std::ranges::count(job.parts, Part::tiles) > 0 && tiles.x * tiles.y > most_tiles) {
        return refuse("at true scale the map would take {} sheets, and the limit is {}", tiles.x * tiles.y,
                      most_tiles);
    }
    if (std::ranges::count(job.parts, Part::packs) > 0 &&
        (!game.add_packs || view.viewer() == Viewer::everyone)) {
        return refuse("{}", game.add_packs ? "the public view has no players' packs"
                                           : "this game has no players' packs");
    }
    const auto ground = job.clean ? cleared(game, view) : view;
    if (!ground) {
        return refused(ground);
    }
    const bool is_only_maps = std::ranges::all_of(job.parts, [](Part part) { return part <= Part::set_up; });
    Pages pages(game, job.paper, subject_of(view, job.clean && is_only_maps), progress);
    for (const Part part : job.parts) {
        switch (part) {
        case Part::map: add_map(pages, *ground); break;
        case Part::tiles: add_tiles(pages, *ground); break;
        case Part::set_up: add_set_up(pages, *ground); break;
        case Part::rosters: add_rosters(pages, view); break;
        case Part::templates: add_templates(pages, view, job.templates); break;
        case Part::reference: add_reference(pages, view); break;
        case Part::packs: game.add_packs(pages, view); break;
        }
    }
    return progress.cancelled ? refuse("printing was cancelled") : pages.pdf.finish();
}

} // namespace sandtable::printouts
