#include "app/shell/input.hpp"

#include <algorithm>
#include <cfloat>
#include <imgui_internal.h>

namespace sandtable {
namespace {

/// The keys that ImGui's text fields use.
constexpr std::array<std::pair<SDL_Keycode, ImGuiKey>, 16> editing_keys{{
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_SPACE, ImGuiKey_Space},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
}};

const char* read_clipboard(auto* /*owner*/) {
    static std::string held;
    char* text = SDL_GetClipboardText();
    held = text;
    SDL_free(text);
    return held.c_str();
}

void write_clipboard(auto* /*owner*/, const char* text) {
    SDL_SetClipboardText(text);
}

// ImGui took to input events in 1.87, and moved the clipboard in 1.91.1.
#if IMGUI_VERSION_NUM < 18700
void prepare_keys(ImGuiIO& io) {
    for (const auto& [code, key] : editing_keys) {
        io.KeyMap[key] = key;
    }
}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}
void set_modifiers(ImGuiIO& io, Uint16 held) {
    io.KeyCtrl = (held & KMOD_CTRL) != 0;
    io.KeyShift = (held & KMOD_SHIFT) != 0;
    io.KeyAlt = (held & KMOD_ALT) != 0;
    io.KeySuper = (held & KMOD_GUI) != 0;
}
#else
void prepare_keys(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
void set_modifiers(ImGuiIO& io, Uint16 held) {
    io.AddKeyEvent(ImGuiMod_Ctrl, (held & KMOD_CTRL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (held & KMOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (held & KMOD_ALT) != 0);
    io.AddKeyEvent(ImGuiMod_Super, (held & KMOD_GUI) != 0);
}
#endif

void prepare_clipboard() {
#if IMGUI_VERSION_NUM < 19103
    ImGui::GetIO().GetClipboardTextFn = read_clipboard;
    ImGui::GetIO().SetClipboardTextFn = write_clipboard;
#else
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard;
#endif
}

/// An input method, as for Japanese, puts its list of words by the caret.
void follow_caret(const Surface& surface) {
#if IMGUI_VERSION_NUM < 18700
    const ImVec2 caret = ImGui::GetCurrentContext()->PlatformImePos;
#else
    const ImVec2 caret = ImGui::GetCurrentContext()->PlatformImeData.InputPos;
#endif
    const Point at = from_imgui(caret) / surface.pixels_per_point();
    // NOLINTNEXTLINE(misc-const-correctness): older SDLs do not take a constant one
    SDL_Rect line{static_cast<int>(at.x), static_cast<int>(at.y), 1, 20};
    SDL_SetTextInputRect(&line);
}

/// On a layout with no Latin letters, such as Russian or Greek, a key goes by its place.
SDL_Keycode meaning_of(const SDL_Keysym& key) {
    constexpr SDL_Keycode past_latin = 0x250;
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z && key.sym >= past_latin) {
        return SDLK_a + (key.scancode - SDL_SCANCODE_A);
    }
    return key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
}

void feed_key(const SDL_KeyboardEvent& event, ui::Frame& frame) {
    ImGuiIO& io = ImGui::GetIO();
    const bool down = event.type == SDL_KEYDOWN;
    set_modifiers(io, event.keysym.mod);
    for (const auto& [code, key] : editing_keys) {
        if (code == meaning_of(event.keysym)) {
            set_key(io, key, down && (io.WantTextInput || code != SDLK_TAB));
        }
    }
    if (down && !io.WantTextInput) {
        frame.key = {meaning_of(event.keysym), (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                     (event.keysym.mod & KMOD_SHIFT) != 0};
    }
}

void feed_button(const SDL_MouseButtonEvent& event) {
    constexpr std::array buttons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    if (const auto found = std::ranges::find(buttons, event.button); found != buttons.end()) {
        ImGui::GetIO().MouseDown[found - buttons.begin()] = event.type == SDL_MOUSEBUTTONDOWN;
    }
}

SDL_SystemCursor system_cursor(ImGuiMouseCursor kind) {
    switch (kind) {
    case ImGuiMouseCursor_TextInput: return SDL_SYSTEM_CURSOR_IBEAM;
    case ImGuiMouseCursor_ResizeAll: return SDL_SYSTEM_CURSOR_SIZEALL;
    case ImGuiMouseCursor_Hand: return SDL_SYSTEM_CURSOR_HAND;
    default: return SDL_SYSTEM_CURSOR_ARROW;
    }
}

} // namespace

InputQueue::InputQueue(Surface& surface) : surface_(surface) {
    surface.activate();
    prepare_keys(ImGui::GetIO());
    prepare_clipboard();
    // Held keys repeat through SDL's own events. ImGui's repeat would count the idle time between frames.
    ImGui::GetIO().KeyRepeatDelay = FLT_MAX;
}

void InputQueue::add(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
        // A held Enter must not fire again and again.
        if (event.key.repeat != 0 && meaning_of(event.key.keysym) == SDLK_RETURN) {
            break;
        }
        if (event.key.repeat != 0) {
            events_.emplace_back(event).type = SDL_KEYUP;
        }
        [[fallthrough]];
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
    case SDL_MULTIGESTURE:
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
    case SDL_WINDOWEVENT: events_.push_back(event); break;
    default: break;
    }
}

bool InputQueue::holds_only_moves() const {
    return std::ranges::all_of(events_, [](const SDL_Event& event) { return event.type == SDL_MOUSEMOTION; });
}

void InputQueue::feed_frame() {
    ui::Frame& frame = surface_.activate();
    for (bool room = true; room && !events_.empty(); events_.pop_front()) {
        room = feed(events_.front(), frame);
    }
}

bool InputQueue::feed(const SDL_Event& event, ui::Frame& frame) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
    case SDL_MOUSEMOTION:
        feed_pointer(event.motion.x, event.motion.y);
        // The last move before a click gets a frame to itself, so that what is under the pointer is known.
        return events_.size() < 2 || events_[1].type == SDL_MOUSEMOTION;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        feed_pointer(event.button.x, event.button.y);
        feed_button(event.button);
        return false;
    case SDL_MOUSEWHEEL:
        io.MouseWheel += event.wheel.preciseY;
        io.MouseWheelH -= event.wheel.preciseX;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP: feed_key(event.key, frame); return false;
    case SDL_TEXTINPUT:
        if (io.WantTextInput) {
            io.AddInputCharactersUTF8(&event.text.text[0]);
        } else {
            frame.typed += &event.text.text[0];
        }
        return false;
    case SDL_MULTIGESTURE: feed_gesture(event.mgesture, frame); return true;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown()) {
            io.MousePos = {-FLT_MAX, -FLT_MAX};
        }
        return true;
    default: fingers_at_.reset(); return true;
    }
}

void InputQueue::feed_pointer(int x, int y) {
    ImGui::GetIO().MousePos = to_imgui(Point(x, y) * surface_.pixels_per_point());
}

void InputQueue::feed_gesture(const SDL_MultiGestureEvent& gesture, ui::Frame& frame) {
    // SDL gives the spread as a fraction of the surface; this gain makes a full pinch about eightfold.
    constexpr double pinch_gain = 8;
    const Point at = Point(gesture.x, gesture.y) * surface_.pixels();
    frame.pinch *= std::exp(gesture.dDist * pinch_gain);
    frame.swipe += at - fingers_at_.value_or(at);
    fingers_at_ = at;
}

void InputQueue::update_cursor() {
    if (ImGui::GetIO().WantTextInput) {
        follow_caret(surface_);
    }
    if (const ImGuiMouseCursor kind = ImGui::GetMouseCursor(); kind != std::exchange(cursor_kind_, kind)) {
        Cursor next(SDL_CreateSystemCursor(system_cursor(kind)), SDL_FreeCursor);
        SDL_SetCursor(next.get());
        cursor_ = std::move(next);
    }
}

} // namespace sandtable
