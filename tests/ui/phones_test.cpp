#include "tests/support/handset.hpp"
#include "tests/support/host.hpp"
#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

web::Phones& phones_of(Player& player) {
    return *player.app().table()->phones();
}

void deliver(Player& player, Handset& phone, const Value& message) {
    const std::size_t before = phones_of(player).messages_attended();
    phone.send(message);
    player.wait_until([&] { return phones_of(player).messages_attended() > before; });
    phone.hear();
}

Handset scan(Player& player, std::size_t place) {
    const std::string link = phones_of(player).places().at(place).link;
    Handset phone(phones_of(player).address().port);
    deliver(player, phone, Value().set("hello", link.substr(link.find('#') + 1)));
    phone.catch_up();
    return phone;
}

TEST_CASE("Two players take their seats from the first screen, and the window follows their phones",
          "[ui][phones]") {
    Player player;
    player.start("Meeting battle", "Each on his own phone");
    CHECK(player.app().table()->phones() == nullptr);
    CHECK(player.sees("not encrypted"));
    player.click("Switch on");
    CHECK_FALSE(player.sees("QR code"));
    player.click("Red");
    CHECK(player.sees("QR code"));
    Handset red = scan(player, 0);
    player.app().catch_up();
    CHECK_FALSE(player.sees("QR code"));

    player.press(SDLK_ESCAPE);
    deliver(player, red, red.order(json("{'do':'card'}")));
    player.wait_until([&] { return player.sees("card is up"); });
    CHECK(player.context().view().viewer() == Viewer::everyone);
    CHECK_FALSE(player.context().seat.curtain());

    player.press(SDLK_F3);
    player.click("Red");
    player.click("Take the seat back");
    CHECK_FALSE(red.catch_up());
}

TEST_CASE("What the host does reaches a phone, whose link works again after a restart", "[ui][phones]") {
    Player player;
    player.start("Hedge and Ditch");
    player.press(SDLK_F3);
    player.click("Switch on");
    const std::string link = phones_of(player).places().at(2).link;
    Handset green = scan(player, 2);
    player.press(SDLK_SPACE);
    REQUIRE(green.catch_up());
    CHECK(mentions(*green.facts["prompt"].text(), "came out of the bag"));

    player.restart();
    player.click("Continue");
    CHECK_FALSE(green.catch_up());
    CHECK(player.app().table()->phones() == nullptr);
    player.press(SDLK_F3);
    player.click("Switch on");
    CHECK(phones_of(player).places().at(2).link == link);
}

TEST_CASE("No code is shown on a screen that the room can see", "[ui][phones][secrecy]") {
    Player player;
    player.start("Hedge and Ditch");
    player.press(SDLK_F11);
    player.press(SDLK_TAB);
    player.press(SDLK_F3);
    player.click("Switch on");
    player.click("Onlookers");
    CHECK(player.sees("no code is shown"));
    CHECK_FALSE(player.sees("QR code"));
}

} // namespace
} // namespace sandtable::testing
