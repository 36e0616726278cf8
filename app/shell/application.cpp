#include "app/shell/application.hpp"

#include "app/scene/art/terrain_painter.hpp"
#include "app/shell/interruption.hpp"
#include "app/ui/projector/cover.hpp"
#include "engine/data/text.hpp"
#include <cmath>
#include <future>

namespace sandtable {
namespace {

constexpr Uint64 animation_frame_ms = 16;
/// How often an idle program looks at the displays, writes down its settings, and considers a backup.
constexpr int idle_check_ms = 500;
/// How often it looks at the displays while one is public. Until it does, the last frame is still on show.
constexpr int guard_check_ms = 50;

/// 0 for an event that belongs to no window.
Uint32 window_of(const SDL_Event& event) {
    switch (event.type) {
    case SDL_WINDOWEVENT: return event.window.windowID;
    case SDL_MOUSEMOTION: return event.motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return event.button.windowID;
    case SDL_MOUSEWHEEL: return event.wheel.windowID;
    case SDL_FINGERDOWN:
    case SDL_FINGERUP: return event.tfinger.windowID;
    default: return 0;
    }
}

std::optional<Box> remembered_place(const Settings& settings) {
    if (!settings.window_corner || !settings.window_size) {
        return std::nullopt;
    }
    return Box{*settings.window_corner, *settings.window_corner + *settings.window_size};
}

} // namespace

Result<std::unique_ptr<Application>> Application::open(const Options& options) {
    // The other processors are idle while the save is read and the window opens.
    const Path shelf = options.data_folder / "painted";
    const auto preparing =
        std::async(is_present(shelf) ? std::launch::deferred : std::launch::async, prepare_to_paint);
    auto app = std::make_unique<Application>(options);
    const Settings& settings = app->user_files_.settings();
    const Path save =
        options.save.value_or(settings.recent.empty() ? Path() : path_from(settings.recent.front()));
    auto reading =
        std::async(save.empty() ? std::launch::deferred : std::launch::async, read_save_file, save);
    const std::vector<Display>& displays = app->projector_.displays();
    const Box place = place_in_view(displays, options.place ? options.place : remembered_place(settings));
    // A title bar would push the foot of the window off a small screen.
    const Display* display = app->may_fill_screen_ ? display_holding(displays, place) : nullptr;
    const bool is_tight = display && display->bounds.size().y - place.size().y < 64;
    auto surface =
        Surface::open("Sandtable", place, SDL_WINDOW_RESIZABLE | (is_tight ? SDL_WINDOW_MAXIMIZED : 0));
    const Result<FileDialogs::Outcome> opened =
        save.empty() || !surface ? FileDialogs::Outcome() : app->files_.open_game(save, reading.get());
    if (options.save && !opened) {
        return refused(opened);
    }
    if (!surface) {
        return refused(surface);
    }
    app->surface_ = std::move(*surface);
    app->surface_->tiles().shelf().open(shelf);
    app->input_.emplace(*app->surface_);
    SDL_SetWindowMinimumSize(app->surface_->window(), 800, 520);
    if (!opened) {
        app->notice_ = {opened.error().reason + ". There may be a copy under Backups", true};
    } else if (opened->opened) {
        app->go_to_table(opened->warning);
    }
    if (!options.save || !app->table_) {
        app->fulfil(Go::first_screen);
    }
    return app;
}

Application::Application(const Options& options)
    : phone_options_{options.data_folder, options.networks},
      session_(options.seed, FileWriter(options.data_folder)), user_files_(options.data_folder, session_),
      projector_(options.platform, user_files_.settings()), may_fill_screen_(options.platform.full_screen),
      printer_(options.printer) {
    if (const auto warning = user_files_.read_settings()) {
        notice_ = {*warning, true};
    }
}

Application::~Application() {
    if (surface_) {
        user_files_.put_away();
        keep_settings();
    }
}

void Application::run() {
    for (Uint64 began = SDL_GetTicks64(); catch_up(); began = SDL_GetTicks64()) {
        if (was_animating_) {
            const Uint64 spent = std::min(SDL_GetTicks64() - began, animation_frame_ms - 1);
            SDL_WaitEventTimeout(nullptr, static_cast<int>(animation_frame_ms - spent));
        } else if (!wait_for_news()) {
            keep_settings();
            if (const auto kept = user_files_.keep_watch(); !kept) {
                tell({kept.error().reason, true});
            }
        }
    }
}

bool Application::wait_for_news() {
    const int slice = has_audience() ? guard_check_ms : idle_check_ms;
    for (int waited = 0; waited < idle_check_ms; waited += slice) {
        if (SDL_WaitEventTimeout(nullptr, slice) != 0 || (has_audience() && keep_guard())) {
            return true;
        }
    }
    return false;
}

bool Application::catch_up() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        take(event);
    }
    attend_to_phones();
    draw_if_due();
    // What the host has just done goes out once his own frame is up.
    if (attend_to_phones()) {
        wake_the_window();
    }
    return !closed_;
}

