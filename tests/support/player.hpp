#pragma once

#include "app/shell/application.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sandtable::testing {

/// Sits at the real application, with no display, and works it by posting SDL events.
class Player {
public:
    /// It starts on the first screen, in a 1280 × 720 window, with a second display plugged in.
    Player();
    /// It starts in the game that these script lines make.
    explicit Player(std::string_view script);

    Application& app() { return *app_; }
    const Path& data_folder() const { return folder_.path(); }
    ToolContext& context() { return app_->table()->context(); }
    /// Closes the program and starts it again, with a save if one is named.
    void restart(const std::optional<Path>& save = std::nullopt);
    void quit() { app_.reset(); }

    /// Is there a control or a line of text with these words in it?
    bool sees(std::string_view words);
    /// The middle of the first control with exactly that label.
    Point pixel_of(std::string_view label);
    Point pixel_of(Point on_table);

    /// Clicks a scenario's card on the first screen, and says who is playing.
    void start(std::string_view card, std::string_view party = "A host or umpire");

    void click(std::string_view label);
    /// Clicks a text field, types over what is there, and presses Enter.
    void fill_in(std::string_view label, std::string_view text);
    void pick(std::string_view dropdown, std::string_view choice);

    // These take points of the table.
    void point_at(Point at);
    void click(Point at);
    void shift_click(Point at);
    /// Presses at `from` and moves to `to`, without letting go.
    void hold(Point from, Point to);
    void let_go(Uint8 button = SDL_BUTTON_LEFT);
    void drag(Point from, Point to);

    void drag_pixels(Point from, Point to, Uint8 button = SDL_BUTTON_LEFT);
    void scroll(Point notches);
    void press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE);
    void type(std::string_view text);
    void post(SDL_Event event);
    /// Lets the program run, for what it does by itself. A test that waits in vain is ended by its time
    /// limit.
    void wait_until(const std::function<bool()>& done);

    /// The umpire's knowledge of the game.
    View view() const { return app_->session().view(Viewer::umpire); }
    const Piece& piece(const std::string& id);
    Value field(const std::string& id, std::string_view key) const { return view().fields_of({id})[key]; }
    std::size_t steps() const { return app_->session().cursor(); }

    /// What is plugged in. The application notices a change at its next look.
    std::vector<Display> displays{{"Laptop", {{0, 0}, {1280, 720}}}, {"TV", {{2000, 0}, {2960, 540}}}};
    bool has_printer = true;
    /// The PDFs that it has been sent.
    std::vector<std::string> printed;

private:
    void move_to(Point pixel);
    void button(Uint8 which, bool down);
    void key(SDL_Keycode key, Uint16 modifiers, bool down);

    ScratchFolder folder_;
    std::unique_ptr<Video> video_;
    std::unique_ptr<Application> app_;
    Point pointer_{};
    /// Keeps alive the pieces that `piece` has handed out.
    std::vector<View> views_;
};

/// The pointer lands on whole pixels, so a gesture is true to about one.
bool is_about(Point actual, Point expected, double within = 0.12);

} // namespace sandtable::testing
