#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::array keys{SDLK_v,      SDLK_p,         SDLK_m,      SDLK_n,      SDLK_s,      SDLK_t,
                          SDLK_d,      SDLK_r,         SDLK_y,      SDLK_c,      SDLK_i,      SDLK_f,
                          SDLK_g,      SDLK_a,         SDLK_w,      SDLK_q,      SDLK_u,      SDLK_l,
                          SDLK_b,      SDLK_x,         SDLK_RETURN, SDLK_RETURN, SDLK_RETURN, SDLK_ESCAPE,
                          SDLK_DELETE, SDLK_BACKSPACE, SDLK_LEFT,   SDLK_HOME,   SDLK_j,      SDLK_k,
                          SDLK_z,      SDLK_TAB,       SDLK_SPACE,  SDLK_END};
constexpr auto texts = names("1", "6 6", "0", "-3", "1e9", "2,5", "%s%n", "##", "Ω", "nan", " ");

/// Does one thing that a hand on the mouse or the keyboard might do.
void fidget(Player& player, Dice& dice) {
    const auto any = [&](const auto& items) {
        return items[dice.roll({"", static_cast<int>(items.size())}) - 1];
    };
    const auto somewhere = [&] {
        const std::vector<const Piece*> pieces = player.desk().view().pieces();
        return !pieces.empty() && dice.roll({"", 3}) > 1 ? any(pieces)->at
                                                         : Point(dice.roll({"", 48}), dice.roll({"", 36})) /
                                                               Point(48, 36) * player.view().map().size;
    };
    switch (dice.roll({"", 10})) {
    case 1: player.click(somewhere()); break;
    case 2: player.shift_click(somewhere()); break;
    case 3: {
        const Point from = somewhere();
        player.hold(from, somewhere());
        break;
    }
    case 4: player.let_go(); break;
    case 5: player.type(any(texts)); break;
    case 6: player.press(any(std::array{SDLK_z, SDLK_y, SDLK_a, SDLK_d}), KMOD_CTRL); break;
    case 7:
    case 8: player.press(any(keys)); break;
    default: {
        // Anything below the top bar, whose buttons lead out of the game.
        const Point pixel = any(player.app().surface().activate().landmarks).box.centre();
        player.drag_pixels({pixel.x, std::max(pixel.y, 50.0)}, {pixel.x, std::max(pixel.y, 50.0)});
    }
    }
}

void fidget_and_reopen(std::string_view card, int game) {
    CAPTURE(card);
    Player player;
    // A random click may save a file, and the browser starts in the home folder.
    SDL_setenv("HOME", to_text(player.data_folder()).c_str(), 1);
    player.click(card);
    player.desk().settings().sounds = false;
    SeededDice dice{Seed(Catch::rngSeed() + game)};
    for (int count = 0; count < 150; ++count) {
        fidget(player, dice);
        // A point of the map may lie under the Games button.
        if (!player.app().table()) {
            player.click("Continue");
        }
    }
    Session reopened;
    REQUIRE(reopened.open(*player.app().session().path()) == Session::Condition::whole);
    CHECK(reopened.cursor() == player.steps());
    const View saved = reopened.view(Viewer::umpire);
    const View shown = player.view();
    CHECK(saved.table() == shown.table());
    REQUIRE(saved.pieces().size() == shown.pieces().size());
    for (const Piece* piece : shown.pieces()) {
        CHECK(saved.fields_of(piece->id) == shown.fields_of(piece->id));
    }
}

TEST_CASE("After random clicks and keys the save holds the game that is on the screen") {
    const int game = GENERATE(range(0, 6));
    fidget_and_reopen(
        names("Skirmish", "Platoon", "Battalion", "Free table", "Solo battle", "Solo campaign")[game], game);
}

TEST_CASE("After random clicks and keys the save holds the brigade game that is on the screen", "[brigade]") {
    const int game = GENERATE(0, 1);
    fidget_and_reopen(names("Brigade attack", "Solo brigadier")[game], game);
}

} // namespace
} // namespace sandtable::testing
