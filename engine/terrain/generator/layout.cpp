#include "engine/terrain/generator/layout.hpp"

#include "engine/terrain/generator/trenches.hpp"

#include <algorithm>

namespace sandtable::generator {
namespace {

constexpr double roadside = 0.6;
constexpr double river_width = 3.4;
constexpr double usual_table = 72 * 48;
constexpr double roads_apart = 130;

double width_for(Terrain road) {
    return road == Terrain::track ? 2 : 2.6;
}

Segment reversed(const Segment& line) {
    return {line.to, line.from};
}

/// A plot in two parts, and the line between them.
struct Division {
    std::array<Plot, 2> parts;
    Segment line;
    /// What the line meets at each end.
    std::array<Beyond, 2> meets{};
    /// The shorter of the edges that it leaves at its ends.
    double least_offcut = 0;
};

/// Cuts the table up as land is: by roads first, then by lanes that end on those, and then into fields.
class Surveyor {
public:
    Surveyor(Draft& draft, Point size)
        : draft_(draft), lots_(draft.lots), size_(size), plots_{plot_of({{0, 0}, size})} {}

    void add_road_across(Terrain kind) {
        const double middle = size_.y / 2 + lots_.either_way(std::min(size_.y * 0.07, 6.0));
        add_highway(kind, across(middle, std::min(size_.x * 0.2, size_.y * 0.24)));
    }

    /// Several on a wide table. `freedom` is how far each may stray, as a share of its ground.
    void add_roads_down(Terrain kind, double freedom) {
        const int count = 1 + static_cast<int>(size_.x / roads_apart);
        const double share = size_.x / count;
        for (int road = 0; road < count; ++road) {
            const double middle = share * (road + 0.5 + lots_.either_way(freedom));
            const double lean = lots_.either_way(std::min(share * freedom, size_.y * 0.3));
            add_highway(kind, {{middle - lean, 0}, {middle + lean, size_.y}});
        }
    }

    void add_river() {
        const Segment line = across(size_.y / 2, std::min(size_.x, size_.y) * 0.12);
        cut_all(line, Beyond::channel, {3.4, 3.4});
        const int bends = static_cast<int>(size_.x / 7);
        std::vector<Point> course{run_off(line).from};
        Point last = line.from;
        for (int bend = 1; bend <= bends; ++bend) {
            const double swing = bend == bends ? 0 : lots_.between(0.5, 2) * (bend % 2 == 0 ? 1 : -1);
            const Segment reach{last, line.at(static_cast<double>(bend) / bends) + Point(0, swing)};
            course.insert(course.end(), {reach.at(0.28), reach.at(0.72)});
            last = reach.to;
        }
        course.push_back(run_off(line).to);
        draft_.lay(Terrain::stream, course, river_width);
    }

    /// One side's. `rearward` is 1 for the bottom of the table, and -1 for the top.
    void add_trench_system(double rearward) {
        const auto facing_front = [&](double behind_middle) {
            const Segment line = across(size_.y / 2 + rearward * behind_middle, size_.y > 40 ? 2.5 : 1);
            return rearward < 0 ? line : reversed(line);
        };
        const double no_mans_land = std::min(size_.y * 0.29, 13.0);
        const Segment front = facing_front(no_mans_land);
        cut_all(front, Beyond::channel, {wire_offset + 0.9, 1.3});
        add_fire_trench(draft_, front);
        add_wire(draft_, front, highways_);
        if (size_.y / 2 > no_mans_land + 18) {
            const Segment support = facing_front(no_mans_land + 13);
            cut_all(support, Beyond::channel, {1.3, 1.3});
            add_fire_trench(draft_, support);
        }
        add_ways_back(front, rearward);
    }

    void add_lanes(double block_area) {
        divide_down_to(block_area, [&](const Plot& block) { return with_lane(block); });
    }

    void add_fields(double plot_area) {
        divide_down_to(plot_area, [&](const Plot& plot) { return in_two_fields(plot); });
    }

    /// Each stands back from its roads by as much on the table as its verges say.
    std::vector<Plot> finished() && {
        for (Plot& plot : plots_) {
            for (const auto& [line, border] : std::vector(plot.edges)) {
                if (border.verge > 0) {
                    const Point along = direction_of(line);
                    const auto moved = [&, verge = border.verge](Point end) {
                        return end + right_of(along) * (verge * draft_.warp.inch_beside({end, end + along}));
                    };
                    plot = plot.beside({moved(line.from), moved(line.to)}, border);
                }
            }
        }
        std::erase_if(plots_, [](const Plot& plot) { return plot.area() < 1; });
        return std::move(plots_);
    }

private:
    Segment across(double depth, double most_lean) {
        const double lean = lots_.either_way(most_lean);
        return {{0, depth - lean}, {size_.x, depth + lean}};
    }

    /// So that the round end of a road is not seen on the table.
    Segment run_off(const Segment& line) const {
        const Box inland = Box{{0, 0}, size_}.grown(-0.01);
        const Point step = direction_of(line) * 2.5;
        return {inland.contains(line.from) ? line.from : line.from - step,
                inland.contains(line.to) ? line.to : line.to + step};
    }

    void draw_road(Terrain kind, const Segment& line) {
        const Segment drawn = run_off(line);
        draft_.lay(kind, {drawn.from, drawn.to}, width_for(kind));
    }

    void add_highway(Terrain kind, const Segment& line) {
        const double verge = width_for(kind) / 2 + roadside;
        cut_all(line, Beyond::road, {verge, verge});
        draw_road(kind, line);
        highways_.push_back(line);
    }

