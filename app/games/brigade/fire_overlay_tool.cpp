#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/unit_card.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/brigade/reports.hpp"

namespace sandtable::brigade {
namespace {

/// From a weight of 1 to one of 6 or more, at which a loss is certain. Each is darker than the last.
constexpr std::array heat{Colour{0xFFF3A0, 0.42}, Colour{0xFFC24D, 0.5},  Colour{0xFB8332, 0.56},
                          Colour{0xE0362C, 0.6},  Colour{0xA3125A, 0.66}, Colour{0x4A0A5E, 0.72}};

constexpr Length least_figured = metres(80);

class FireOverlayTool final : public Tool {
public:
    Face face() const override { return {"Fire", icons::fire, SDLK_f}; }

    std::string hint(const ToolContext& /*context*/) const override {
        return "The weight of fire (WOF) in the next 5 minutes. Point at the ground to see what makes it up.";
    }

    void panel(ToolContext& context) override {
        const View& view = context.view();
        ui::title("Weight of fire");
        if (!is_umpire(view)) {
            ui::text("Only the umpire knows it.");
            return;
        }
        ui::row_label("Falling on");
        const bool chose_side = ui::choose(side_, both_sides.size());
        if (ui::choose(cover_) || chose_side || !forecasts_.is_of(view)) {
            shade(forecasts_.of(view));
        }
        show_key();
        if (hover) {
            const Incoming incoming = forecasts_.of(view).at(hover->at, side_, cover_);
            ui::heading(fmt::format(
                "{}: {}",
                place_name(view.as<State>(), forecasts_.of(view).survey(), Side::neutral, hover->at),
                incoming.wof()));
            show_incoming(view.as<State>(), incoming);
        }
    }

    void draw(const ToolContext& /*context*/, const Staging& stage) const override {
        if (!is_umpire(stage.view) || !forecasts_.is_of(stage.view)) {
            return;
        }
        stage.scene.zones = shading_;
        stage.scene.labels.insert(stage.scene.labels.begin(), figures_.begin(), figures_.end());
        if (const int wof = hover ? forecasts_.of(stage.view).at(hover->at, side_, cover_).wof() : 0;
            wof > 0) {
            stage.scene.labels.push_back(
                {Label::Kind::measure, hover->at, std::to_string(wof), colours::white, hover->reach});
        }
    }

private:
    static void show_key() {
        const Box line = ui::row(24);
        const double width = line.size().x / heat.size();
        for (std::size_t level = 0; level < heat.size(); ++level) {
            const Point corner = line.min + Point(width * static_cast<double>(level), 0);
            const Box cell{corner, corner + Point(width - ui::px(2), line.size().y)};
            ui::draw_plate(cell, {heat[level].rgb});
            ui::draw_text(cell, fmt::format("{}{}", level + 1, level + 1 == heat.size() ? "+" : ""),
                          level < 3 ? colours::ink : colours::white, ui::frame().fonts.strong, 0.5);
        }
        ui::note("A unit loses a box of its strength on a d6 at or under the weight of fire.");
    }

    void shade(const Forecast& forecast) {
        shading_.clear();
        figures_.clear();
        for (Region& ground : forecast.swathes(side_, cover_, heat.size())) {
            const Colour tint = heat[shading_.size()];
            for (const Polygon& ring : ground.rings) {
                add_figure(forecast, ring, static_cast<int>(shading_.size()) + 1);
            }
            shading_.emplace_back(Wash{std::move(ground), tint, marking(colours::white.faded(0.85), 1)});
        }
    }

    /// Writes its weight on a patch that has room, for those to whom the tints look like the ground.
    void add_figure(const Forecast& forecast, const Polygon& patch, int weight) {
        const Box bounds = bounds_of(patch);
        if (std::min(bounds.size().x, bounds.size().y) < least_figured.units()) {
            return;
        }
        // The middle of a hollow patch is not in it.
        std::vector places{bounds.centre()};
        for (const Point corner : patch) {
            places.push_back(glm::mix(bounds.centre(), corner, 0.65));
        }
        for (const Point at : places) {
            if (const int found = forecast.at(at, side_, cover_).wof();
                std::min<int>(found, heat.size()) == weight) {
                figures_.push_back({Label::Kind::status, at, std::to_string(found), colours::white});
                return;
            }
        }
    }

    Side side_ = Side::red;
    Cover cover_ = Cover::open;
    Layer shading_;
    std::vector<Label> figures_;
    mutable Forecasts forecasts_;
};

} // namespace

std::unique_ptr<Tool> make_fire_overlay_tool() {
    return std::make_unique<FireOverlayTool>();
}

} // namespace sandtable::brigade