bool Application::attend_to_phones() {
    const bool has_news = table_ && table_->phones() && table_->phones()->attend();
    if (has_news) {
        carry_out();
        frame_is_due_ = true;
    }
    return has_news;
}

void Application::draw_if_due() {
    keep_guard();
    const bool is_ticking = table() && table_->context().requests.is_ticking;
    if (closed_ || !(std::exchange(frame_is_due_, false) || was_animating_ || is_ticking)) {
        return;
    }
    const auto is_loading = [&] {
        return !guard_.is_covering() && import_dialog_ && import_dialog_->is_loading();
    };
    const bool was_loading = is_loading();
    take_input();
    const auto is_animating = [&] {
        return table() && (table_->context().seat.fresh_step() || table_->context().ping.fresh());
    };
    // A frame can take long to make, so the displays are looked at once more before it is presented.
    do {
        was_animating_ = is_animating();
    } while (!make_frame(true) || (has_audience() && keep_guard()));
    was_animating_ =
        was_animating_ || (table() && table_->context().requests.is_waiting) || was_loading || is_loading();
    input_->update_cursor();
    SDL_RenderPresent(surface_->renderer());
    guard_.note_presented();
    ++frames_drawn_;

    arrange_windows();
    projector_.show(table() ? &table_->context() : nullptr, table() ? &table_->tool() : nullptr,
                    guard_.is_covering());
}

/// ImGui needs a frame or two to answer input with popups of the right size. None of these is drawn.
void Application::take_input() {
    const bool had_input = !input_->is_empty();
    const bool only_moves = input_->holds_only_moves() && !import_dialog_;
    for (int settling = had_input || import_dialog_ ? 3 : 0; settling > 0;
         settling -= input_->is_empty() ? 1 : 0) {
        input_->feed_frame();
        // Moving over the map opens no popup, and is what has to be quick.
        if (make_frame(false) && only_moves && table() && table_->tool().hover &&
            !table_->context().requests.is_waiting) {
            return;
        }
    }
    // A panel that has just grown takes two more to lose its scrollbar.
    for (int more = 0; had_input && more < 2 && table() && table_->context().requests.is_waiting; ++more) {
        make_frame(false);
    }
}

Image Application::photograph() {
    do {
        make_frame(true);
    } while (surface_->tiles().finish());
    return surface_->picture();
}

void Application::take(const SDL_Event& event) {
    if (event.type == phone_event) {
        return;
    }
    // A gesture does not say whose window it is in, but its fingers did.
    touched_window_ = event.type == SDL_FINGERDOWN ? window_of(event) : touched_window_;
    const Uint32 window = event.type == SDL_MULTIGESTURE ? touched_window_ : window_of(event);
    if (window != 0 && window != SDL_GetWindowID(surface_->window())) {
        take_public_window_event(event);
        return;
    }
    frame_is_due_ = true;
    switch (event.type) {
    case SDL_QUIT: closed_ = true; break;
    case SDL_WINDOWEVENT: closed_ = closed_ || event.window.event == SDL_WINDOWEVENT_CLOSE; break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        surface_->forget_textures();
        if (PublicWindow* shown = projector_.window()) {
            shown->forget_textures();
        }
        [[fallthrough]];
    case SDL_USEREVENT: projector_.refresh(); break;
    case SDL_DROPFILE:
        fulfil(path_from(event.drop.file));
        SDL_free(event.drop.file);
        break;
    default: break;
    }
    input_->add(event);
}

