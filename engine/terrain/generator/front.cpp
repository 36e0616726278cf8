#include "engine/terrain/generator/front.hpp"

#include "engine/terrain/generator/outlines.hpp"
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <numeric>

namespace sandtable::generator {
namespace {

constexpr double trench_leg = 200;
constexpr double half_of_no_mans_land = 130;
/// Behind the front line: itself, the support line and the reserve line.
constexpr std::array lines_behind{0.0, 150.0, 420.0};

/// The sector as it is drawn, from the middle of no man's land outward.
class Sector {
public:
    Sector(Lots& lots, Point size) : lots_(lots), size_(size) {
        const auto legs = static_cast<int>(size.x / trench_leg);
        double wander = 0;
        for (int leg = 0; leg <= legs; ++leg) {
            wander = std::clamp(wander + lots.either_way(55), -120.0, 120.0);
            middle_.emplace_back(size.x * leg / legs, size.y / 2 + wander);
        }
        lots.shuffle(names_);
    }

    void add_cut_up_ground() {
        Polygon outline = line_at(-half_of_no_mans_land - 60, 40);
        std::ranges::reverse_copy(line_at(half_of_no_mans_land + 60, 40), std::back_inserter(outline));
        add({.kind = Terrain::cut_up, .points = outline});
    }

    void add_trenches(Holder side, std::size_t count) {
        const double back = side == Holder::red ? 1 : -1;
        std::vector<Polygon> lines;
        for (const double behind : std::span(lines_behind).first(count)) {
            lines.push_back(line_at(back * (half_of_no_mans_land + behind), 25));
        }
        for (std::size_t start = 0; start + 1 < middle_.size(); start += 4) {
            const std::string name = next_name();
            const std::size_t length = std::min<std::size_t>(5, middle_.size() - start);
            for (std::size_t line = 0; line < count; ++line) {
                const auto stretch = std::span(lines[line]).subspan(start, length);
                add({.kind = Terrain::trench,
                     .points = {stretch.begin(), stretch.end()},
                     .name = fmt::format("{} {}", name, names("Trench", "Support", "Reserve")[line]),
                     .side = side});
            }
            add_alley(lines, start + length / 2, side, name + " Alley");
        }
    }

    /// From edge to edge.
    void add_road(double across) {
        const double drift = lots_.either_way(150);
        Polygon course;
        for (int bend = 0; bend <= 6; ++bend) {
            course.emplace_back(across + drift * (bend - 3) / 3 + lots_.either_way(35), size_.y * bend / 6);
        }
        add({.kind = Terrain::road, .points = course, .width = Length(10), .name = next_name() + " Road"});
        for (const std::size_t bend : {0U, 5U}) {
            add_hamlet({course[bend], course[bend + 1]});
        }
    }

    /// Woods and strips of field, in the same measure behind each side.
    void add_country(std::size_t percent_wooded) {
        const Point parcel(420, 330);
        const glm::ivec2 count(Point(size_.x, size_.y / 2 - 330) / parcel);
        std::vector<int> order(static_cast<std::size_t>(count.x) * count.y);
        std::iota(order.begin(), order.end(), 0);
        const std::size_t woods = (order.size() * percent_wooded + 50) / 100;
        for (const bool is_top : {true, false}) {
            lots_.shuffle(order);
            for (std::size_t turn = 0; turn < order.size(); ++turn) {
                const int row = order[turn] / count.x;
                const Point corner(size_.x * (order[turn] % count.x) / count.x, row * parcel.y);
                const Point at = is_top ? corner : size_ - corner - parcel;
                turn < woods ? add_wood({at, at + parcel}) : add_strips({at, at + parcel});
            }
        }
    }

    std::vector<Feature> finished() && { return std::move(features_); }

private:
    Polygon line_at(double down, double wobble) {
        Polygon line = middle_;
        std::ranges::for_each(line, [&](Point& at) { at.y += down + lots_.either_way(wobble); });
        return line;
    }

