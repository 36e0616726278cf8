#pragma once

#include "app/scene/colour.hpp"

#include <string>

namespace sandtable::html {

/// A side's colour and shape, a red diamond or a blue disc, to stand before text.
std::string marker_of(Side side);

struct Series {
    Side side = Side::red;
    std::string name;
    /// One for each step.
    std::vector<int> values;
};

struct LineChart {
    std::string caption;
    /// What the steps along the bottom are, and the name of each.
    std::string axis;
    std::vector<std::string> steps;
    std::vector<Series> series;
};

/// A figure with its key. All of the chart's strings are text.
std::string figure_of(const LineChart& chart);

} // namespace sandtable::html
