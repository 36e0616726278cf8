#include "app/cli/bench/probes.hpp"
#include "app/cli/bench/process.hpp"
#include "app/shell/application.hpp"
#include "app/ui/render/triangles.hpp"
#include "rules/table/editing.hpp"

#include <chrono>
#include <glm/ext/vector_int2.hpp>

namespace sandtable::bench {
namespace {

constexpr int window_width = 1920;
constexpr int window_height = 1080;

/// OpenGL returns before it has drawn; reading a pixel waits for it.
void wait_for_drawing(SDL_Renderer* renderer) {
    const SDL_Rect corner{0, 0, 1, 1};
    std::uint32_t pixel = 0;
    SDL_RenderReadPixels(renderer, &corner, SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
}

/// SDL, Dear ImGui with its own font, and one frame with a line of text.
Result<> show_bare_window(const Answer& answer) {
    const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(
        SDL_CreateWindow("Bare", 0, 0, window_width, window_height, 0), SDL_DestroyWindow);
    const std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer(
        SDL_CreateRenderer(window.get(), -1, 0), SDL_DestroyRenderer);
    if (!renderer) {
        return refuse("cannot open a window: {}", SDL_GetError());
    }
    const std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context(ImGui::CreateContext(),
                                                                                  ImGui::DestroyContext);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {window_width, window_height};
    const Texture font(renderer.get(), font_picture(), Texture::Blend::translucent);
    io.Fonts->SetTexID(font.id());
    ImGui::NewFrame();
    ImGui::GetForegroundDrawList()->AddText({10, 10}, IM_COL32_WHITE, "Bare");
    ImGui::Render();
    SDL_RenderClear(renderer.get());
    render_list(renderer.get(), *ImGui::GetDrawData()->CmdLists[0]);
    SDL_RenderPresent(renderer.get());
    wait_for_drawing(renderer.get());
    answer({});
    return {};
}

/// Until no terrain is left to paint.
void settle(Application& app) {
    do {
        app.catch_up();
    } while (app.surface().tiles().finish());
    wait_for_drawing(app.surface().renderer());
}

Result<std::unique_ptr<Application>> resume(const Path& save, bool is_first_launch) {
    const Path folder = Path(save) += ".data";
    if (std::error_code ignored; is_first_launch) {
        std::filesystem::remove_all(folder, ignored);
    }
    const Box window{{0, 0}, {window_width, window_height}};
    const auto displays = [window] { return std::vector<Display>{{"Bench", window}}; };
    return Application::open(
        {.data_folder = folder, .save = save, .platform = {displays, false}, .place = window});
}

/// Works the real window through SDL's events, as a player would.
class FrameTimer {
public:
    FrameTimer(Application& app, int frames)
        : app_(app), renderer_(app.surface().renderer()), frames_(frames),
          picture_(renderer_, app.photograph(), Texture::Blend::opaque) {
        SDL_SetTextureScaleMode(picture_.get(), SDL_ScaleModeNearest);
    }

    Value measure() {
        ToolContext& context = app_.table()->context();
        context.requests.wanted_tool = context.view().game() == "free" ? "Template" : "Artillery";
        post({.user = {.type = SDL_USEREVENT}});
        Value figures;
        drag_round(SDL_BUTTON_LEFT, 300, "drag", figures);
        // Closer in, the table fills the map, and panning uncovers more of it.
        post({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 2}});
        drag_round(SDL_BUTTON_RIGHT, 150, "pan", figures);
        context.requests.wants_whole_table = true;
        post({.user = {.type = SDL_USEREVENT}});
        settle(app_);
        return figures.set("step", time_steps(context));
    }

private:
    static double seconds_for(const std::function<void()>& job) {
        const auto began = std::chrono::steady_clock::now();
        job();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    }

    void post(SDL_Event event) {
        SDL_PushEvent(&event);
        app_.catch_up();
        wait_for_drawing(renderer_);
    }

    /// The median frame of the second time round a circle; the first gets the terrain painted. The floor is
    /// timed between the frames, so that a busy machine slows both.
    void drag_round(Uint8 button, double radius, const std::string& name, Value& figures) {
        const auto pixel = [&](int frame) {
            return glm::ivec2(app_.table()->camera().viewport.centre() +
                              heading(Angle(360.0 * frame / frames_)) * radius);
        };
        const auto move = [&](int frame) {
            post({.motion = {.type = SDL_MOUSEMOTION, .x = pixel(frame).x, .y = pixel(frame).y}});
        };
        move(0);
        post({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = pixel(0).x, .y = pixel(0).y}});
        for (int frame = 1; frame <= frames_; ++frame) {
            move(frame);
            settle(app_);
        }
        std::vector<double> times;
        std::vector<double> pictures;
        for (int frame = 1; frame <= frames_; ++frame) {
            times.push_back(seconds_for([&] { move(frame); }));
            pictures.push_back(seconds_for([&] { draw_picture(); }));
        }
        post({.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = pixel(0).x, .y = pixel(0).y}});
        figures.set(name, median_of(times)).set(name + "_floor", median_of(pictures));
    }

    /// The median frame in which a piece has moved, so that the whole scene is made again.
    double time_steps(ToolContext& context) {
        const Piece piece = *context.view().pieces().front();
        std::vector<double> times;
        for (int frame = 1; frame <= frames_; ++frame) {
            context.seat.submit(command_of(Move{piece.id, piece.at + heading(Angle(frame * 73.0))}));
            times.push_back(seconds_for([&] { post({.user = {.type = SDL_USEREVENT}}); }));
        }
        return median_of(times);
    }

    void draw_picture() {
        SDL_RenderCopy(renderer_, picture_.get(), nullptr, nullptr);
        SDL_RenderPresent(renderer_);
        wait_for_drawing(renderer_);
    }

    Application& app_;
    SDL_Renderer* renderer_;
    int frames_;
    Texture picture_;
};

} // namespace

Result<> probe_window(const Probe& probe, const Answer& answer) {
    return Video::start(Video::Kind::headless).and_then([&](const std::unique_ptr<Video>&) {
        if (probe.job == Probe::Job::bare_window) {
            return show_bare_window(answer);
        }
        return resume(path_from(probe.save), probe.job != Probe::Job::relaunch)
            .map([&](const std::unique_ptr<Application>& app) {
                app->catch_up();
                wait_for_drawing(app->surface().renderer());
                if (probe.job != Probe::Job::first_frame) {
                    settle(*app);
                }
                answer(probe.job == Probe::Job::frames ? FrameTimer(*app, probe.repeats).measure() : Value());
            });
    });
}

} // namespace sandtable::bench