void Application::take_public_window_event(const SDL_Event& event) {
    PublicWindow* window = projector_.window();
    if (!window || window_of(event) != SDL_GetWindowID(window->surface().window())) {
        return;
    }
    frame_is_due_ = frame_is_due_ || event.type == SDL_WINDOWEVENT || projector_.showing.test_grid;
    if (event.type != SDL_WINDOWEVENT) {
        if (const auto moved = projector_.take_mouse(event); !moved) {
            tell({moved.error().reason, true});
        }
    } else if (event.window.event == SDL_WINDOWEVENT_CLOSE) {
        projector_.close();
    } else {
        projector_.refresh();
    }
}

bool Application::make_frame(bool drawing) {
    if (guard_.is_covering()) {
        return make_cover_frame(drawing);
    }
    surface_->begin_frame(surface_->pixels(), ui_scale(), drawing);
    const FileDialogs::Outcome filed = files_.show();
    if (filed.notice) {
        tell(*filed.notice);
    }
    const bool opened = filed.opened;
    const bool imported = import_dialog_ && !import_dialog_->show();
    const bool seated = players_dialog_ && !players_dialog_->show();
    Request request;
    if (!opened) {
        request = start_ ? start_->show(user_files_.settings(), notice_) : table_->show(session_.path());
    }
    const std::optional<std::string> complaint = std::exchange(ui::frame().complaint, std::nullopt);
    surface_->end_frame(start_ ? colours::backdrop : colours::panel);
    if (complaint && !complaint->empty()) {
        tell({*complaint, true});
    } else if (complaint) {
        notice_.reset();
    }
    print_what_is_asked();
    const bool changed = table() && !opened && carry_out();

    if (opened) {
        go_to_table(filed.warning);
    }
    if (const auto laid = imported ? finish_import() : Result<>(); !laid) {
        tell({laid.error().reason, true});
    }
    if (const auto begun = seated ? finish_seating() : Result<>(); !begun) {
        tell({begun.error().reason, true});
    }
    if (filed.picked) {
        request = *filed.picked;
    } else if (table() && std::exchange(table_->context().requests.wants_map, false)) {
        request = Go::map_dialog;
    }
    fulfil(request);
    const bool browses = table() && files_.open_for(table_->context());
    const bool is_cut_short = table() && table_->is_panel_cut_short();
    return !changed && !opened && !imported && !seated && !browses && !is_cut_short && is_nothing(request);
}

/// No page or dialog is run, so there is nothing under the cover, and the game waits.
bool Application::make_cover_frame(bool drawing) {
    surface_->begin_frame(surface_->pixels(), ui_scale(), drawing);
    const CoverAnswer answer =
        show_cover(guard_, table_ ? table_->context().view().viewer() : Viewer::everyone);
    surface_->end_frame(colours::backdrop);
    if (answer == CoverAnswer::none) {
        return true;
    }
    guard_.uncover();
    if (answer == CoverAnswer::public_view && table_) {
        files_.close();
        import_dialog_.reset();
        players_dialog_.reset();
        fulfil(Go::back_to_game);
        table_->context().seat.look_as(Viewer::everyone);
        carry_out();
    }
    return false;
}

void Application::print_what_is_asked() {
    std::optional<Export>* errand = table() ? &table_->context().requests.exporting : nullptr;
    if (!errand || !*errand || !(*errand)->is_for_printer || !printer_ || !printer_((*errand)->content())) {
        return;
    }
    const Export printed = *std::exchange(*errand, std::nullopt);
    tell({"the printer has " + printed.what});
    if (printed.done) {
        printed.done();
    }
}

