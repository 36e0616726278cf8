#include "engine/geometry/grid.hpp"

#include <glm/common.hpp>

#include <numeric>

namespace sandtable {
namespace {

/// A thing is listed in every cell this close to it, so that rounding and `tolerance` never lose it.
constexpr double slack = 10 * tolerance.units();

constexpr double things_per_cell = 2;

/// Cells grow until the average thing is this many across, which keeps a grid's size in step with its list's.
constexpr double most_cells_across = 8;

double mean_extent(std::span<const Box> boxes) {
    double sum = 0;
    for (const Box& box : boxes) {
        sum += std::max(box.size().x, box.size().y);
    }
    return sum / static_cast<double>(std::max<std::size_t>(boxes.size(), 1));
}

double mean_area(std::span<const Box> boxes) {
    double sum = 0;
    for (const Box& box : boxes) {
        sum += box.size().x * box.size().y;
    }
    return sum / static_cast<double>(std::max<std::size_t>(boxes.size(), 1));
}

} // namespace

Grid::Grid(std::span<const Segment> segments) {
    std::vector<Box> boxes;
    boxes.reserve(segments.size());
    for (const Segment& segment : segments) {
        boxes.push_back(box_between(segment.from, segment.to));
    }
    lay_out(boxes, mean_extent(boxes) / most_cells_across);

    std::vector<std::pair<Id, Run>> runs;
    runs.reserve(2 * segments.size());
    for (Id id = 0; id < segments.size(); ++id) {
        for_each_run(segments[id], slack, [&](const Run& run, double /*fraction*/) {
            runs.emplace_back(id, run);
            return true;
        });
    }
    fill(runs);
}

Grid::Grid(std::span<const Box> boxes) {
    lay_out(boxes, std::max(mean_extent(boxes), std::sqrt(mean_area(boxes))) / most_cells_across);

    std::vector<std::pair<Id, Run>> runs;
    for (Id id = 0; id < boxes.size(); ++id) {
        const Box box = boxes[id].grown(slack);
        for (int lane = lane_of(0, box.min.x); lane <= lane_of(0, box.max.x); ++lane) {
            runs.emplace_back(id, run_of(0, lane, box.min.y, box.max.y));
        }
    }
    fill(runs);
}

std::vector<Grid::Id> Grid::near(const Segment& line, Length margin) const {
    std::vector<Id> found;
    for_each_run(line, margin.units(), [&](const Run& run, double /*fraction*/) {
        const Ids ids = in(run);
        found.insert(found.end(), ids.begin(), ids.end());
        return true;
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void Grid::lay_out(std::span<const Box> boxes, double least_cell_size) {
    if (boxes.empty()) {
        return;
    }
    Box bounds = boxes.front();
    for (const Box& box : boxes) {
        bounds = {glm::min(bounds.min, box.min), glm::max(bounds.max, box.max)};
    }
    bounds = bounds.grown(slack);
    const Point size = bounds.size();
    const double cells = static_cast<double>(boxes.size()) / things_per_cell;
    origin_ = bounds.min;
    cell_size_ =
        std::max({std::sqrt(size.x * size.y / cells), size.x / cells, size.y / cells, least_cell_size});
    cells_per_unit_ = 1 / cell_size_;
    lanes_ = {static_cast<int>(size.x * cells_per_unit_) + 1, static_cast<int>(size.y * cells_per_unit_) + 1};
}

void Grid::fill(std::span<const std::pair<Id, Run>> runs) {
    for (const int axis : {0, 1}) {
        const auto for_each_entry = [&](auto visit) {
            for (const auto& [id, run] : runs) {
                for (int place = run.first; place <= run.last; ++place) {
                    visit(id,
                          run.axis == axis ? cell_of(axis, run.lane, place) : cell_of(axis, place, run.lane));
                }
            }
        };
        Listing& listing = listings_[axis];
        listing.starts.assign(static_cast<std::size_t>(lanes_[0]) * lanes_[1] + 1, 0);
        for_each_entry([&](Id /*id*/, int cell) { ++listing.starts[cell + 1]; });
        std::partial_sum(listing.starts.begin(), listing.starts.end(), listing.starts.begin());
        listing.ids.resize(listing.starts.back());
        std::vector<Id> next = listing.starts;
        for_each_entry([&](Id id, int cell) { listing.ids[next[cell]++] = id; });
    }
}

} // namespace sandtable
