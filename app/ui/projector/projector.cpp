#include "app/ui/projector/projector.hpp"

#include "app/ui/projector/bulletin.hpp"
#include "app/ui/projector/outputs.hpp"
#include "app/ui/tools/live_scene.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

Viewer viewer_of(PublicViewer viewer) {
    using enum Viewer;
    return row_for(std::array{everyone, red, blue, green, yellow, purple, orange}, viewer);
}

/// What is under way in a side's view is that side's planning, for no screen but its own.
bool may_watch(Viewer viewer, Viewer worker) {
    return worker == Viewer::umpire || worker == Viewer::everyone || worker == viewer;
}

/// Which of the calibration's corners an upright picture's corner falls on.
std::size_t display_corner(const Calibration& calibration, std::size_t corner) {
    return ((calibration.mirrored ? corner ^ 1U : corner) + calibration.quarter_turns) % 4;
}

} // namespace

double table_inch(const View& view) {
    return Units{Unit::inches, view.table_options().ground_scale, view.map().unit}.length(1).units();
}

Projector::Projector(Platform platform, Settings& settings)
    : platform_(std::move(platform)), settings_(settings), displays_(platform_.displays()) {}

Result<> Projector::open_on(const std::string& display) {
    const auto found = std::ranges::find(displays_, display, &Display::name);
    if (found == displays_.end()) {
        return refuse("the display {} is not connected", in_quotes(display));
    }
    close();
    return open_window(*found).map([&] {
        chosen_ = display;
        adopt_former_calibration(*found);
        showing.framing = calibration().real_size ? Framing::true_scale : Framing::whole_table;
    });
}

void Projector::close() {
    window_.reset();
    window_bounds_.reset();
    chosen_.reset();
    showing.test_grid = false;
    showing.frozen = false;
}

bool Projector::look_at_displays() {
    const std::vector<Display> before = std::exchange(displays_, platform_.displays());
    return displays_ != before;
}

Result<> Projector::follow_display(bool make_way) {
    making_way_ = make_way;
    const auto found =
        std::ranges::find_if(displays_, [&](const Display& display) { return display.name == chosen_; });
    // Left open with its display gone, the window would be moved over the host's own by the desktop.
    const auto wanted = make_way || found == displays_.end() ? std::nullopt : std::optional(found->bounds);
    if (std::exchange(window_bounds_, wanted) == wanted) {
        return {};
    }
    window_.reset();
    return wanted ? open_window(*found) : Result<>();
}

bool Projector::is_on_chosen_display(const Box& window) const {
    return std::ranges::any_of(displays_, [&](const Display& display) {
        return display.name == chosen_ && shows_on(window, display);
    });
}

Calibration Projector::calibration() const {
    const auto found = std::ranges::find(settings_.calibrations, chosen_.value_or(""), &Calibration::display);
    return found == settings_.calibrations.end() ? Calibration{chosen_.value_or("")} : *found;
}

Result<> Projector::calibrate(const Result<Calibration>& calibration) {
    return calibration.map([&](const Calibration& good) {
        std::erase_if(settings_.calibrations,
                      [&](const Calibration& old) { return old.display == good.display; });
        settings_.calibrations.push_back(good);
    });
}

Result<> Projector::move_corner(std::size_t corner, Point pixel) {
    // Corners that are moved with no scale set are being put on the corners of the table in play.
    Calibration moved = calibration();
    moved.real_size = moved.real_size.value_or(table_inches_);
    return calibrate(with_corner(moved, display_corner(moved, corner), pixel, pixels_));
}

Point Projector::corner_at(std::size_t corner) const {
    const Calibration present = calibration();
    return present.corners[display_corner(present, corner)] * pixels_;
}

std::size_t Projector::corner_nearest(Point pixel) const {
    return std::ranges::min(std::array<std::size_t, 4>{0, 1, 2, 3}, {},
                            [&](std::size_t corner) { return distance(corner_at(corner), pixel); });
}

Result<> Projector::take_mouse(const SDL_Event& event) {
    if (!window_ || !showing.test_grid) {
        return {};
    }
    const double density = window_->surface().pixels_per_point();
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        showing.chosen_corner = corner_nearest(Point(event.button.x, event.button.y) * density);
    } else if (event.type == SDL_MOUSEMOTION && (event.motion.state & SDL_BUTTON_LMASK) != 0) {
        return move_corner(showing.chosen_corner, Point(event.motion.x, event.motion.y) * density);
    }
    return {};
}

