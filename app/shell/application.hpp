#pragma once

#include "app/host/user_files.hpp"
#include "app/shell/file_dialogs.hpp"
#include "app/shell/import_dialog.hpp"
#include "app/shell/input.hpp"
#include "app/shell/players_dialog.hpp"
#include "app/shell/start_page.hpp"
#include "app/shell/table_page.hpp"
#include "app/ui/projector/guard.hpp"

namespace sandtable {

/// The program with its windows. It draws only when something has changed, and otherwise sleeps in SDL.
class Application {
public:
    struct Options {
        Path data_folder = user_data_folder();
        /// A game to go straight to.
        std::optional<Path> save;
        std::optional<Seed> seed;
        Projector::Platform platform;
        /// Where the window goes, in place of where it last was.
        std::optional<Box> place;
        /// Takes a PDF. With none, what is meant for it is saved as a file.
        std::function<Result<>(std::string_view)> printer;
        /// Those that the host is offered for phones.
        std::function<std::vector<Network>()> networks = sandtable::networks;
    };

    /// SDL's video must have been started.
    static Result<std::unique_ptr<Application>> open(const Options& options);
    explicit Application(const Options& options);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application();

    /// Until the window is closed.
    void run();
    /// Takes every waiting event and draws what follows from them. False once the window has been closed.
    bool catch_up();

    // What a test may look at.
    const Session& session() const { return session_; }
    Surface& surface() { return *surface_; }
    Projector& projector() { return projector_; }
    /// Null on the first screen.
    TablePage* table() { return start_ ? nullptr : table_.get(); }
    int frames_drawn() const { return frames_drawn_; }
    /// The window's pixels, once all its terrain is painted.
    Image photograph();

private:
    /// False if nothing has happened for a while.
    bool wait_for_news();
    void draw_if_due();
    /// True if that calls for a frame.
    bool attend_to_phones();
    void take(const SDL_Event& event);
    void take_public_window_event(const SDL_Event& event);
    void take_input();
    /// False if the frame changed something that it had already shown, so that it must be made again.
    bool make_frame(bool drawing);
    bool make_cover_frame(bool drawing);
    /// What the printer does not take is left for the file dialog.
    void print_what_is_asked();
    /// Sends the table's commands. True if anything changed.
    bool carry_out();
    void fulfil(const Request& request);
    /// A scenario waits until he has said who is playing.
    Result<> start(const NewGame& order);
    /// Does what the players' dialog was told to, once it has closed.
    Result<> finish_seating();
    /// A save, a scenario, a map, a picture or a VTT file.
    Result<> open_any(const Path& path);
    /// Does what the import dialog was told to, once it has closed.
    Result<> finish_import();
    /// Goes to the game that has just been started or opened, with any warning.
    Result<> go_to_table(const Result<std::optional<std::string>>& begun);
    void tell(Notice notice);
    bool has_audience() const;
    /// Looks at the displays, and at where the window is. True if what it found calls for the cover.
    bool keep_guard();
    void arrange_windows();
    void keep_settings();
    double ui_scale();

    PhoneService::Options phone_options_;
    Session session_;
    UserFiles user_files_;
    std::optional<Notice> notice_;
    Projector projector_;
    Guard guard_;
    std::unique_ptr<Surface> surface_;
    std::optional<InputQueue> input_;
    std::unique_ptr<TablePage> table_;
    std::optional<StartPage> start_;
    FileDialogs files_{user_files_};
    std::unique_ptr<ImportDialog> import_dialog_;
    std::optional<PlayersDialog> players_dialog_;
    Uint32 touched_window_ = 0;
    bool frame_is_due_ = true;
    bool was_animating_ = false;
    bool full_screen_ = false;
    bool may_fill_screen_;
    std::function<Result<>(std::string_view)> printer_;
    bool closed_ = false;
    int frames_drawn_ = 0;
};

Result<> run_window(const std::optional<Path>& save);

} // namespace sandtable
