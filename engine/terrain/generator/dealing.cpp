#include "engine/terrain/generator/dealing.hpp"

#include "engine/terrain/generator/boundaries.hpp"
#include "engine/terrain/generator/land.hpp"
#include "engine/terrain/generator/outlines.hpp"
#include "engine/terrain/generator/site.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::generator {
namespace {

/// In square inches, well inside a plot.
constexpr double farm_room = 30;

/// Every one comes up before any comes again, so that a small table has some of each.
class Pack {
public:
    explicit Pack(const Choice& uses) : uses_(uses) {}

    Use draw(Lots& lots) {
        if (left_.empty()) {
            left_ = uses_;
            lots.shuffle(left_);
        }
        const Use use = left_.back();
        left_.pop_back();
        return use;
    }

private:
    const Choice& uses_;
    Choice left_;
};

/// Gives each plot its use.
class Dealer {
public:
    Dealer(Draft& draft, const Recipe& recipe, std::span<const Plot> plots, Point size)
        : draft_(draft), recipe_(recipe), plots_(plots), size_(size), uses_(plots.size(), bare) {
        for (std::size_t plot = 0; plot < plots.size(); ++plot) {
            // An odd corner between two roads is left as it is.
            if (plots[plot].shrunk(1.6).area() > 1) {
                halves_[plots[plot].centre().y < size.y / 2 ? 0 : 1].push_back(plot);
            }
        }
    }

    /// To each half in turn.
    void deal_buildings(Density density) {
        const std::size_t share = row_for(std::array<std::size_t, 3>{1, 2, 3}, density);
        const std::size_t pairs =
            (plots_.size() * share + 2 * recipe_.one_built_in) / (4 * recipe_.one_built_in);
        const Point heart = size_ * Point(draft_.lots.between(0.3, 0.7), 0.5);
        for (std::vector<std::size_t>& half : halves_) {
            draft_.lots.shuffle(half);
            // A farm that stands alone wants room for its yard and barn.
            std::ranges::stable_sort(half, {}, [&](std::size_t plot) {
                return recipe_.is_clustered ? distance(plots_[plot].centre(), heart).units()
                                            : -std::min(farm_room, plots_[plot].shrunk(4).area());
            });
        }
        const std::size_t first = draft_.lots.below(2);
        for (std::size_t turn = 0; turn < 2 * std::max<std::size_t>(pairs, recipe_.is_clustered ? 1 : 0);
             ++turn) {
            std::vector<std::size_t>& half = halves_[(first + turn) % 2];
            const auto found =
                std::ranges::find_if(half, [&](std::size_t plot) { return can_be_built_on(plots_[plot]); });
            if (found != half.end()) {
                uses_[*found] = recipe_.built[turn % recipe_.built.size()];
                half.erase(found);
            }
        }
    }

    /// From each side's edge inward, so that both meet the same ground in about the same order.
    void deal_land(Density density) {
        const std::size_t usual = recipe_.percent_open;
        const std::size_t open = row_for(std::array{(100 + usual * 2) / 3 + 10, usual, usual / 4}, density);
        for (std::vector<std::size_t>& half : halves_) {
            std::ranges::stable_sort(half, std::greater(), [&](std::size_t plot) {
                return std::abs(plots_[plot].centre().y - size_.y / 2);
            });
        }
        Pack open_ground(recipe_.open);
        Pack cover(recipe_.covered);
        std::size_t owed = draft_.lots.below(100);
        for (std::size_t turn = 0; turn < std::max(halves_[0].size(), halves_[1].size()); ++turn) {
            owed = owed % 100 + open;
            const Use use = (owed >= 100 ? open_ground : cover).draw(draft_.lots);
            for (const std::vector<std::size_t>& half : halves_) {
                if (turn < half.size()) {
                    uses_[half[turn]] = use;
                }
            }
        }
    }

    std::vector<Use> finished() && { return std::move(uses_); }

private:
    bool can_be_built_on(const Plot& plot) const {
        const BuildingLand land(draft_.warp, plot);
        return land.largest_site().has_value();
    }

    Draft& draft_;
    const Recipe& recipe_;
    std::span<const Plot> plots_;
    Point size_;
    std::vector<Use> uses_;
    /// The plots of the top and of the bottom that have yet to be dealt to.
    std::array<std::vector<std::size_t>, 2> halves_;
};

/// Each is two contours high.
void add_large_hills(Draft& draft, const Recipe& recipe, Point size) {
    for (const Point middle : recipe.hills) {
        draft.lay(Terrain::hill, blob(draft.lots, middle * size, recipe.hill_radius * size));
        draft.lay(Terrain::hill, blob(draft.lots, middle * size, recipe.hill_radius * size / 2.0)).level = 2;
    }
}

} // namespace

Map dealt_table(Lots& lots, const Recipe& recipe, Point size, Density density) {
    static const std::vector<std::string_view> first_names{
        "Bitter", "Broken", "Cold", "Crow", "Far",        "Hermit's", "High",  "Hollow",  "Last",  "Lonely",
        "Long",   "Magpie", "Old",  "Red",  "Shepherd's", "Silent",   "Stony", "Thistle", "White", "Windy"};
    const std::string_view first_name = lots.one_of(first_names);
    std::string name = fmt::format("{} {}", first_name, lots.one_of(recipe.last_names));
    Draft draft(lots, recipe.materials, size);
    add_large_hills(draft, recipe, size);
    Plan plan = recipe.plan;
    plan.plot_area *= row_for(std::array{1.2, 1.0, 0.85}, density);
    const std::vector<Plot> plots = lay_out(draft, size, plan);

    Dealer dealer(draft, recipe, plots, size);
    dealer.deal_buildings(density);
    dealer.deal_land(density);
    const std::vector<Use> uses = std::move(dealer).finished();
    std::vector<std::optional<Fencing>> fencing;
    for (std::size_t plot = 0; plot < plots.size(); ++plot) {
        fencing.push_back(uses[plot](draft, plots[plot]));
    }
    add_boundaries(draft, plots, fencing);
    return {std::move(name), size, recipe.ground, std::move(draft).finished()};
}

} // namespace sandtable::generator