bool Application::carry_out() {
    const bool changed = table_->context().seat.carry_out();
    if (table_->follow_viewer()) {
        // Its errand was for the last viewer, and for a tool that is gone.
        files_.close();
        drop_controls_in_use(*surface_);
        return true;
    }
    return changed;
}

void Application::tell(Notice notice) {
    (table() ? table_->context().seat.notice : notice_) = std::move(notice);
    frame_is_due_ = true;
}

bool Application::has_audience() const {
    return projector_.chosen() || (table_ && table_->is_presenting());
}

bool Application::keep_guard() {
    const bool changed = projector_.look_at_displays();
    const bool presenting = table_ && table_->is_presenting();
    const bool exposed = projector_.is_on_chosen_display(surface_->place());
    const bool covers = guard_.consider({.displays = projector_.displays(),
                                         .has_public_display = projector_.chosen().has_value(),
                                         .is_exposed = exposed,
                                         .is_presenting = presenting});
    frame_is_due_ = frame_is_due_ || changed || covers;
    if (covers) {
        drop_controls_in_use(*surface_);
    }
    if (table_) {
        table_->context().seat.is_public = exposed || presenting;
        if (covers) {
            table_->pause();
        }
    }
    return covers;
}

/// This waits until the public view or the cover has been drawn, so that the umpire's is never what is
/// enlarged or laid bare.
void Application::arrange_windows() {
    const bool presenting = table_ && table_->is_presenting();
    if (std::exchange(full_screen_, presenting) != presenting && may_fill_screen_) {
        const Display* display = display_holding(projector_.displays(), surface_->place());
        presenting&& display ? surface_->fill(*display) : surface_->stop_filling();
    }
    if (const auto moved = projector_.follow_display(guard_.situation().is_exposed); !moved) {
        tell({moved.error().reason, true});
    }
    const std::string title =
        session_.path() ? to_text(session_.path()->stem()) + " – Sandtable" : "Sandtable";
    if (title != SDL_GetWindowTitle(surface_->window())) {
        SDL_SetWindowTitle(surface_->window(), title.c_str());
    }
    const bool may_sleep = !presenting && !projector_.is_showing();
    if (may_sleep != (SDL_IsScreenSaverEnabled() == SDL_TRUE)) {
        (may_sleep ? SDL_EnableScreenSaver : SDL_DisableScreenSaver)();
    }
}

void Application::keep_settings() {
    if (!full_screen_) {
        // Some desktops open a window a title bar's depth from where it was asked for; following that would
        // make it creep.
        std::optional<Point>& corner = user_files_.settings().window_corner;
        if (!corner || glm::distance(*corner, surface_->place().min) > 60) {
            corner = surface_->place().min;
        }
        user_files_.settings().window_size = surface_->place().size();
    }
    if (const auto kept = user_files_.write_settings(); !kept) {
        tell({kept.error().reason, true});
    }
}

double Application::ui_scale() {
    const double density = surface_->pixels_per_point();
    const Point window = surface_->pixels();
    // A 4K desktop that does no scaling of its own needs ours; and no setting may leave the map without room.
    const double suited = std::max(density, std::floor(std::min(window.x / 1680, window.y / 940) * 4) / 4);
    const double most = std::max(1.0, std::floor(std::min(window.x / 800, window.y / 480) * 4) / 4);
    const std::optional<double> chosen = user_files_.settings().ui_scale;
    // A presentation is read from across a room.
    const double enlarged = table() && table_->hides_controls() ? std::floor(window.y / 720 * 4) / 4 : 0;
    return std::min(std::max(chosen ? *chosen * density : suited, enlarged), most);
}

Result<> run_window(const std::optional<Path>& save) {
    const auto video = Video::start(Video::Kind::desktop);
    if (!video) {
        // A bad save is the better thing to report, with a display or without.
        const auto readable = save ? Session().open(*save) : Session::Condition::whole;
        return readable ? refused(video) : refused(readable);
    }
    return Application::open({.save = save, .printer = send_to_printer})
        .map([](const std::unique_ptr<Application>& app) { app->run(); });
}

} // namespace sandtable
