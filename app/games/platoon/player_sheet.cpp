#include "app/games/platoon/player_sheet.hpp"

#include "app/games/platoon/brief.hpp"
#include "app/games/platoon/screen.hpp"
#include "app/host/library.hpp"
#include "app/paper/pdf/pdf.hpp"
#include "engine/data/text.hpp"
#include "rules/platoon/presets.hpp"

namespace sandtable::platoon {
namespace {

constexpr double paper_margin = 40;

/// Writes down the page, in type that has been scaled to fit it.
class SheetWriter {
public:
    SheetWriter(Pdf& pdf, double scale) : pdf_(pdf), scale_(scale) {}

    double bottom() const { return top_; }

    void line(std::string_view words, double size) { top_ = write(0, width, words, size) + 2 * scale_; }

    void heading(std::string_view words) {
        top_ += 9 * scale_;
        line(words, 13);
        pdf_.rule({{paper_margin, top_}, {paper_margin + width, top_}});
        top_ += 4 * scale_;
    }

    void items(std::span<const BriefItem> listed) {
        for (const BriefItem& item : listed) {
            top_ = std::max(write(0, 125, item.label, 10), write(130, width, item.text, 10)) + 2 * scale_;
        }
    }

    /// With a box to tick for each wound.
    void leader(std::string_view section, std::string_view words) {
        boxes("Wounds", 2, shock_column, width);
        top_ = std::max(write(0, 100, section, 10), write(105, shock_column - 5, words, 10)) + 4 * scale_;
    }

    /// With a box for each man, and for each point of shock up to where they would break.
    void team(const Team& team, int men, int most_shock) {
        boxes("Men", men, men_column, shock_column);
        boxes("Shock", std::min(most_shock, 14), shock_column, width);
        top_ =
            std::max(write(12, 100, team.name, 10),
                     write(105, men_column - 5,
                           fmt::format("{}; {}", men == 1 ? "1 man" : fmt::format("{} men", men), team.kit),
                           10)) +
            4 * scale_;
    }

    /// Numbered boxes, from `first` to `last`.
    void track(std::string_view label, int first, int last) {
        const double side = std::min(18 * scale_, (width - 130) / (std::abs(last - first) + 1) - 2);
        write(0, 125, label, 10);
        for (int place = 0; place <= std::abs(last - first); ++place) {
            const Point corner(130 + place * (side + 2), top_);
            pdf_.frame({corner + Point(paper_margin, 0), corner + Point(paper_margin + side, side)});
            write(corner.x + 2, corner.x + side, std::to_string(first + (last < first ? -place : place)), 8);
        }
        top_ += side + 4 * scale_;
    }

private:
    static constexpr double width = Pdf::a4.x - 2 * paper_margin;
    static constexpr double men_column = 255;
    static constexpr double shock_column = 360;

    void boxes(std::string_view label, int count, double from, double to) {
        constexpr double label_width = 30;
        write(from, from + label_width + 4, label, 7);
        const double step = std::min(12 * scale_, (to - from - label_width - 4) / std::max(count, 1));
        for (int box = 0; box < count; ++box) {
            const Point corner(paper_margin + from + label_width + box * step, top_ + 1);
            pdf_.frame({corner, corner + step * 0.82});
        }
    }

    double write(double from, double to, std::string_view words, double size) {
        return pdf_.write({{paper_margin + from, top_}, {paper_margin + to, Pdf::a4.y}}, words,
                          size * scale_);
    }

    Pdf& pdf_;
    double scale_;
    double top_ = paper_margin;
};

std::vector<BriefItem> standing_items(const State& state, Side side) {
    const Standing& standing = state.campaign->standings[side];
    const Reputation& reputation = standing.reputation;
    std::vector<BriefItem> items = side_brief(state, side);
    items.push_back({"Opinions", fmt::format("The CO's is {}, and the men's {}", with_sign(reputation.co),
                                             with_sign(reputation.men))});
    items.push_back(
        {"Outlook", std::string(reputation.outlook() ? word_for(*reputation.outlook()) : "None yet")});
    items.push_back({"In hand", fmt::format("{} for replacements, {}", counted(standing.calls, "call"),
                                            counted(standing.fresh_platoons, "fresh platoon"))});
    return items;
}

std::vector<BriefItem> support_items(const State& state, Side side, int rung) {
    std::map<int, std::vector<std::string>> lists;
    for (const Support& support : supports_on(*state.campaign, side, rung)) {
        lists[support.list].push_back(support.name);
    }
    std::vector<BriefItem> items;
    items.reserve(lists.size() + 1);
    for (const auto& [list, offered] : lists) {
        items.push_back({fmt::format("List {}", list), joined(offered, "; ")});
    }
    std::vector<std::string> chosen;
    std::ranges::transform(state.tallies[side].supports, std::back_inserter(chosen), &Purchase::name);
    items.push_back({"Chosen", joined(chosen, "; ")});
    return items;
}

void write_platoon(SheetWriter& sheet, const State& state, Side side) {
    const Platoon& platoon = state.platoons[side];
    for (const std::string& section : sections_of(platoon)) {
        for (const Man* man : men_of(platoon, section)) {
            if (const std::string medals = medals_text(*man); man->is_leader()) {
                sheet.leader(section,
                             fmt::format("{}: {}{}", title_of(platoon, *man), powers_text(state, side, *man),
                                         medals.empty() ? "" : ". " + medals));
            }
        }
        for (const Team& team : platoon.teams) {
            if (const auto men = static_cast<int>(men_of(platoon, team.name).size());
                team.section == section && men > 0) {
                sheet.team(team, men, men * state.options.shock_to_break);
            }
        }
    }
}

void write_sheet(SheetWriter& sheet, const State& state, Side side) {
    const Campaign& campaign = *state.campaign;
    const Platoon& platoon = state.platoons[side];
    sheet.line(platoon.name, 20);
    sheet.line(fmt::format("{}; {}, {}. {}. {}.", title_of(side), title_of(platoon.nation),
                           name_of(platoon.quality), campaign.plan.title, turn_text(campaign)),
               10);
    const std::optional<Engagement> engagement = next_engagement(campaign);
    if (engagement) {
        sheet.heading((campaign.now().engagement ? "" : "If ") + heading_of(campaign, *engagement));
        sheet.items(game_brief(campaign, *engagement));
    }
    sheet.heading("How the platoon stands");
    sheet.items(standing_items(state, side));
    sheet.heading("In the battle");
    sheet.track("Force Morale", std::max(usual_morale_track, state.tallies[side].morale.value_or(0)), 0);
    sheet.track("Chain of Command", 1, points_to_a_die);
    sheet.heading("Leaders and teams");
    write_platoon(sheet, state, side);
    if (engagement) {
        sheet.heading("Supports");
        sheet.items(support_items(state, side, engagement->rung));
    }
}

} // namespace

Result<std::string> sheet_pdf(const View& view, Side side) {
    constexpr int most_tries = 40;
    for (int attempt = 0;; ++attempt) {
        Pdf pdf(Pdf::a4, asset("fonts/regular"));
        SheetWriter sheet(pdf, std::pow(0.93, attempt));
        write_sheet(sheet, view.as<State>(), side);
        if (sheet.bottom() <= Pdf::a4.y - paper_margin || attempt == most_tries) {
            return pdf.finish();
        }
    }
}

} // namespace sandtable::platoon
