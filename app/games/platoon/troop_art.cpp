#include "app/games/platoon/troop_art.hpp"

#include "app/games/platoon/brief.hpp"
#include "app/games/platoon/screen.hpp"
#include "app/scene/piece_art.hpp"
#include "engine/data/scanner.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/supports.hpp"

namespace sandtable::platoon {
namespace {

constexpr Colour earth{0x7A6243};
constexpr Colour steel{0x23272A};

Stance stance_of(const Figure& figure) {
    return row_for(std::array{Stance::standing, Stance::prone, Stance::face_down}, nerve_of(figure));
}

double opacity_of(const Figure& figure) {
    return figure.fate || figure.reserve ? 0.4 : 1;
}

/// It is never dropped for want of room once it has bad news, and so an overlay shows it too.
void add_state_label(Scene& scene, Side side, const Box& ground, std::string text, int shock, Nerve nerve) {
    text += shock > 0 ? fmt::format(", {} shock", shock) : "";
    text += nerve != Nerve::steady ? fmt::format(", {}", name_of(nerve)) : "";
    const Colour colour = shock > 0 ? colours::wary : colours::pale(side);
    scene.labels.push_back({shock > 0 || nerve != Nerve::steady ? Label::Kind::tag : Label::Kind::status,
                            ground.centre(), std::move(text),
                            nerve == Nerve::steady ? colour : colours::grave,
                            Length(ground.size().y / 2 + 0.7)});
}

void add_man(Scene& scene, const Figure& figure, const Man* man) {
    const Rank rank = man ? man->rank : Rank::ranker;
    add_soldier(scene, figure, stance_of(figure),
                row_for(std::array{Arm::rifle, Arm::smg, Arm::revolver}, rank), opacity_of(figure));
    // A ring for a junior leader, and two for a senior.
    for (int ring = 0; ring < static_cast<int>(rank); ++ring) {
        scene.pieces.emplace_back(Plate{figure.footprint().grown(inches(0.12 + 0.26 * ring)), colours::none,
                                        marking(colours::brass.faded(opacity_of(figure)), 1.6)});
    }
}

void add_crew(Scene& scene, const Figure& figure, double rearward) {
    const int men = figure.support->men();
    const int across = std::min(men, figure.support->kind == SupportKind::gun ? 3 : 5);
    const int ranks = men == 0 ? 0 : (men + across - 1) / across;
    for (int man = 0; man < men; ++man) {
        const int rank = man / across;
        const Point place(man % across - (across - 1) / 2.0,
                          rearward + (rank - (ranks - 1) / 2.0) * std::min(0.9, 1.8 / ranks));
        const FigureLook look{uniform_of(figure.side), stance_of(figure),
                              man == 0 && figure.support->kind == SupportKind::team ? Arm::machine_gun
                                                                                    : Arm::rifle};
        scene.pieces.emplace_back(Sprite{look, on_piece(figure, place), figure.facing,
                                         inches(0.9) * figure_span,
                                         colours::white.faded(opacity_of(figure))});
    }
}

void add_machine(Scene& scene, const Figure& figure) {
    const auto is_called = [&](std::string_view word) {
        return plainly_typed(figure.label()).find(word) != std::string::npos;
    };
    Model model = figure.support->kind == SupportKind::gun ? Model::gun : Model::tank;
    if (model == Model::tank &&
        std::ranges::any_of(names("lorry", "truck", "jeep", "van", "wagen"), is_called)) {
        model = Model::lorry;
    } else if (model == Model::tank &&
               std::ranges::any_of(names("carrier", "half-track", "halftrack", "half track"), is_called)) {
        model = Model::carrier;
    }
    constexpr Colour burnt_out{0x4A4644};
    add_model(scene, figure, model,
              (figure.has_men() ? colours::white : burnt_out).faded(opacity_of(figure)));
}

void add_work(Scene& scene, const Figure& figure) {
    const SupportKind kind = figure.support->kind;
    const Point half = Point(figure.base.width.units(), figure.base.depth.units()) / 2.0;
    const auto at = [&](double x, double y) { return on_piece(figure, Point(x, y) * half); };
    scene.zones.emplace_back(Plate{figure.footprint(),
                                   earth.faded(kind == SupportKind::entrenchment ? 0.95 : 0.35),
                                   dashes(colours::pale(figure.side), 1.5)});
    if (kind == SupportKind::mines) {
        for (int row = 0; row < 4; ++row) {
            for (int mine = 0; mine < 4 - row % 2; ++mine) {
                scene.zones.emplace_back(
                    Plate{disc(at(-0.72 + 0.48 * mine + 0.24 * (row % 2), -0.72 + 0.48 * row), inches(0.28)),
                          steel,
                          {colours::quiet, 1}});
            }
        }
        return;
    }
    const bool is_wire = kind == SupportKind::wire;
    const int bends = is_wire ? 16 : 4;
    Stroke line{.pen = is_wire ? marking(colours::text, 1.2) : Pen{.colour = steel, .on_table = inches(0.7)}};
    for (int bend = 0; bend <= bends; ++bend) {
        line.points.push_back(
            at(-0.88 + 1.76 * bend / bends, (bend % 2 == 0 ? 1 : -1) * (is_wire ? 0.7 : 0.3)));
    }
    scene.zones.emplace_back(std::move(line));
}

void add_support(Scene& scene, const Figure& figure) {
    const Detachment& support = *figure.support;
    if (!has_crew(support.kind)) {
        add_work(scene, figure);
        scene.labels.push_back({Label::Kind::name, figure.at, figure.label(), colours::pale(figure.side),
                                Length(figure.footprint().bounds().size().y / 2)});
        return;
    }
    add_base(scene, figure, figure.has_men() ? opacity_of(figure) : 0.4);
    if (support.kind != SupportKind::team) {
        add_machine(scene, figure);
    }
    if (support.kind != SupportKind::vehicle) {
        add_crew(scene, figure, support.kind == SupportKind::gun ? 0.7 : 0);
    }
    add_side_badge(scene, figure);
    const std::string losses =
        figure.has_men() ? fmt::format(", {} of {}", support.men(), support.crew) : ", out of action";
    add_state_label(scene, figure.side, figure.footprint().bounds().grown(-0.5),
                    figure.label() + (support.lost > 0 ? losses : ""), figure.has_men() ? support.shock : 0,
                    figure.has_men() ? nerve_of(figure) : Nerve::steady);
}

} // namespace

void add_troops(Scene& scene, const State& state) {
    std::map<std::pair<Side, const Team*>, std::vector<Point>> teams;
    for (const Figure& figure : state.figures) {
        const Platoon& platoon = state.platoons[figure.side];
        const Man* man = figure.man ? find_man(platoon, *figure.man) : nullptr;
        const Team* team = man ? find_team(platoon, man->team) : nullptr;
        figure.support ? add_support(scene, figure) : add_man(scene, figure, man);
        if (team) {
            teams[{figure.side, team}].push_back(figure.at);
        }
        if (man && man->is_leader() && !figure.hidden) {
            add_status(scene, figure, short_title_of(platoon, *man), colours::brass);
        } else if (!figure.support && (!team || figure.hidden)) {
            add_name(scene, figure, opacity_of(figure));
        }
        if (figure.fate && figure.fate != Fate::safe) {
            add_status(scene, figure, std::string(name_of(*figure.fate)), colour_of(*figure.fate));
        } else if (!figure.fate && figure.has_men() && nerve_of(figure) != Nerve::steady) {
            add_halo(scene.zones, figure, marking(colours::grave, 1.5));
            if (!team && !figure.support) {
                add_status(scene, figure, std::string(name_of(nerve_of(figure))), colours::grave);
            }
        }
    }
    for (const auto& [key, men] : teams) {
        add_state_label(scene, key.first, bounds_of(men), key.second->name, key.second->shock,
                        key.second->nerve);
    }
}

} // namespace sandtable::platoon
