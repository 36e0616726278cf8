#include "app/cli/subcommands.hpp"
#include "app/scene/png.hpp"
#include "app/shell/games.hpp"
#include "app/ui/render/terrain_layer.hpp"
#include "app/ui/surface.hpp"

namespace sandtable {
namespace {

Image picture_of(Surface& surface, const View& view) {
    const Box whole{{0, 0}, surface.pixels()};
    const Camera camera = camera_fitting(whole, {{0, 0}, view.map().size});
    const Scene scene = scene_of(descriptor_of(view), view, {own_unit(view.map().unit), 1, view.map().unit});
    TerrainLayer terrain;
    do {
        surface.begin_frame(whole.size(), std::clamp(whole.size().y / 1080, 0.75, 3.0), true);
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        terrain.draw(list, surface.tiles(), view.table().map, camera);
        paint_scene(surface.easel(list, camera), scene);
        surface.end_frame(colours::backdrop);
    } while (surface.tiles().finish());
    return surface.picture();
}

} // namespace

Result<> run_render(const RenderOptions& options, std::ostream& errors) {
    Session session;
    const Path output = path_from(options.output);
    // The window is closed before the picture is encoded, as the largest of each take a gigabyte.
    const auto picture = open_save(session, options.save, errors)
                             .and_then([&] { return FileWriter::check(output, FileKind::png); })
                             .and_then([] { return Video::start(Video::Kind::hidden); })
                             .and_then([&](const std::unique_ptr<Video>&) {
                                 return Surface::open("Sandtable", {{0, 0}, {options.width, options.height}},
                                                      SDL_WINDOW_HIDDEN)
                                     .map([&](const std::unique_ptr<Surface>& surface) {
                                         return picture_of(*surface, session.view(options.viewer));
                                     });
                             });
    return picture.and_then([&](const Image& image) { return FileWriter().write(output, png_of(image)); });
}

} // namespace sandtable
