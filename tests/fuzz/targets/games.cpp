// Saves, and what is sent to a game: commands and rosters.

#include "app/rosters/roster.hpp"
#include "engine/data/text.hpp"
#include "tests/fuzz/targets/exercise.hpp"
#include "tests/fuzz/targets/moments.hpp"

namespace sandtable::fuzz {
namespace {

bool try_save(std::string_view input) {
    Session session;
    if (!session.open(scratch_file("save", input))) {
        return false;
    }
    look_and_reopen(session);
    // A patch that leads back is read only now, and may be refused.
    for (const std::size_t step : {std::size_t{0}, session.cursor() / 2, session.length()}) {
        session.view_at(step, Viewer::red).map([](const View& view) { view.status(); });
    }
    return true;
}

bool try_script(std::string_view input) {
    Session session(Seed(1));
    if (!play_lines(session, input)) {
        return false;
    }
    look_and_reopen(session);
    return true;
}

/// The first line of a save, and then commands. It reaches late rules without playing up to them, and tries
/// them on states that were edited by hand.
bool try_moment(std::string_view input) {
    const std::string_view header = input.substr(0, input.find('\n'));
    Session session;
    if (!session.open(scratch_file("moment", header))) {
        return false;
    }
    play_lines(session, input.substr(header.size()));
    look_and_reopen(session);
    return true;
}

/// The end of each kept save.
const std::vector<View>& kept_views() {
    static const auto views = [] {
        std::vector<View> all;
        for (const std::string& save : files_in("tests/saves", ".sandtable")) {
            Session session;
            expect_accepted(session.open(scratch_file("seed", save)), "a kept save opens");
            all.push_back(session.view(Viewer::umpire));
        }
        return all;
    }();
    return views;
}

/// The first byte picks the game that takes the roster.
bool try_roster(std::string_view input) {
    if (input.empty()) {
        return false;
    }
    const View& view = kept_views()[static_cast<unsigned char>(input.front()) % kept_views().size()];
    const auto intake = rosters::intake_of(view, input.substr(1), Side::red);
    if (intake) {
        expect_accepted(view.dice_for(intake->command, {}), "the game takes a roster that was accepted");
    }
    return intake.has_value();
}

/// Each game's own roster, which changes nothing; and its headings over a new row.
Inputs roster_seeds() {
    Inputs seeds;
    for (std::size_t index = 0; index < kept_views().size(); ++index) {
        const char separator = index % 2 == 0 ? ',' : '\t';
        const std::string text =
            static_cast<char>(index) + rosters::roster_text(kept_views()[index], separator);
        seeds.push_back(text);
        seeds.push_back(fmt::format("{}\nZed{}red\n", text.substr(0, text.find('\n', 1)), separator));
    }
    return seeds;
}

} // namespace

std::span<const Target> game_targets() {
    constexpr bool is_json = true;
    static constexpr std::array all{
        Target{"save", try_save, [] { return files_in("tests/saves", ".sandtable"); }, is_json},
        Target{"script", try_script, kept_scripts, is_json},
        Target{"skirmish", try_moment, [] { return moments_of("skirmish"); }, is_json},
        Target{"platoon", try_moment, [] { return moments_of("platoon"); }, is_json},
        Target{"battalion", try_moment, [] { return moments_of("battalion"); }, is_json},
        Target{"brigade", try_moment, [] { return moments_of("brigade"); }, is_json},
        Target{"free", try_moment, [] { return moments_of("free"); }, is_json},
        Target{"roster", try_roster, roster_seeds},
    };
    return all;
}

} // namespace sandtable::fuzz