std::optional<Box> Projector::frame(const View& view) const {
    if (showing.framing == Framing::whole_table) {
        return std::nullopt;
    }
    const Projection projection(calibration(), pixels_);
    const double scale = showing.framing == Framing::true_scale
                             ? projection.pixels_per_inch()
                             : projection.canvas().x / showing.width.units();
    const double inch = table_inch(view);
    const Point size = projection.canvas() / scale * inch;
    // Its top left is on whole inches, so that a measured position is easy to find on the real table.
    const Point corner =
        glm::round((showing.centre.value_or(view.map().size / 2.0) - size / 2.0) / inch) * inch;
    return Box{corner, corner + size};
}

void Projector::show(const ToolContext* context, const Tool* tool, bool is_in_doubt) {
    if (!window_) {
        return;
    }
    pixels_ = window_->surface().pixels();
    table_inches_ = context ? context->view().map().size / table_inch(context->view()) : table_inches_;
    if (!showing.frozen) {
        game_picture_ = context ? compose(*context, *tool) : PublicPicture();
    }
    PublicPicture picture = game_picture_;
    if (const bool is_black = showing.blank || (is_in_doubt && showing.viewer != PublicViewer::everyone);
        is_black || showing.test_grid) {
        picture = {.kind = is_black ? PublicPicture::Kind::blank : PublicPicture::Kind::test_grid,
                   .chosen_corner = showing.chosen_corner};
    }
    picture.calibration = calibration();
    if (std::exchange(stale_, false) || picture != drawn_) {
        drawn_ = std::move(picture);
        window_->draw(drawn_);
        SDL_RenderPresent(window_->surface().renderer());
    }
}

Image Projector::photograph() {
    do {
        window_->draw(drawn_);
    } while (window_->surface().tiles().finish());
    return window_->surface().picture();
}

PublicPicture Projector::compose(const ToolContext& context, const Tool& tool) const {
    // With no host, either player could put the other's view up.
    const Viewer viewer = context.seat.is_hosted() ? viewer_of(showing.viewer) : Viewer::everyone;
    const ScreenFeed& feed = context.seat.public_feed(viewer);
    const bool shows_tool = showing.shows_tools && may_watch(viewer, context.view().viewer());
    const std::optional<std::string> caption = shows_tool ? tool.caption(feed.view) : std::nullopt;
    return {.kind = showing.overlay ? PublicPicture::Kind::overlay : PublicPicture::Kind::table,
            .map = feed.view.table().map,
            .scene = live_scene(context, feed, shows_tool ? &tool : nullptr, false),
            .banner = caption ? Banner{showing.banner, *caption}
                              : banner_of(showing.banner, context.game, feed.view, feed.log),
            .frame = showing.peeking ? std::nullopt : frame(feed.view),
            .placard = placard_of(context.game, feed.view),
            .bulletin = bulletin_up(context, feed.view)};
}

Result<> Projector::open_window(const Display& display) {
    return Surface::open("Sandtable: public screen", display.bounds,
                         SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALWAYS_ON_TOP)
        .map([&](std::unique_ptr<Surface> surface) {
            // Asked for at creation, SDL would choose the display by its own list, which may be out of date.
            if (platform_.full_screen) {
                surface->fill(display);
            }
            pixels_ = surface->pixels();
            window_.emplace(std::move(surface));
            window_bounds_ = display.bounds;
            stale_ = true;
        });
}

void Projector::adopt_former_calibration(const Display& display) {
    std::vector<Calibration>& kept = settings_.calibrations;
    if (std::ranges::count(kept, display.name, &Calibration::display) > 0) {
        return;
    }
    for (const std::string& name : display.former_names) {
        const auto latest = std::find_if(kept.rbegin(), kept.rend(), [&](const Calibration& calibration) {
            return without_passing_number(calibration.display) == name;
        });
        if (latest != kept.rend()) {
            Calibration adopted = *latest;
            adopted.display = display.name;
            kept.push_back(std::move(adopted));
            return;
        }
    }
}

} // namespace sandtable