    /// Communication trenches, from a front line to its side's edge.
    void add_ways_back(const Segment& front, double rearward) {
        const int count = std::max(1, static_cast<int>(size_.x / 22));
        for (int way = 0; way < count; ++way) {
            const Point start = front.at((way + lots_.between(0.25, 0.75)) / count);
            const Segment line{start, {start.x + lots_.either_way(3), rearward < 0 ? -1 : size_.y + 1}};
            const bool is_by_road = std::ranges::any_of(highways_, [&](const Segment& road) {
                return crossing(line, road) || distance(start, nearest_on(road, start)) < inches(5) ||
                       distance(line.to, nearest_on(road, line.to)) < inches(5);
            });
            if (!is_by_road) {
                cut_all(line, Beyond::channel, {1.3, 1.3}, front);
                add_communication_trench(draft_, line);
            }
        }
    }

    /// The verges are on the line's right and left. Plots on the right of `limit` are left whole.
    void cut_all(const Segment& line, Beyond beyond, std::array<double, 2> verges,
                 std::optional<Segment> limit = std::nullopt) {
        ++lines_;
        for (const Plot& plot : std::exchange(plots_, {})) {
            if (limit && cross(limit->to - limit->from, plot.centre() - limit->from) > 0) {
                plots_.push_back(plot);
            } else {
                plots_.push_back(plot.beside(line, {beyond, lines_, verges[0]}));
                plots_.push_back(plot.beside(reversed(line), {beyond, lines_, verges[1]}));
            }
        }
        std::erase_if(plots_, [](const Plot& plot) { return plot.area() < 0.01; });
    }

    /// Somewhere near its middle, and about square to `along`.
    Division divided(const Plot& plot, Point along, Beyond beyond, double verge) {
        const Point through = plot.span_along(along).at(lots_.between(0.34, 0.66));
        const Segment line{through, through + right_of(along) + along * lots_.either_way(0.3)};
        const Border border{beyond, ++lines_, verge};
        Division division{{plot.beside(line, border), plot.beside(reversed(line), border)}};
        division.least_offcut = length_of(plot.longest_edge().line);
        for (std::size_t part = 0; part < 2; ++part) {
            const std::vector<Edge>& edges = division.parts[part].edges;
            const auto cut =
                std::ranges::find(edges, lines_, [](const Edge& edge) { return edge.border.line; });
            if (cut == edges.end()) {
                return {};
            }
            const Edge& after = cut + 1 == edges.end() ? edges.front() : cut[1];
            const Edge& before = cut == edges.begin() ? edges.back() : cut[-1];
            division.line = cut->line;
            division.meets[part] = after.border.beyond;
            division.least_offcut =
                std::min({division.least_offcut, length_of(after.line), length_of(before.line)});
        }
        return division;
    }

    /// A lane starts on a road, and ends on another or off the table.
    std::optional<Division> with_lane(const Plot& block) {
        for (int attempt = 0; attempt < 12; ++attempt) {
            const Edge& edge = attempt < 3 ? block.longest_edge() : lots_.one_of(block.edges);
            const Division division = divided(block, direction_of(edge.line), Beyond::road,
                                              width_for(Terrain::track) / 2 + roadside);
            if (division.least_offcut > 9 && std::ranges::count(division.meets, Beyond::road) > 0 &&
                std::ranges::count(division.meets, Beyond::channel) == 0) {
                draw_road(Terrain::track, division.line);
                return division;
            }
        }
        return std::nullopt;
    }

    std::optional<Division> in_two_fields(const Plot& plot) {
        Division best;
        for (int attempt = 0; attempt < 6 && best.least_offcut < 5; ++attempt) {
            Division division = divided(plot, direction_of(plot.longest_edge().line), Beyond::neighbour, 0);
            if (division.least_offcut > best.least_offcut) {
                best = std::move(division);
            }
        }
        return best.least_offcut > 0 ? std::optional(best) : std::nullopt;
    }

    template <class Divide>
    void divide_down_to(double area, Divide divide) {
        for (std::size_t index = 0; index < plots_.size();) {
            const bool is_large = plots_[index].area() > area * lots_.between(0.75, 1.25);
            if (const auto division = is_large ? divide(plots_[index]) : std::nullopt) {
                plots_[index] = division->parts[0];
                plots_.push_back(division->parts[1]);
            } else {
                ++index;
            }
        }
    }

    Draft& draft_;
    Lots& lots_;
    Point size_;
    std::vector<Plot> plots_;
    std::vector<Segment> highways_;
    std::size_t lines_ = 0;
};

} // namespace

std::vector<Plot> lay_out(Draft& draft, Point size, const Plan& plan) {
    Surveyor surveyor(draft, size);
    if (plan.spine == Spine::river) {
        surveyor.add_river();
    }
    const bool is_free = plan.spine == Spine::road;
    // Roads down a wide table would not join.
    if (is_free && (size.x >= roads_apart || draft.lots.percent(70))) {
        surveyor.add_road_across(plan.road);
    } else {
        surveyor.add_roads_down(plan.road, plan.spine == Spine::road_down ? 0.04 : 0.17);
    }
    if (plan.spine == Spine::trenches) {
        surveyor.add_trench_system(-1);
        surveyor.add_trench_system(1);
    } else if (plan.spine != Spine::road_down) {
        // A small table has as many turnings as the usual one.
        surveyor.add_lanes(plan.block_area * std::min(1.0, size.x * size.y / usual_table));
    }
    surveyor.add_fields(std::min(plan.plot_area, std::max(120.0, size.x * size.y / 7)));
    return std::move(surveyor).finished();
}

} // namespace sandtable::generator
