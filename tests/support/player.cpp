#include "tests/support/player.hpp"

#include "app/cli/command_line.hpp"

#include <sstream>

namespace sandtable::testing {

Player::Player() : video_(Video::start(Video::Kind::headless).value()) {
    restart();
}

Player::Player(std::string_view script) : video_(Video::start(Video::Kind::headless).value()) {
    const Path save = folder_ / "game.sandtable";
    std::istringstream in{std::string(script)};
    std::ostringstream out;
    const int status = run_command_line({"script", "--save", to_text(save)}, {in, out, out});
    INFO(out.str());
    REQUIRE(status == 0);
    restart(save);
}

void Player::restart(const std::optional<Path>& save) {
    app_.reset();
    const auto printer = [this](std::string_view pdf) {
        return has_printer ? Result<>().map([&] { printed.emplace_back(pdf); })
                           : refuse("there is no printer");
    };
    const auto only_loopback = [] { return std::vector<Network>{{"lo", "127.0.0.1", true}}; };
    app_ =
        Application::open(
            {folder_.path(), save, Seed(1), {[this] { return displays; }, false}, {}, printer, only_loopback})
            .value();
    app_->catch_up();
    move_to({1, 1});
}

bool Player::sees(std::string_view words) {
    return std::ranges::any_of(app_->surface().activate().landmarks, [&](const ui::Landmark& landmark) {
        return landmark.label.find(words) != std::string::npos;
    });
}

Point Player::pixel_of(std::string_view label) {
    std::optional<Point> found;
    for (const ui::Landmark& landmark : app_->surface().activate().landmarks) {
        found = landmark.label == label && !found ? landmark.box.centre() : found;
    }
    INFO("looking for " << label);
    REQUIRE(found);
    return *found;
}

Point Player::pixel_of(Point on_table) {
    wait_until([&] { return !app_->table()->is_view_gliding(); });
    return app_->table()->camera().to_screen(on_table);
}

void Player::click(std::string_view label) {
    move_to(pixel_of(label));
    button(SDL_BUTTON_LEFT, true);
    let_go();
}

void Player::start(std::string_view card, std::string_view party) {
    click(card);
    click(party);
}

void Player::fill_in(std::string_view label, std::string_view text) {
    click(label);
    press(SDLK_a, KMOD_CTRL);
    type(text);
    press(SDLK_RETURN);
}

void Player::pick(std::string_view dropdown, std::string_view choice) {
    click(dropdown);
    click(choice);
}

void Player::point_at(Point at) {
    move_to(pixel_of(at));
}

void Player::click(Point at) {
    drag(at, at);
}

void Player::shift_click(Point at) {
    key(SDLK_LSHIFT, KMOD_SHIFT, true);
    click(at);
    key(SDLK_LSHIFT, KMOD_NONE, false);
}

void Player::hold(Point from, Point to) {
    point_at(from);
    button(SDL_BUTTON_LEFT, true);
    point_at(to);
}

void Player::let_go(Uint8 button) {
    this->button(button, false);
}

void Player::drag(Point from, Point to) {
    hold(from, to);
    let_go();
}

void Player::drag_pixels(Point from, Point to, Uint8 button) {
    move_to(from);
    this->button(button, true);
    move_to(to);
    let_go(button);
}

void Player::scroll(Point notches) {
    post({.wheel = {.type = SDL_MOUSEWHEEL,
                    .preciseX = static_cast<float>(notches.x),
                    .preciseY = static_cast<float>(notches.y)}});
}

void Player::press(SDL_Keycode key, Uint16 modifiers) {
    this->key(key, modifiers, true);
    this->key(key, KMOD_NONE, false);
}

void Player::type(std::string_view text) {
    constexpr std::size_t most = SDL_TEXTINPUTEVENT_TEXT_SIZE - 1;
    while (!text.empty()) {
        std::size_t length = std::min(text.size(), most);
        // An event holds only whole characters.
        while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
            --length;
        }
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(&event.text.text[0], length);
        text.remove_prefix(length);
        post(event);
    }
}

void Player::wait_until(const std::function<bool()>& done) {
    while (!done()) {
        SDL_Delay(1);
        app_->catch_up();
    }
}

void Player::post(SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
    app_->catch_up();
}

const Piece& Player::piece(const std::string& id) {
    const Piece* found = views_.emplace_back(view()).find({id});
    INFO("looking for the piece " << id);
    REQUIRE(found);
    return *found;
}

void Player::move_to(Point pixel) {
    pointer_ = glm::round(pixel);
    post({.motion = {.type = SDL_MOUSEMOTION,
                     .x = static_cast<int>(pointer_.x),
                     .y = static_cast<int>(pointer_.y)}});
}

void Player::button(Uint8 which, bool down) {
    post({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = which,
                     .x = static_cast<int>(pointer_.x),
                     .y = static_cast<int>(pointer_.y)}});
}

void Player::key(SDL_Keycode key, Uint16 modifiers, bool down) {
    post({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.sym = key, .mod = modifiers}}});
}

bool is_about(Point actual, Point expected, double within) {
    const bool close = distance(actual, expected) <= Length(within);
    if (!close) {
        UNSCOPED_INFO(
            fmt::format("[{}, {}] is not about [{}, {}]", actual.x, actual.y, expected.x, expected.y));
    }
    return close;
}

} // namespace sandtable::testing
