#include "tests/support/player.hpp"

namespace sandtable::testing {
namespace {

constexpr std::string_view one_token = R"({"do":"new","game":"free","size":[48,36]}
{"do":"place","id":"a","side":"red","kind":"token","at":[10,10]})";

TEST_CASE("Shortcuts work on a Russian keyboard, and a French one keeps its own letters", "[ui][keys]") {
    Player player(one_token);
    const auto strike = [&](SDL_Scancode place, SDL_Keycode letter, Uint16 held) {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            player.post({.key = {.type = type, .keysym = {place, letter, held}}});
        }
    };
    strike(SDL_SCANCODE_Z, U'я', KMOD_LCTRL);
    CHECK(player.steps() == 0);
    strike(SDL_SCANCODE_Y, U'н', KMOD_LCTRL);
    CHECK(player.steps() == 1);
    strike(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL);
    CHECK(player.steps() == 0);
}

TEST_CASE("The keypad's Enter is Enter", "[ui][keys]") {
    Player player(one_token);
    player.press(SDLK_t);
    player.click(Point(20, 20));
    player.press(SDLK_KP_ENTER);
    CHECK(player.view().table().marks.size() == 1);
}

TEST_CASE("Vietnamese names, and the signs for a number and a euro, can be drawn", "[ui][keys]") {
    Player player;
    ImFont* font = player.app().surface().activate().fonts.body;
    for (const char32_t letter : U"Nguyễn Phương №1 €") {
        CHECK((letter == 0 || font->FindGlyphNoFallback(static_cast<ImWchar>(letter)) != nullptr));
    }
}

TEST_CASE("Typing replaces the name that Save as suggests, each time", "[ui][keys]") {
    Player player(one_token);
    for (const std::string name : {"first", "second"}) {
        player.click("Save as");
        player.type(name);
        player.press(SDLK_RETURN);
        CHECK(to_text(player.app().session().path()->stem()) == name);
    }
}

} // namespace
} // namespace sandtable::testing
