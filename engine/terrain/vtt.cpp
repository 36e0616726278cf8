#include "engine/terrain/vtt.hpp"

#include "engine/data/base64.hpp"
#include "engine/data/text.hpp"
#include "engine/geometry/grid.hpp"

#include <algorithm>

namespace sandtable {
namespace {

constexpr About any_number_of{.longest = 1'000'000};
constexpr std::size_t longest_wall = 10'000;

Point vtt_point(const Value& point, const About& about = {}) {
    Point read{};
    reading("x", [&] { read.x = read_number(point["x"], about); });
    reading("y", [&] { read.y = read_number(point["y"], about); });
    return read;
}

/// A list that is absent is empty.
template <class Visit>
void for_each_item(const Value& list, Visit visit) {
    std::size_t index = 0;
    if (!list.is_null()) {
        for (const Value& item : read_list(list, any_number_of)) {
            reading(index++, [&] { visit(item); });
        }
    }
}

/// The part of a leg that is in the box, if it has any length.
std::optional<Segment> part_within(const Segment& leg, const Box& box) {
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double run = leg.to[axis] - leg.from[axis];
        const double low = box.min[axis] - leg.from[axis];
        const double high = box.max[axis] - leg.from[axis];
        if (run != 0) {
            enters = std::max(enters, std::min(low / run, high / run));
            leaves = std::min(leaves, std::max(low / run, high / run));
        } else if (low > 0 || high < 0) {
            return std::nullopt;
        }
    }
    if (enters >= leaves || leg.from == leg.to) {
        return std::nullopt;
    }
    return Segment{leg.at(enters), leaves == 1 ? leg.to : leg.at(leaves)};
}

class VttReader {
public:
    explicit VttReader(const Value& resolution) {
        reading("map_size", [&] {
            map.size = vtt_point(resolution["map_size"], {.min = 0.01, .max = table_size_limits.max});
        });
        if (const Value& origin = resolution["map_origin"]; !origin.is_null()) {
            reading("map_origin", [&] { origin_ = vtt_point(origin); });
        }
    }

    /// A cropped map keeps the walls of the whole, so they are cut at its edge.
    void add(const Value& points, Feature feature, bool is_outline) {
        std::vector<Point> line;
        for_each_item(points, [&](const Value& point) { line.push_back(vtt_point(point) - origin_); });
        const auto finish = [&] {
            if (!feature.points.empty()) {
                map.features.push_back(feature);
                feature.points.clear();
            }
        };
        for_each_segment(line, is_outline, [&](const Segment& leg) {
            if (const auto part = part_within(leg, {{0, 0}, map.size})) {
                if (feature.points.empty() || feature.points.back() != part->from ||
                    feature.points.size() == longest_wall) {
                    finish();
                    feature.points.push_back(part->from);
                }
                feature.points.push_back(part->to);
            }
        });
        finish();
    }

    void add_all(const Value& file) {
        for (const std::string_view key : {"line_of_sight", "objects_line_of_sight"}) {
            reading(key, [&] {
                for_each_item(file[key],
                              [&](const Value& line) { add(line, {Terrain::wall}, key != "line_of_sight"); });
            });
        }
        reading("portals",
                [&] { for_each_item(file["portals"], [&](const Value& portal) { add_door(portal); }); });
    }

    Map map;

private:
    /// Exporters write a window as a portal that is not closed, as light goes through it.
    void add_door(const Value& portal) {
        bool closed = true;
        reading("closed", [&] {
            const Value::List* wrapped = portal["closed"].list();
            const Value& flag = wrapped && wrapped->size() == 1 ? wrapped->front() : portal["closed"];
            closed = flag.is_null() || read_flag(flag);
        });
        reading("bounds", [&] {
            add(portal["bounds"],
                closed ? Feature{.kind = Terrain::door, .closed = true} : Feature{Terrain::window}, false);
        });
    }

    Point origin_{};
};

/// Walls that were drawn to meet often miss by a hair, which a line of sight would slip through.
void close_hairline_gaps(Map& map) {
    constexpr Length hairline{0.02};
    constexpr std::size_t most_tried = 200;
    std::vector<Segment> legs;
    std::vector<std::size_t> owners;
    std::vector<std::size_t> first_legs;
    for (const Feature& feature : map.features) {
        first_legs.push_back(legs.size());
        for_each_segment(feature.points, false, [&](const Segment& leg) { legs.push_back(leg); });
        owners.resize(legs.size(), first_legs.size() - 1);
    }
    const Grid grid(legs);
    const auto close_up = [&](Point& end, std::size_t own_leg) {
        std::optional<Point> nearest;
        std::size_t tried = 0;
        grid.any_near({end, end}, hairline, [&](Grid::Id leg) {
            const bool is_its_own =
                owners[leg] == owners[own_leg] && leg + 1 >= own_leg && leg <= own_leg + 1;
            if (const Point foot = nearest_on(legs[leg], end);
                !is_its_own && distance(foot, end) <= (nearest ? distance(*nearest, end) : hairline)) {
                nearest = foot;
            }
            return nearest == end || ++tried == most_tried;
        });
        // A leg that is itself so short would vanish.
        if (nearest && distance(legs[own_leg].from, legs[own_leg].to) > hairline * 2) {
            (legs[own_leg].from == end ? legs[own_leg].from : legs[own_leg].to) = *nearest;
            end = *nearest;
        }
    };
    std::size_t index = 0;
    map.features.edit_each([&](Feature& feature) {
        const std::size_t first = first_legs[index++];
        close_up(feature.points.front(), first);
        close_up(feature.points.back(), first + feature.points.size() - 2);
    });
}

/// Empty if the field holds no picture, as when it only names a file.
std::string picture_in(const Value& image) {
    std::string_view text = image.text() ? trimmed(*image.text()) : "";
    if (text.starts_with("data:")) {
        text.remove_prefix(text.find(',') + 1);
    }
    std::string bytes = from_base64(text).value_or("");
    return is_picture(bytes) ? std::move(bytes) : "";
}

} // namespace

Result<ImportedMap> read_vtt(const Value& file) {
    if (!file["resolution"].object()) {
        return refuse("it is neither a map nor a Universal VTT file, which would have a 'resolution'");
    }
    ImportedMap imported{ImportedMap::Source::vtt};
    const auto read = guarded([&] {
        std::optional<VttReader> reader;
        reading("resolution", [&] { reader.emplace(file["resolution"]); });
        if (reader) {
            reader->add_all(file);
            imported.map = std::move(reader->map);
        }
    });
    if (!read) {
        return refused(read);
    }
    Map& map = imported.map;
    if (map.features.size() > max_features) {
        return refuse("it has {} walls and doors, and the limit is {}", map.features.size(), max_features);
    }
    close_hairline_gaps(map);
    std::string bytes = picture_in(file["image"]);
    if (bytes.empty()) {
        imported.warning =
            "the file holds no PNG, JPEG or WebP picture, so only its walls and doors are loaded";
        return imported;
    }
    return read_picture_header(bytes).map([&](const PictureHeader& header) {
        if (const double stretch = header.width * map.size.y / (header.height * map.size.x);
            stretch < 0.98 || stretch > 1.02) {
            imported.warning = fmt::format("its picture is {} × {} pixels, which is not the shape of its "
                                           "{:g} × {:g} cells, so the picture is "
                                           "stretched and the walls may not lie on it",
                                           header.width, header.height, map.size.x, map.size.y);
        }
        map.picture = Backdrop{PictureFile(std::move(bytes))};
        map.features.edit_each([](Feature& feature) { feature.unseen = true; });
        return std::move(imported);
    });
}

} // namespace sandtable