    std::string next_name() {
        const std::size_t round = named_ / names_.size();
        const std::string name(names_[named_++ % names_.size()]);
        return round == 0 ? name : fmt::format("{} {}", name, round + 1);
    }

    void add(Feature feature) {
        std::ranges::for_each(feature.points, [](Point& at) { at = glm::round(at) + 0.0; });
        features_.push_back(std::move(feature));
    }

    /// A communication trench that joins every line, and goes on to the rear.
    void add_alley(std::span<const Polygon> lines, std::size_t place, Holder side, std::string name) {
        Polygon alley{lines.front()[place]};
        for (std::size_t line = 1; line <= lines.size(); ++line) {
            const Point next = line < lines.size()
                                   ? lines[line][place]
                                   : alley.back() + Point(0, side == Holder::red ? 160 : -160);
            alley.push_back((alley.back() + next) / 2.0 + Point(lots_.either_way(40), 0));
            alley.push_back(next);
        }
        add({.kind = Terrain::communication_trench, .points = alley, .name = std::move(name), .side = side});
    }

    void add_hamlet(const Segment& street) {
        const double length = distance(street.from, street.to).units();
        const Point along = (street.to - street.from) / length;
        for (int house = 0; house < 12; ++house) {
            const Point out = Point(along.y, -along.x) * (house % 2 == 0 ? 1.0 : -1.0);
            const Point corner = street.at(0.5) + along * (house - 6.0) * 18.0 + out * lots_.between(10, 18);
            const Point front = along * lots_.between(18, 30);
            add({.kind = Terrain::ruin,
                 .points = {corner, corner + front, corner + front + out * 16.0, corner + out * 16.0}});
        }
    }

    void add_wood(const Box& parcel) {
        const Point radius = parcel.size() * Point{lots_.between(0.35, 0.58), lots_.between(0.35, 0.58)};
        add({.kind = Terrain::woods,
             .points = blob(lots_, parcel.centre(), radius),
             .name = next_name() + " Wood"});
    }

    void add_strips(const Box& parcel) {
        static const std::vector crops{Terrain::wheat, Terrain::ploughed, Terrain::meadow};
        const Point lean(lots_.either_way(25), parcel.size().y - 25);
        for (Point corner = parcel.min; corner.x < parcel.max.x - 130;) {
            const Point width(lots_.between(70, 130), 0);
            add({.kind = lots_.one_of(crops),
                 .points = {corner, corner + width, corner + width + lean, corner + lean}});
            corner += width;
        }
    }

    Lots& lots_;
    Point size_;
    Polygon middle_;
    std::vector<std::string_view> names_{"Acorn",  "Badger", "Cable",  "Dover",  "Ember",  "Ferret",
                                         "Gravel", "Heron",  "Ivy",    "Jasper", "Kettle", "Linnet",
                                         "Marrow", "Nettle", "Orchid", "Pewter", "Quince", "Raven",
                                         "Sorrel", "Tinker", "Umber",  "Vesper", "Walnut", "Yarrow"};
    std::size_t named_ = 0;
    std::vector<Feature> features_;
};

} // namespace

Map drafted_front(Lots& lots, Point size, Density density) {
    Sector sector(lots, size);
    for (const Holder side : {Holder::red, Holder::blue}) {
        sector.add_trenches(side, row_for(std::array<std::size_t, 3>{1, 2, 3}, density));
    }
    sector.add_country(row_for(std::array<std::size_t, 3>{6, 14, 28}, density));
    sector.add_cut_up_ground();
    const int roads = std::max(1, static_cast<int>(size.x / 1500));
    for (int road = 0; road < roads; ++road) {
        sector.add_road(size.x * (road + 0.5) / roads);
    }
    Map map{fmt::format("Sector {}", 1 + lots.below(99)), size, Ground::grass, std::move(sector).finished()};
    map.unit = MapUnit::metres;
    return map;
}

} // namespace sandtable::generator
