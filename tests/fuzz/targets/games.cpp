// Saves, and what is sent to a game: commands and rosters.

#include "app/shell/games.hpp"
#include "app/paper/rosters/roster.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"
#include "tests/fuzz/targets/exercise.hpp"
#include "tests/fuzz/targets/moments.hpp"
#include "tests/support/host.hpp"
#include "tests/support/intake.hpp"

namespace sandtable::fuzz {
namespace {

/// Whatever is damaged, what comes before it must be a game that can be played on.
bool try_any_save(std::string input) {
    auto save = read_save(std::move(input));
    if (!save) {
        return false;
    }
    const bool is_whole = !save->damage;
    Session session;
    session.open(std::move(*save));
    for (const LineLeft& left : session.lines_left(Viewer::umpire)) {
        std::ignore = session.run(command_of(Resume{left.line}));
    }
    look_and_reopen(session);
    // A patch that leads back is read only now, and may be refused.
    for (const std::size_t step : {std::size_t{0}, session.cursor() / 2, session.length()}) {
        session.view_at(step, Viewer::red).map([](const View& view) { view.status(); });
    }
    return is_whole;
}

/// With its checksums put right, or nothing behind them would ever be reached; and then as it came.
bool try_save(std::string_view input) {
    std::ignore = read_save(std::string(input));
    return try_any_save(testing::resealed(input));
}

bool try_migration(std::string_view input) {
    return try_any_save(std::string(input));
}

/// The kept saves in the present format.
Inputs present_saves() {
    Inputs saves = files_in("tests/saves", ".sandtable");
    for (std::string& save : saves) {
        save = expect_accepted(read_save(save), "a kept save opens").text.text();
    }
    return saves;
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
    const auto intake = testing::intake_of(view, input.substr(1), Side::red);
    if (intake) {
        expect_accepted(view.dice_for(intake->command, {}), "the game takes a roster that was accepted");
    }
    return intake.has_value();
}

/// Each game's own roster, which changes nothing; its headings over a new row; and an army list.
Inputs roster_seeds() {
    Inputs seeds;
    for (std::size_t index = 0; index < kept_views().size(); ++index) {
        const char separator = index % 2 == 0 ? ',' : '\t';
        const std::string text =
            static_cast<char>(index) +
            rosters::roster_text(descriptor_of(kept_views()[index]), kept_views()[index], separator);
        seeds.push_back(text);
        seeds.push_back(fmt::format("{}\nZed{}red\n", text.substr(0, text.find('\n', 1)), separator));
        seeds.push_back(static_cast<char>(index) + files_in("tests/app/paperwork", ".ros").front());
    }
    return seeds;
}

} // namespace

std::span<const Target> game_targets() {
    constexpr bool is_json = true;
    static constexpr std::array all{
        Target{"save", try_save, present_saves, is_json},
        Target{"migration", try_migration, [] { return files_in("tests/saves", "-v1.sandtable"); }, is_json},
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
