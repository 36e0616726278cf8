#include "app/ui/projector/public_picture.hpp"

#include "app/ui/projector/bulletin.hpp"
#include "app/ui/projector/placard.hpp"
#include "app/ui/render/labels.hpp"
#include "app/ui/widgets/panes.hpp"

#include <cmath>

namespace sandtable {
namespace {

/// Labels are half as large again as on a laptop with as many pixels, to be read from across a room.
double public_scale(Point canvas) {
    return std::clamp(std::round(std::min(canvas.x, canvas.y) / 1080 * 1.5 * 8) / 8, 0.75, 3.0);
}

/// In real inches: a line every 6", the picture's edge, its corners, and the bar to check with a ruler.
Scene test_grid(Point size, const PublicPicture& picture) {
    Scene scene;
    const Pen faint{colours::white.faded(0.45), 1};
    for (int step = 6; step < std::max(size.x, size.y); step += 6) {
        scene.marks.emplace_back(Stroke{{{step, 0}, {step, size.y}}, faint});
        scene.marks.emplace_back(Stroke{{{0, step}, {size.x, step}}, faint});
    }
    scene.marks.emplace_back(Wash{region_of({{0, 0}, size}), colours::none, {colours::white, 3}});
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Point at = unit_square[corner] * size;
        const Colour colour = corner == picture.chosen_corner ? colours::wary : colours::white;
        const Point inward = at + glm::sign(size / 2.0 - at) * std::min(size.x, size.y) / 10.0;
        scene.marks.emplace_back(Stroke{{inward, at}, {colour, 2}, true});
        scene.labels.push_back({Label::Kind::result, inward, std::to_string(corner + 1), colour});
    }
    const Point start = size / 2.0 - Point(calibration_bar.units() / 2, 0);
    scene.marks.emplace_back(Stroke{{start, start + Point(calibration_bar.units(), 0)}, {colours::wary, 3}});
    for (int inch = 0; inch <= rounded_up(calibration_bar); ++inch) {
        const Point tick(0, inch % 6 == 0 ? 0.6 : 0.25);
        scene.marks.emplace_back(
            Stroke{{start + Point(inch, 0) - tick, start + Point(inch, 0) + tick}, {colours::wary, 1}});
    }
    scene.labels.push_back(
        {Label::Kind::result, size / 2.0, to_text(calibration_bar), colours::wary, inches(0.8)});
    return scene;
}

/// Only what helps with real figures: no terrain, no pieces, and none of their names.
void paint_overlay(const Easel& easel, const Scene& scene) {
    paint_layer(easel, scene.zones);
    paint_layer(easel, scene.marks);
    std::vector<Label> labels = scene.labels;
    std::erase_if(labels, [](const Label& label) { return label.is_minor(); });
    paint_labels(easel, place_labels(easel, labels, scene.occupied));
}

} // namespace

void PublicWindow::draw(const PublicPicture& picture) {
    const Projection projection(picture.calibration, surface_->pixels());
    if (projection.is_plain()) {
        draw_upright(picture, projection);
        return;
    }
    if (std::exchange(canvas_size_, projection.canvas()) != projection.canvas()) {
        canvas_ = Texture::target(surface_->renderer(), static_cast<int>(canvas_size_.x),
                                  static_cast<int>(canvas_size_.y), Texture::Use::stretched);
    }
    SDL_SetRenderTarget(surface_->renderer(), canvas_.get());
    draw_upright(picture, projection);
    SDL_SetRenderTarget(surface_->renderer(), nullptr);
    draw_warped(projection);
}

void PublicWindow::forget_textures() {
    surface_->forget_textures();
    canvas_size_ = {};
}

void PublicWindow::draw_upright(const PublicPicture& picture, const Projection& projection) {
    using Kind = PublicPicture::Kind;
    const Box whole{{0, 0}, projection.canvas()};
    const double scale = public_scale(projection.canvas());
    surface_->begin_frame(whole.size(), scale, true);
    const auto contents = [&] {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRectFullScreen();
        if (picture.kind == Kind::test_grid) {
            const Point size = whole.size() / projection.pixels_per_inch();
            paint_scene(surface_->easel(list, {whole, size / 2.0, projection.pixels_per_inch()}),
                        test_grid(size, picture));
        } else if (picture.placard && !picture.bulletin) {
            draw_placard(whole, *picture.placard);
        } else if (picture.kind != Kind::blank) {
            const Camera camera = picture.frame
                                      ? camera_fitting(whole, *picture.frame)
                                      : camera_fitting(beside_banner(whole, picture.banner.edge, scale),
                                                       {{0, 0}, picture.map->size});
            if (picture.kind == Kind::table) {
                table_.draw(surface_->easel(list, camera), surface_->tiles(), picture.map, picture.scene);
            } else {
                paint_overlay(surface_->easel(list, camera), picture.scene.now);
            }
            if (picture.bulletin) {
                list.AddRectFilled(to_imgui(whole.min), to_imgui(whole.max),
                                   colours::black.faded(0.45).packed());
                draw_bulletin(whole, *picture.bulletin);
            } else {
                draw_banner(whole, picture.banner);
            }
        }
        list.PopClipRect();
    };
    ui::pane("picture", whole, {}, contents, ImGuiWindowFlags_NoInputs);
    surface_->end_frame(colours::black);
}

void PublicWindow::draw_warped(const Projection& projection) {
    constexpr int cells = Projection::mesh_cells;
    std::vector<SDL_Vertex> vertices;
    std::vector<int> triangles;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const Point fraction = Point(column, row) / double{cells};
            const ImVec2 at = to_imgui(projection.to_display(fraction * projection.canvas()));
            const ImVec2 source = to_imgui(fraction);
            const int here = static_cast<int>(vertices.size());
            vertices.push_back({{at.x, at.y}, {255, 255, 255, 255}, {source.x, source.y}});
            if (row < cells && column < cells) {
                const int below = here + cells + 1;
                triangles.insert(triangles.end(), {here, here + 1, below, here + 1, below + 1, below});
            }
        }
    }
    SDL_Renderer* renderer = surface_->renderer();
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    SDL_RenderGeometry(renderer, canvas_.get(), vertices.data(), static_cast<int>(vertices.size()),
                       triangles.data(), static_cast<int>(triangles.size()));
}

} // namespace sandtable
