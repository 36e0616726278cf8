#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::array keys{SDLK_v,         SDLK_p,      SDLK_m,      SDLK_n,      SDLK_s,      SDLK_t,
                          SDLK_d,         SDLK_r,      SDLK_y,      SDLK_c,      SDLK_i,      SDLK_f,
                          SDLK_g,         SDLK_a,      SDLK_w,      SDLK_q,      SDLK_u,      SDLK_l,
                          SDLK_b,         SDLK_x,      SDLK_j,      SDLK_k,      SDLK_z,      SDLK_F1,
                          SDLK_F2,        SDLK_RETURN, SDLK_RETURN, SDLK_RETURN, SDLK_ESCAPE, SDLK_DELETE,
                          SDLK_BACKSPACE, SDLK_LEFT,   SDLK_HOME,   SDLK_TAB,    SDLK_SPACE,  SDLK_END};
constexpr auto texts = names("1", "6 6", "0", "-3", "1e9", "2,5", "%s%n", "##", "Ω", "nan", " ");

/// A hand on the mouse and the keyboard, with no mind behind it.
class Monkey {
public:
    explicit Monkey(int number) : dice_(Seed(Catch::rngSeed() * 100 + number)) {
        // A random click may save a file, and the browser starts in the home folder.
        SDL_setenv("HOME", to_text(player.data_folder()).c_str(), 1);
    }

    /// Does one thing. It keeps out of the browser's folders, so that it writes nothing outside its own.
    void fidget() {
        if (player.sees("↑ Up")) {
            player.fill_in("File name", to_text(player.data_folder() / "any name"));
            player.press(SDLK_ESCAPE);
            return;
        }
        switch (player.app().table() ? roll(10) : 4 + roll(6)) {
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
        default: click_a_control();
        }
    }

    /// Anything below the top bar, whose buttons lead out of the game.
    void click_a_control() {
        const Point pixel = any(player.app().surface().activate().landmarks).box.centre();
        player.drag_pixels({pixel.x, std::max(pixel.y, 50.0)}, {pixel.x, std::max(pixel.y, 50.0)});
    }

    /// A point of the map may lie under the Games button.
    void fidget_at_the_table(int times) {
        for (int count = 0; count < times; ++count) {
            fidget();
            return_to_the_table();
        }
    }

    void return_to_the_table() {
        for (int dialog = 0; dialog < 3; ++dialog) {
            if (!player.app().table() || player.sees("↑ Up")) {
                player.let_go();
                player.press(SDLK_ESCAPE);
            }
        }
        if (!player.app().table()) {
            player.click("Continue");
        }
    }

    Player player;

private:
    int roll(int sides) { return dice_.roll({"", sides}); }

    template <class Items>
    typename Items::value_type any(const Items& items) {
        return items[roll(static_cast<int>(items.size())) - 1];
    }

    Point somewhere() {
        const std::vector<const Piece*> pieces = player.context().view().pieces();
        if (!pieces.empty() && roll(3) > 1) {
            return any(pieces)->at;
        }
        const int across = roll(48);
        return Point(across, roll(36)) / Point(48, 36) * player.view().map().size;
    }

    SeededDice dice_;
};

void check_that_the_save_is_the_game(Player& player) {
    Session reopened;
    REQUIRE(reopened.open(*player.app().session().path()) == Session::Condition::whole);
    CHECK(reopened.cursor() == player.steps());
    CHECK((reopened.snapshot() == player.app().session().snapshot()));
}

void fidget_in(std::string_view card, int number, std::string_view party = "A host or umpire") {
    CAPTURE(card);
    Monkey monkey(number);
    Player& player = monkey.player;
    player.start(card, card.starts_with("Solo") ? "One against the computer" : party);
    player.context().settings.sounds = false;
    // Each screen has its turn, so that none depends on luck to be reached.
    for (const SDL_Keycode tool : {SDLK_j, SDLK_k, SDLK_a, SDLK_f, SDLK_g, SDLK_w, SDLK_s, SDLK_v, SDLK_p,
                                   SDLK_m, SDLK_n, SDLK_t, SDLK_d, SDLK_F2, SDLK_r, SDLK_y, SDLK_c, SDLK_i}) {
        player.let_go();
        player.press(SDLK_ESCAPE);
        if (!player.app().session().is_hosted()) {
            player.context().seat.lift_curtain(tool % 2 == 0 ? Side::red : Side::blue);
            player.point_at({1, 1});
        }
        player.press(tool);
        monkey.fidget_at_the_table(4);
    }
    for (const SDL_Keycode paper : {SDLK_p, SDLK_r}) {
        player.press(paper, KMOD_CTRL);
        monkey.fidget_at_the_table(6);
    }
    check_that_the_save_is_the_game(player);
}

TEST_CASE("After random clicks and keys the save holds the skirmish that is on the screen", "[monkey]") {
    const int number = GENERATE(range(0, 3));
    fidget_in(names("Skirmish", "Solo battle", "Solo campaign")[number], number);
}

TEST_CASE("After random clicks and keys the save holds the platoon game that is on the screen", "[monkey]") {
    const int number = GENERATE(range(0, 3));
    fidget_in(names("Platoon", "Platoon campaign", "Free table")[number], 10 + number);
}

TEST_CASE("After random clicks and keys the save holds the battalion game that is on the screen",
          "[monkey]") {
    const int number = GENERATE(0, 1);
    fidget_in(names("Battalion", "Hasty attack")[number], 20 + number);
}

TEST_CASE("After random clicks and keys the save holds the brigade game that is on the screen", "[monkey]") {
    const int number = GENERATE(0, 1);
    fidget_in(names("Brigade attack", "Solo brigadier")[number], 30 + number);
}

TEST_CASE("After random clicks and keys by two players the save holds the game that is on the screen",
          "[monkey]") {
    const int number = GENERATE(range(0, 3));
    fidget_in(names("Hasty attack", "Skirmish", "Platoon campaign")[number], 50 + number, "Two people");
}

TEST_CASE("Random clicks and keys on the first screen harm no game", "[monkey]") {
    Monkey monkey(40);
    Player& player = monkey.player;
    player.start("The village square");
    player.context().settings.sounds = false;
    const Path save = *player.app().session().path();
    const Value before = player.app().session().snapshot();
    for (const std::string_view door : {"Games", "Generate", "Roll a table with no map", "Backups"}) {
        player.click(door);
        for (int count = 0; count < 10 && !player.app().table(); ++count) {
            monkey.fidget();
        }
        player.restart();
    }
    Session reopened;
    REQUIRE(reopened.open(save) == Session::Condition::whole);
    CHECK((reopened.snapshot() == before));
}

} // namespace
} // namespace sandtable::testing
