#include "engine/terrain/generator/boundaries.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace sandtable::generator {
namespace {

/// Where one plot meets one other, or the open ground along a road or a channel.
struct Run {
    Segment line;
    std::array<std::size_t, 2> between{};
    std::optional<Terrain> kind;
    bool is_on_road = false;
};

/// Which plots a man can walk between.
class Access {
public:
    explicit Access(std::size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    /// False if he could already.
    bool open(const Run& stretch) {
        const std::size_t first = leader_of(stretch.between[0]);
        const std::size_t second = leader_of(stretch.between[1]);
        leaders_[first] = second;
        return first != second;
    }

private:
    std::size_t leader_of(std::size_t plot) {
        while (leaders_[plot] != plot) {
            plot = leaders_[plot] = leaders_[leaders_[plot]];
        }
        return plot;
    }

    std::vector<std::size_t> leaders_;
};

/// The part of an edge that another, on the far side of the same line, runs along.
std::optional<Segment> shared_part(const Segment& edge, const Segment& other) {
    const Segment part{nearest_on(edge, other.to), nearest_on(edge, other.from)};
    return glm::dot(part.to - part.from, direction_of(edge)) > 0.3 ? std::optional(part) : std::nullopt;
}

std::vector<Run> stretches_of(std::span<const Plot> plots, std::span<const std::optional<Fencing>> wanted) {
    std::vector<Run> stretches;
    std::map<std::size_t, std::vector<std::pair<std::size_t, Segment>>> along_line;
    const auto kind_of = [](const std::optional<Fencing>& fencing) {
        return fencing ? std::optional(fencing->kind) : std::nullopt;
    };
    const auto meet_neighbours = [&](std::size_t plot, const Edge& edge) {
        for (const auto& [other, its_edge] : along_line[edge.border.line]) {
            if (const auto part = shared_part(edge.line, its_edge)) {
                stretches.push_back({*part, {plot, other}, kind_of(wanted[wanted[other] ? other : plot])});
            }
        }
        along_line[edge.border.line].emplace_back(plot, edge.line);
    };
    for (std::size_t plot = 0; plot < plots.size(); ++plot) {
        const bool lines_roads = wanted[plot].value_or(Fencing()).lines_roads;
        for (const Edge& edge : plots[plot].edges) {
            if (edge.border.beyond == Beyond::neighbour) {
                meet_neighbours(plot, edge);
            } else if (edge.border.beyond == Beyond::road && lines_roads) {
                stretches.push_back({edge.line, {plot, plots.size()}, kind_of(wanted[plot]), true});
            } else if (edge.border.beyond != Beyond::table_edge) {
                stretches.push_back({edge.line, {plot, plots.size()}});
            }
        }
    }
    return stretches;
}

void add_run(Draft& draft, Terrain kind, const Segment& run) {
    draft.lay(kind, {run.from, run.to});
    if (kind == Terrain::hedge && length_of(run) > 4.5 && draft.lots.percent(45)) {
        draft.add_tree(draft.warp(run.at(draft.lots.between(0.3, 0.7))));
    }
}

} // namespace

void add_boundaries(Draft& draft, std::span<const Plot> plots,
                    std::span<const std::optional<Fencing>> wanted) {
    std::vector<Run> stretches = stretches_of(plots, wanted);
    // Open ground first, then the roadside, so that no gate is cut where there is a better way in.
    std::ranges::stable_sort(stretches, {}, [](const Run& each) {
        return std::tuple(each.kind.has_value(), !each.is_on_road, -length_of(each.line));
    });
    Access access(plots.size() + 1);
    for (const Run& stretch : stretches) {
        const double length = length_of(stretch.line);
        const bool is_needed = length >= gated_leg && access.open(stretch);
        if (!stretch.kind) {
            continue;
        }
        if (is_needed || (length >= 3 * gated_leg && draft.lots.percent(55))) {
            const Segment gateway = draft.gateway_in(stretch.line, *stretch.kind);
            add_run(draft, *stretch.kind, {stretch.line.from, gateway.from});
            add_run(draft, *stretch.kind, {gateway.to, stretch.line.to});
        } else {
            add_run(draft, *stretch.kind, stretch.line);
        }
    }
}

} // namespace sandtable::generator
