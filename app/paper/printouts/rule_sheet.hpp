#pragma once

#include "app/host/settings.hpp"
#include "app/paper/printouts/chart.hpp"
#include "rules/table/rule_file/rule_file.hpp"

namespace sandtable::printouts {

// A rule file on paper. With no file, these give nothing.

std::vector<Chart> charts_of(const std::optional<RuleFile>& file);
std::vector<TemplatePreset> templates_of(const std::optional<RuleFile>& file);

} // namespace sandtable::printouts
