// A rule file, and each of its procedures between two units.

#include "rules/free/fighting.hpp"
#include "rules/table/rule_file/forecast.hpp"
#include "rules/table/rule_file/rolling.hpp"
#include "tests/fuzz/targets/exercise.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/support/free_table.hpp"

namespace sandtable::fuzz {
namespace {

void check_odds(const rule_file::Engagement& engagement) {
    expect(preview_of(engagement).size() == engagement.steps.size(), "every step has a preview");
    for (const Odds<rule_file::Amount>& odds : forecast_of(engagement).value_or(rule_file::Forecast())) {
        double whole = 0;
        for (const auto& [amount, chance] : odds) {
            whole += chance;
        }
        expect(std::abs(whole - 1) < 1e-6, "a step's odds add up to 1");
    }
}

bool try_rule_file(std::string_view input) {
    const Result<RuleFile> file = rule_file_from(input);
    if (!file) {
        const std::string& reason = file.error().reason;
        expect(reason.starts_with("line ") || reason.starts_with("it is ") || reason.ends_with("KB at most"),
               "a mistake has its line");
        return false;
    }
    testing::Host host("free");
    testing::muster(host, "a", "red", 3, {10, 20});
    testing::muster(host, "b", "blue", 2, {15, 20});
    expect_accepted(host.session.run(command_of(LoadRules{*file})), "the game takes a file that reads");
    for (const rule_file::Procedure& procedure : file->index().rules->procedures) {
        const rule_file::Attack order{procedure.name,
                                      {"a1"},
                                      procedure.has_target ? std::optional(PieceId{"b1"}) : std::nullopt,
                                      std::nullopt,
                                      true};
        check(host.session.view(Viewer::umpire).as<free_table::State>(), order).map(check_odds);
        // A line may fail only for some dice, as when a table lacks a row.
        std::ignore = host.session.run(command_of(order));
    }
    play_lines(host.session, "{\"do\":\"draw\"}\n{\"do\":\"next\"}");
    look_and_reopen(host.session);
    return true;
}

} // namespace

Target rule_file_target() {
    return {"rule-file", try_rule_file, [] { return files_in("assets/rulesets", ".txt"); }};
}

} // namespace sandtable::fuzz
