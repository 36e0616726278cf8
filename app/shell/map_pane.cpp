#include "app/shell/map_pane.hpp"

#include "app/ui/widgets/controls.hpp"

#include <cmath>

namespace sandtable {
namespace {

constexpr double zoom_step = 1.25;
constexpr double least_zoom = 0.5;
/// Pixels to an inch, and to a metre.
constexpr std::array closest_scales{240.0, 4.0};
constexpr double table_margin = 16;

Camera whole_table(const Box& viewport, const Map& map) {
    return camera_fitting(viewport, {{0, 0}, map.size}, ui::px(table_margin));
}

void draw_caption(const Box& viewport, const std::string& words) {
    const Box band{viewport.min, {viewport.max.x, viewport.min.y + ui::px(26)}};
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(band.min), to_imgui(band.max),
                                              colours::panel.packed());
    ui::draw_text(band, words, colours::brass, ui::frame().fonts.strong, 0.5);
    ui::frame().landmarks.push_back({words, band});
}

} // namespace

void MapPane::take_input(ToolContext& context, Tool& tool, const Room& room) {
    ImGui::InvisibleButton("map", to_imgui(glm::max(room.viewport.size(), Point(1))),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();
    const double half = std::floor(room.viewport.size().x / 2 + ui::px(2));
    across_ = {room.is_halved ? half : 0, 0};
    camera_.viewport = {room.viewport.min, room.viewport.max - across_};
    steer(context, room.full, hovered);

    const ImGuiIO& io = ImGui::GetIO();
    context.selection.reach = Length(ui::px(8) / camera_.scale);
    const Pointer pointer{
        .at = camera_.to_table(pointer_pixel()), .reach = context.selection.reach, .shift = io.KeyShift};
    tool.hover =
        (hovered || tool_is_pressed_) && ImGui::IsMousePosValid() ? std::optional(pointer) : std::nullopt;
    if (tool.hover && ui::pressed({SDLK_x})) {
        context.ping.point_out(pointer.at);
    }
    // The first finger of a pinch has already arrived as a press.
    if (ui::frame().pinch != 1 || ui::frame().swipe != Point()) {
        let_go(context, tool);
    }
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        tool.press(context, pointer);
        tool_is_pressed_ = true;
    } else if (tool_is_pressed_) {
        tool.drag(context, pointer);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            tool.release(context, pointer);
            tool_is_pressed_ = false;
        }
    }
}

void MapPane::let_go(ToolContext& context, Tool& tool) {
    if (std::exchange(tool_is_pressed_, false)) {
        tool.cancel(context);
    }
}

void MapPane::draw(Surface& surface, const Battlefield& map, const LiveScene& scene) {
    table_.draw(surface.easel(*ImGui::GetWindowDrawList(), camera_), surface.tiles(), map, scene);
}

void MapPane::draw_beside(Surface& surface, const Comparison& comparison) {
    Camera camera = camera_;
    camera.viewport = {camera_.viewport.min + across_, camera_.viewport.max + across_};
    table_beside_.draw(surface.easel(*ImGui::GetWindowDrawList(), camera), surface.tiles(), comparison.map,
                       {std::make_shared<const Scene>(comparison.scene), comparison.scene});
    draw_caption(camera_.viewport, comparison.left_caption);
    draw_caption(camera.viewport, comparison.right_caption);
}

Point MapPane::pointer_pixel() const {
    const Point pixel = from_imgui(ImGui::GetIO().MousePos);
    return pixel.x > camera_.viewport.max.x ? pixel - across_ : pixel;
}

void MapPane::steer(ToolContext& context, const Box& full, bool hovered) {
    Settings& settings = context.settings;
    const Map& map = context.view().map();
    const Camera fitted = whole_table(camera_.viewport, map);
    const std::optional<Focus>& focus = context.requests.focus;
    const Camera whole{fitted.viewport, fitted.centre, focus ? fitted.scale : whole_table(full, map).scale};
    if (settings.vantage) {
        follower_.start_from(*settings.vantage);
    }
    const Vantage before = settings.vantage ? *settings.vantage : follower_.vantage(focus, whole, map.size);
    context.requests.is_waiting = context.requests.is_waiting || follower_.is_gliding();
    const double most_zoom = std::max(2.0, ui::px(row_for(closest_scales, map.unit)) / whole.scale);
    camera_ = {whole.viewport, before.centre, whole.scale * std::clamp(before.zoom, least_zoom, most_zoom)};

    const ImGuiIO& io = ImGui::GetIO();
    const Point wheel = hovered ? Point(io.MouseWheelH, io.MouseWheel) : Point();
    const bool wheel_zooms = !settings.scrolling_pans || io.KeyCtrl;
    Point pan = ui::frame().swipe + Point(wheel.x, wheel_zooms ? 0 : wheel.y) * double{ui::px(40)};
    if (ImGui::IsItemActive() &&
        (ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::IsMouseDown(ImGuiMouseButton_Middle))) {
        pan += ImGui::IsItemActivated() ? Point() : from_imgui(io.MouseDelta);
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    }
    pan -= ui::pressed_arrow(false).value_or(Point()) * double{ui::px(80)};
    const double notches = (wheel_zooms ? wheel.y : 0) + (ui::pressed({SDLK_PAGEUP}) ? 1 : 0) -
                           (ui::pressed({SDLK_PAGEDOWN}) ? 1 : 0);
    const double factor = ui::frame().pinch * std::pow(zoom_step, notches);

    if (std::exchange(context.requests.wants_whole_table, false) || ui::pressed({SDLK_HOME})) {
        // From a view that follows the action it holds the whole table, and from any other it follows again.
        const bool holds = fitted.scale < whole.scale || (focus && !settings.vantage && before.zoom > 1);
        settings.vantage =
            holds ? std::optional(Vantage{fitted.centre, fitted.scale / whole.scale}) : std::nullopt;
        context.requests.is_waiting = true;
        camera_ = fitted;
    } else if (pan != Point() || factor != 1) {
        // Rounding brings a zoom in and out again back to the same scale, whose tiles are still there.
        const double zoom = std::round(std::clamp(before.zoom * factor, least_zoom, most_zoom) * 1e4) / 1e4;
        camera_.zoom_about(hovered ? pointer_pixel() : whole.viewport.centre(), whole.scale * zoom);
        camera_.centre = glm::clamp(camera_.centre - pan / camera_.scale, Point(0), map.size);
        settings.vantage = {camera_.centre, zoom};
    }
}

} // namespace sandtable
