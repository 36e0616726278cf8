#include "app/games/brigade/map_art.hpp"

#include "app/games/brigade/slip.hpp"
#include "app/scene/piece_art.hpp"
#include "app/scene/side_shape.hpp"
#include "app/scene/table_scene.hpp"
#include "rules/brigade/grid_reference.hpp"
#include <glm/vec2.hpp>
#include <map>
#include <numbers>
#include <set>

namespace sandtable::brigade {
namespace {

constexpr Colour rust{0x2B1D17};

/// Two rows of zigzag that cross, with more of them missing at each stage.
void add_belt(Scene& scene, const Belt& belt) {
    const int bays = std::max(2, static_cast<int>(distance(belt.from, belt.to).units() / 28));
    const Point aside = heading(bearing(belt.from, belt.to) + Angle(90)) * 9.0;
    const int standing_of_six = row_for(std::array{6, 4, 2, 0}, belt.stage);
    const Pen pen{.colour = rust, .width = 1, .on_table = metres(1.6)};
    for (int bay = 0; bay < bays; ++bay) {
        const Point from = belt.line().at(static_cast<double>(bay) / bays);
        const Point to = belt.line().at(static_cast<double>(bay + 1) / bays);
        if ((bay + belt.number) % 6 < standing_of_six) {
            const Point middle = (from + to) / 2.0;
            scene.scenery.emplace_back(Stroke{{from - aside, middle + aside, to - aside}, pen});
            scene.scenery.emplace_back(Stroke{{from + aside, middle - aside, to + aside}, pen});
        } else if (bay % 2 == 0) {
            scene.scenery.emplace_back(Dot{(from + to) / 2.0, rust.faded(0.6), 1});
        }
    }
}

/// The larger it is, the sooner its name appears as the map is zoomed.
Length prominence_of(const Feature& feature) {
    if (extent_of(feature.kind) == Extent::area) {
        return metres(glm::length(bounds_of(feature.points).size()) / 12);
    }
    return metres(feature.kind == Terrain::trench ? 21 : 12);
}

void add_place_name(Scene& scene, const Feature& feature) {
    const Point at = feature.side ? feature.points[feature.points.size() / 2] +
                                        Point(0, feature.side == Holder::red ? 55 : -55)
                                  : bounds_of(feature.points).centre();
    scene.labels.push_back({Label::Kind::place, at, *feature.name, paper, prominence_of(feature)});
}

/// Smoke over a beaten zone, which shifts with each slice.
void add_bursts(Scene& scene, const Zone& zone, Time time) {
    constexpr int bursts = 5;
    const Polygon& corners = zone.ground.core;
    const double size = std::min(distance(corners[0], corners[1]), distance(corners[1], corners[2])).units();
    const int slice = (time - Time()) / slice_length;
    for (int burst = 0; burst < bursts; ++burst) {
        const double along = (burst + 0.5) / bursts;
        const double across =
            0.2 + 0.6 * std::fmod((burst + slice) * std::numbers::phi + corners[0].x / 97, 1.0);
        const Point at = corners[0] + (corners[1] - corners[0]) * along + (corners[3] - corners[0]) * across;
        scene.zones.emplace_back(Sprite{
            .at = at, .across = metres(std::min(size, 100.0) * 0.8), .tint = colours::white.faded(0.7)});
    }
}

} // namespace

void add_grid(Scene& scene, const Map& map, Colour ink) {
    const auto [origin, side] = grid_of(map);
    const double square = side.units();
    const Pen rule{ink, 1};
    // A huge map has its lines too close to be of use.
    if (map.size.x * map.size.y > 2500 * square * square) {
        return;
    }
    const glm::ivec2 first = glm::max(glm::floor(-origin / square), 0.0);
    const glm::ivec2 past = glm::ceil((map.size - origin) / square);
    for (int column = first.x; column < past.x; ++column) {
        if (const double x = origin.x + column * square; x > 0) {
            scene.scenery.emplace_back(Stroke{{{x, 0}, {x, map.size.y}}, rule});
        }
    }
    for (int row = first.y; row < past.y; ++row) {
        if (const double y = origin.y + row * square; y > 0) {
            scene.scenery.emplace_back(Stroke{{{0, y}, {map.size.x, y}}, rule});
        }
    }
    std::set<std::string_view> named;
    for (const Feature& feature : map.features) {
        if (feature.name && named.insert(*feature.name).second) {
            add_place_name(scene, feature);
        }
    }
    for (int row = first.y; row < past.y; ++row) {
        for (int column = first.x; column < past.x; ++column) {
            const Point corner = glm::max(origin + Point(column, row) * square, 0.0);
            scene.labels.push_back({Label::Kind::place,
                                    glm::min(corner + Point(0.15, 0.12) * square, map.size),
                                    square_name(column, row), colours::white, side, 0.7});
        }
    }
}

void add_wire(Scene& scene, const State& state) {
    for (const Belt& belt : state.wire) {
        add_belt(scene, belt);
    }
}

void add_lines(Scene& scene, const State& state) {
    for (const Line& line : state.lines) {
        const Hq* from = find_piece(state.hqs, line.from);
        const Hq* to = find_piece(state.hqs, line.to);
        if (!from || !to) {
            continue;
        }
        const std::vector<Point> course = course_of(*from, line, *to);
        scene.scenery.emplace_back(Stroke{
            course, {line.cut ? colours::bad : colours::wary.faded(0.8), line.buried ? 2 : 1.2, line.cut}});
        if (line.cut) {
            const std::size_t half = course.size() / 2;
            scene.labels.push_back(
                {Label::Kind::status, (course[half - 1] + course[half]) / 2.0, "line cut", colours::bad});
        }
    }
}

void add_zone(Scene& scene, const Zone& zone) {
    const bool is_thin = zone.eye || zone.firer == Firer::interdicting;
    const Colour tint = zone.side == Side::red ? colours::grave : colours::acetate;
    scene.zones.emplace_back(
        Plate{zone.ground, tint.faded(is_thin ? 0.16 : 0.32), {tint, is_thin ? 1 : 1.6, is_thin, true}});
    // Whose fire it is.
    scene.zones.emplace_back(
        Plate{side_shape(zone.side, zone.ground.core.front(), metres(14)), tint, {colours::ink, 1}});
}

void add_shellfire(Scene& scene, const State& state, Time time) {
    for (const Zone& zone : shellfire_at(state, time)) {
        add_zone(scene, zone);
        if (zone.is_shellfire()) {
            add_bursts(scene, zone, time);
        }
    }
}

void add_lifts(Layer& layer, const Unit& firer, const Shoot& shoot, const Pen& pen) {
    constexpr int most_drawn = 60;
    for (int lift = 0; lift < std::min(shoot.lifts(), most_drawn); ++lift) {
        layer.emplace_back(Plate{beaten_zone(firer, shoot, shoot.centre_of_lift(lift)), colours::none, pen});
    }
}

void add_route(Layer& layer, Point from, std::span<const Point> route, const Pen& pen) {
    if (!route.empty()) {
        std::vector points{from};
        points.insert(points.end(), route.begin(), route.end());
        layer.emplace_back(Stroke{std::move(points), pen, true});
    }
}

void add_carriers(Scene& scene, const State& state) {
    for (const Message& message : state.messages) {
        if (message.fate == Fate::on_its_way && message.number > 0) {
            scene.pieces.emplace_back(
                Dot{message.at, message.means == Means::pigeon ? colours::white : paper, 2.5});
        }
    }
}

void add_reported(Scene& scene, std::span<const Message> messages, Time by) {
    std::map<std::string, Whereabouts> latest;
    const auto note = [&](const Whereabouts& news) {
        Whereabouts& known = latest.try_emplace(news.who, news).first->second;
        known = known.time > news.time ? known : news;
    };
    for (const Message& message : messages) {
        if (const Slip& slip = message.slip; message.fate == Fate::delivered && message.ended <= by) {
            std::ranges::for_each(slip.companies.value_or(std::vector<Whereabouts>()), note);
            if (slip.about) {
                note({slip.from, slip.written, *slip.about});
            }
        }
    }
    // A report gives only a quarter of a square, so several may share a pin. It bears the freshest.
    std::map<std::pair<double, double>, std::vector<Whereabouts>> pins;
    for (const auto& [who, news] : latest) {
        pins[{news.at.x, news.at.y}].push_back(news);
    }
    for (const auto& [place, all] : pins) {
        const Whereabouts news = std::ranges::max(all, {}, &Whereabouts::time);
        scene.marks.emplace_back(Dot{news.at, paper, 5});
        scene.labels.push_back({Label::Kind::status, news.at,
                                fmt::format("{} {}{}", clock_face(news.time), news.who,
                                            all.size() > 1 ? fmt::format(" +{}", all.size() - 1) : ""),
                                paper, metres(20)});
    }
}

} // namespace sandtable::brigade
