#pragma once

#include "rules/table/rule_file/forecast.hpp"

namespace sandtable {

/// An attack worked out for the player before he rolls it.
class ForecastPanel {
public:
    explicit ForecastPanel(const rule_file::Engagement& engagement);

    /// Each step with its sum and its average, and then the odds of each result.
    void show() const;

private:
    RuleFile file_;
    const rule_file::Procedure* procedure_;
    std::vector<std::pair<std::string, std::string>> preview_;
    Result<rule_file::Forecast> forecast_;
};

} // namespace sandtable
