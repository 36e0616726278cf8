#include "app/ui/surface.hpp"

#include "app/ui/render/triangles.hpp"
#include "app/ui/widgets/theme.hpp"

#include <glm/ext/vector_int2.hpp>

#include <algorithm>

namespace sandtable {
namespace {

/// Any event ends the main loop's wait.
void wake_main_loop() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

bool is_headless_driver(std::string_view name) {
    return name == "offscreen" || name == "dummy";
}

void put(SDL_Window* window, const Box& place, SDL_bool has_border) {
    const glm::ivec2 corner(place.min);
    const glm::ivec2 size(place.size());
    SDL_SetWindowBordered(window, has_border);
    SDL_SetWindowSize(window, size.x, size.y);
    SDL_SetWindowPosition(window, corner.x, corner.y);
}

} // namespace

Result<std::unique_ptr<Video>> Video::start(Kind kind) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", kind == Kind::desktop ? "1" : "0");
    if (kind != Kind::desktop) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    // Windows always has a desktop, and Direct3D draws nothing without one of its windows.
    const bool is_windows = SDL_GetPlatform() == std::string_view("Windows");
    if (is_windows) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, kind == Kind::headless ? "software" : nullptr);
    }
    const bool started = kind == Kind::desktop || (is_windows && kind == Kind::hidden)
                             ? SDL_VideoInit(nullptr) == 0
                             : SDL_VideoInit("offscreen") == 0 || SDL_VideoInit("dummy") == 0;
    if (!started) {
        return refuse("cannot open a window: {}", SDL_GetError());
    }
    auto video = std::make_unique<Video>();
    // SDL asks for a depth buffer, which nothing here uses.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    // With no display SDL falls back on a driver that shows nothing, and the program would seem to hang.
    if (kind == Kind::desktop && is_headless_driver(SDL_GetCurrentVideoDriver()) &&
        !SDL_getenv("SDL_VIDEODRIVER")) {
        return refuse("cannot open a window: there is no display (script, rule and render need none)");
    }
    return video;
}

Video::~Video() {
    SDL_VideoQuit();
}

Result<std::unique_ptr<Surface>> Surface::open(const char* title, const Box& place, Uint32 flags) {
    const glm::ivec2 corner(place.min);
    const glm::ivec2 size(place.size());
    // Asking for OpenGL can leave a window unusable where there is none, so each try has its own.
    for (const Uint32 kind : {Uint32{SDL_RENDERER_ACCELERATED}, Uint32{SDL_RENDERER_SOFTWARE}}) {
        SDL_Window* window =
            SDL_CreateWindow(title, corner.x, corner.y, size.x, size.y, flags | SDL_WINDOW_ALLOW_HIGHDPI);
        if (SDL_Renderer* renderer = window ? SDL_CreateRenderer(window, -1, kind) : nullptr) {
            return std::make_unique<Surface>(window, renderer);
        }
        if (window) {
            SDL_DestroyWindow(window);
        }
    }
    return refuse("cannot open a window: {}", SDL_GetError());
}

Surface::Surface(SDL_Window* window, SDL_Renderer* renderer)
    : window_(window, SDL_DestroyWindow), renderer_(renderer, SDL_DestroyRenderer),
      context_(ImGui::CreateContext()), tiles_(renderer, wake_main_loop), sprites_(renderer) {
    // This may be happening in the middle of another surface's frame.
    ImGuiContext* const interrupted = ImGui::GetCurrentContext();
    activate();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = &frame_;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // A blinking cursor would need frames while nothing else changes.
    io.ConfigInputTextCursorBlink = false;
    ImGui::SetCurrentContext(interrupted);
}

Surface::~Surface() {
    ImGui::DestroyContext(context_);
}

Point Surface::pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer(), &width, &height);
    return {std::max(width, 1), std::max(height, 1)};
}

double Surface::pixels_per_point() const {
    int width = 0;
    SDL_GetWindowSize(window(), &width, nullptr);
    return pixels().x / std::max(width, 1);
}

Box Surface::place() const {
    glm::ivec2 corner{};
    glm::ivec2 size{};
    SDL_GetWindowPosition(window(), &corner.x, &corner.y);
    SDL_GetWindowSize(window(), &size.x, &size.y);
    return {corner, corner + size};
}

void Surface::fill(const Display& display) {
    if (sdl_knows(display)) {
        SDL_SetWindowFullscreen(window(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (place() != display.bounds) {
        usual_place_ = place();
        put(window(), display.bounds, SDL_FALSE);
    }
}

void Surface::stop_filling() {
    SDL_SetWindowFullscreen(window(), 0);
    if (const std::optional<Box> usual = std::exchange(usual_place_, std::nullopt)) {
        put(window(), *usual, SDL_TRUE);
    }
}

void Surface::forget_textures() {
    font_texture_ = {};
    sprites_ = SpriteCache(renderer());
    tiles_.forget_all();
}

ui::Frame& Surface::activate() {
    ImGui::SetCurrentContext(context_);
    return frame_;
}

void Surface::begin_frame(Point size, double scale, bool drawing) {
    activate();
    ImGuiIO& io = ImGui::GetIO();
    if (!font_texture_.get() || scale != frame_.scale) {
        frame_.scale = scale;
        frame_.fonts = ui::apply_theme(scale);
        // SDL's own rasteriser makes lines black if they are taken from the font's picture.
        ImGui::GetStyle().AntiAliasedLinesUseTex = false;
        font_texture_ = Texture(renderer(), font_picture(), Texture::Blend::translucent);
        io.Fonts->SetTexID(font_texture_.id());
        io.Fonts->ClearTexData();
    }
    const Uint64 now = SDL_GetTicks64();
    io.DeltaTime = std::max(static_cast<float>(now - std::exchange(last_frame_time_, now)) / 1000, 1e-4F);
    io.DisplaySize = to_imgui(size);
    frame_.drawing = drawing;
    frame_.landmarks.clear();
    if (drawing) {
        tiles_.begin_frame();
    }
    ImGui::NewFrame();
}

void Surface::end_frame(Colour background) {
    frame_.key.reset();
    frame_.typed.clear();
    frame_.pinch = 1;
    frame_.swipe = {};
    if (!ImGui::IsAnyItemActive()) {
        frame_.draft_owner = 0;
    }
    if (!frame_.drawing) {
        ImGui::EndFrame();
        return;
    }
    ImGui::Render();
    const auto channel = [&](unsigned shift) { return static_cast<Uint8>(background.rgb >> shift); };
    SDL_SetRenderDrawColor(renderer(), channel(16), channel(8), channel(0), 255);
    SDL_RenderClear(renderer());
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        render_list(renderer(), *data.CmdLists[index]);
    }
}

Image Surface::picture() const {
    Image image{static_cast<int>(pixels().x), static_cast<int>(pixels().y)};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    if (SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, image.pixels.data(),
                             image.width * 4) != 0) {
        throw std::runtime_error(fmt::format("the picture could not be read back: {}", SDL_GetError()));
    }
    return image;
}

Easel Surface::easel(ImDrawList& list, const Camera& camera) {
    return {list,
            sprites_,
            camera,
            frame_.scale,
            frame_.fonts.small,
            frame_.fonts.strong,
            frame_.fonts.title,
            font_texture_.id()};
}

} // namespace sandtable
