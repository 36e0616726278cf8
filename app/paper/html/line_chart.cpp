#include "app/paper/html/line_chart.hpp"

#include "app/paper/html/html.hpp"

#include <cmath>

namespace sandtable::html {
namespace {

/// Small, so that the lettering is still legible when a phone shrinks it.
constexpr Point canvas{560, 270};
constexpr Box plot{{48, 12}, {540, 222}};
constexpr int most_rules = 5;
constexpr std::size_t most_named_steps = 12;

std::string shape_of(Side side, Point at, double radius) {
    const std::string fill = hex_of(colours::of(side));
    if (side == Side::red) {
        return fmt::format(R"(<path d="M{0:.1f} {1:.1f}m0 -{2}l{2} {2}l-{2} {2}l-{2} -{2}z" fill="{3}"/>)",
                           at.x, at.y, radius, fill);
    }
    // Smaller, so that a diamond shows from under it.
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}"/>)", at.x, at.y, radius * 0.7,
                       fill);
}

/// 1, 2 or 5 times a power of ten.
double rule_spacing(double highest) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (const auto spacing = static_cast<double>(factor * power); spacing * most_rules >= highest) {
                return spacing;
            }
        }
    }
}

struct Axes {
    std::size_t steps = 0;
    double spacing = 1;
    /// The rules at each end, counted from zero.
    int lowest = 0;
    int highest = 1;

    double x(std::size_t step) const {
        const double along = steps > 1 ? static_cast<double>(step) / static_cast<double>(steps - 1) : 0.5;
        return plot.min.x + 14 + along * (plot.size().x - 28);
    }
    double y(double value) const {
        return plot.max.y - plot.size().y * (value / spacing - lowest) / (highest - lowest);
    }
};

Axes axes_of(const LineChart& chart) {
    int lowest = 0;
    int highest = 1;
    for (const Series& series : chart.series) {
        for (const int value : series.values) {
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        }
    }
    const double spacing = rule_spacing(highest - lowest);
    return {chart.steps.size(), spacing, static_cast<int>(std::floor(lowest / spacing)),
            static_cast<int>(std::ceil(highest / spacing))};
}

std::string grid_of(const LineChart& chart, const Axes& axes) {
    std::string svg = R"(<g font-size="13" fill="#675f50" text-anchor="middle">)";
    for (int rule = axes.lowest; rule <= axes.highest; ++rule) {
        const double y = axes.y(rule * axes.spacing);
        svg += fmt::format(R"(<path d="M{} {:.1f}H{}" stroke="{}"/>)", plot.min.x, y, plot.max.x,
                           rule == 0 ? "#a8935f" : "#e0d7c1");
        svg += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{:.0f}</text>)", plot.min.x - 7,
                           y + 4, rule * axes.spacing);
    }
    const std::size_t stride = 1 + chart.steps.size() / (most_named_steps + 1);
    for (std::size_t step = 0; step < chart.steps.size(); step += stride) {
        svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", axes.x(step), plot.max.y + 19,
                           escaped(chart.steps[step]));
    }
    return svg + fmt::format("<text x=\"{}\" y=\"{}\">{}</text></g>\n", plot.centre().x, canvas.y - 8,
                             escaped(chart.axis));
}

std::string line_of(const Series& series, const Axes& axes) {
    std::string points;
    std::string markers;
    for (std::size_t step = 0; step < series.values.size(); ++step) {
        const Point at(axes.x(step), axes.y(series.values[step]));
        points += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
        markers += fmt::format("<g><title>{}: {}</title>{}</g>", escaped(series.name), series.values[step],
                               shape_of(series.side, at, axes.steps > 30 ? 4 : 6.5));
    }
    return fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"2\"/>{}\n", points,
                       hex_of(colours::of(series.side)), markers);
}

} // namespace

std::string marker_of(Side side) {
    return fmt::format(R"(<svg class="marker" viewBox="0 0 12 12" aria-hidden="true">{}</svg>)",
                       shape_of(side, {6, 6}, side == Side::red ? 6 : 7));
}

std::string figure_of(const LineChart& chart) {
    const Axes axes = axes_of(chart);
    std::string svg = grid_of(chart, axes);
    std::string key;
    for (const Series& series : chart.series) {
        svg += line_of(series, axes);
        key += fmt::format(R"(<span class="key">{}{}</span> )", marker_of(series.side), escaped(series.name));
    }
    return fmt::format(R"(<figure><svg viewBox="0 0 {0} {1}" role="img" aria-label="{2}">{3}</svg>)"
                       "<figcaption>{4}<br>{2}</figcaption></figure>\n",
                       canvas.x, canvas.y, escaped(chart.caption), svg, key);
}

} // namespace sandtable::html
