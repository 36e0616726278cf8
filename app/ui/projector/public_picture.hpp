#pragma once

#include "app/host/calibration.hpp"
#include "app/ui/projector/banner.hpp"
#include "app/ui/render/table_layer.hpp"
#include "app/ui/surface.hpp"

namespace sandtable {

/// Everything that the public window shows, as plain data. It is made from a view that is never the umpire's,
/// and the window is given nothing else.
struct PublicPicture {
    enum class Kind { blank, table, overlay, test_grid };

    Kind kind = Kind::blank;
    Calibration calibration;
    Battlefield map;
    LiveScene scene;
    Banner banner;
    /// The ground that fills the picture; the whole table, beside the banner, if empty.
    std::optional<Box> frame;
    /// The corner of the test grid that the arrow keys move.
    std::size_t chosen_corner = 0;
    /// In place of the table.
    std::optional<Placard> placard;
    /// Over it.
    std::optional<Bulletin> bulletin;

    bool operator==(const PublicPicture&) const = default;
};

/// The second window: it draws a picture, and has no controls.
class PublicWindow {
public:
    explicit PublicWindow(std::unique_ptr<Surface> surface) : surface_(std::move(surface)) {}

    Surface& surface() { return *surface_; }
    /// Leaves it drawn but not presented.
    void draw(const PublicPicture& picture);
    void forget_textures();

private:
    void draw_upright(const PublicPicture& picture, const Projection& projection);
    void draw_warped(const Projection& projection);

    std::unique_ptr<Surface> surface_;
    TableLayer table_{TableLayer::Surround::black};
    Texture canvas_;
    Point canvas_size_{};
};

} // namespace sandtable
