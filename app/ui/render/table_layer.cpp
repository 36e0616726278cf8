#include "app/ui/render/table_layer.hpp"

#include "app/ui/render/difference.hpp"
#include "app/ui/render/labels.hpp"

#include <SDL.h>
#include <cfloat>
#include <glm/common.hpp>
#include <numeric>

namespace sandtable {
namespace {

/// A few rectangles that cover all that has changed in a window, in pixels from the table's top left.
class Patches {
public:
    explicit Patches(const Box& window) : window_(window) {}

    void add(const Box& change) {
        Box patch{glm::max(glm::floor(change.min), window_.min),
                  glm::min(glm::ceil(change.max), window_.max)};
        if (patch.size().x <= 0 || patch.size().y <= 0) {
            return;
        }
        const auto waste = [&](const Box& other) {
            return area_of(both(patch, other)) - area_of(patch) - area_of(other);
        };
        while (!boxes_.empty()) {
            const auto nearest = std::ranges::min_element(boxes_, {}, waste);
            if (waste(*nearest) > cost_of_a_patch && boxes_.size() < most) {
                break;
            }
            patch = both(patch, *nearest);
            boxes_.erase(nearest);
        }
        boxes_.push_back(patch);
    }

    std::span<const Box> boxes() const { return boxes_; }

    bool cover_most() const {
        return 2 * std::transform_reduce(boxes_.begin(), boxes_.end(), 0.0, std::plus(), area_of) >
               area_of(window_);
    }

private:
    /// Each goes through the whole scene, which takes about as long as drawing this many pixels.
    static constexpr double cost_of_a_patch = 3000;
    static constexpr std::size_t most = 6;

    static double area_of(const Box& box) { return box.size().x * box.size().y; }
    static Box both(const Box& a, const Box& b) { return {glm::min(a.min, b.min), glm::max(a.max, b.max)}; }

    Box window_;
    std::vector<Box> boxes_;
};

/// Tells of the pixels in which two scenes may differ, but for labels and any marks that come after all the
/// old ones. Gives the place of the first of those.
std::size_t for_each_change(const Easel& easel, const Scene& before, const Scene& after,
                            const std::function<void(const Box&)>& changed) {
    std::size_t tail = 0;
    for (const auto layer : {&Scene::scenery, &Scene::zones, &Scene::bases, &Scene::pieces, &Scene::marks}) {
        const Difference difference = difference_between(before.*layer, after.*layer);
        tail = difference.tail;
        for (const std::size_t place : difference.gone) {
            changed(extent_of(easel, (before.*layer)[place]));
        }
        for (const std::size_t place :
             all_new(difference, layer == &Scene::marks ? tail : (after.*layer).size())) {
            changed(extent_of(easel, (after.*layer)[place]));
        }
    }
    return tail;
}

/// In whole pixels.
Box inked_by(const PlacedLabel& placed) {
    return {glm::floor(placed.box.min) - 1.0, glm::ceil(placed.box.max) + 1.0};
}

struct LiveLabels {
    /// Those of the still scene that stay where they were, and the pixels of those that do not.
    std::vector<PlacedLabel> staying;
    std::vector<Box> cleared;
    std::vector<PlacedLabel> on_top;
};

/// Major labels go where they like; a kept one gives way to them, and to ground that has just been occupied.
LiveLabels arrange_labels(const Easel& easel, const LiveScene& scene, std::span<const PlacedLabel> kept,
                          std::span<const std::size_t> kept_places) {
    const std::vector<Label>& labels = scene.now.labels;
    const Difference difference = difference_between(scene.still->labels, labels);
    std::vector<const Label*> major;
    for (const Label& label : labels) {
        if (!label.is_minor()) {
            major.push_back(&label);
        }
    }
    LiveLabels live;
    LabelPlacer placer(easel, scene.now.occupied);
    placer.place_in_view(std::move(major), live.on_top);

    const std::span newly_occupied =
        std::span(scene.now.occupied)
            .subspan(std::min(scene.still->occupied.size(), scene.now.occupied.size()));
    const Box window = easel.camera.window();
    for (std::size_t index = 0; index < kept.size(); ++index) {
        const Box& box = kept[index].box;
        const Box ground{box.min / easel.camera.scale, box.max / easel.camera.scale};
        if (!inked_by(kept[index]).overlaps(window)) {
            continue;
        }
        if (std::ranges::binary_search(difference.gone, kept_places[index]) || placer.covers_a_label(box) ||
            std::ranges::any_of(newly_occupied, [&](const Box& other) { return other.overlaps(ground); })) {
            const Box inked = inked_by(kept[index]);
            live.cleared.push_back({glm::max(inked.min, window.min), glm::min(inked.max, window.max)});
        } else {
            live.staying.push_back(kept[index]);
        }
    }

    std::vector<const Label*> minor;
    for (const std::size_t place : all_new(difference, labels.size())) {
        if (labels[place].is_minor()) {
            minor.push_back(&labels[place]);
        }
    }
    if (!minor.empty()) {
        std::ranges::for_each(live.staying, [&](const PlacedLabel& each) { placer.take(each.box); });
        placer.place_in_view(std::move(minor), live.on_top);
    }
    return live;
}

/// It is drawn as four bands and a rim, so that no pixel of the table is filled twice.
void paint_surround(const Easel& easel, const Map& map, TableLayer::Surround surround) {
    const bool is_wooden = surround == TableLayer::Surround::wooden_edge;
    const Box table{easel.camera.origin(), glm::round(easel.camera.to_screen(map.size))};
    const Box& all = easel.camera.viewport;
    if (const Box clear = table.grown(-2 * easel.ui_scale);
        clear.contains(all.min) && clear.contains(all.max)) {
        return;
    }
    const Box inner{glm::clamp(table.min, all.min, all.max), glm::clamp(table.max, all.min, all.max)};
    for (const Box& band : {Box{all.min, {all.max.x, inner.min.y}}, Box{{all.min.x, inner.max.y}, all.max},
                            Box{{all.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
                            Box{{inner.max.x, inner.min.y}, {all.max.x, inner.max.y}}}) {
        easel.list.AddRectFilled(to_imgui(band.min), to_imgui(band.max),
                                 (is_wooden ? colours::backdrop : colours::black).packed());
    }
    const auto rim = [&](double out, double width, Colour colour) {
        const Box line = table.grown(out * easel.ui_scale);
        easel.list.AddRect(to_imgui(line.min), to_imgui(line.max), colour.packed(),
                           static_cast<float>(out * easel.ui_scale), 0,
                           static_cast<float>(width * easel.ui_scale));
    };
    if (is_wooden) {
        rim(7, 4, colours::black.faded(0.4));
        rim(2.5, 7, Colour{0x4A3826});
        rim(5, 1, Colour{0x6E563A});
    }
}

/// While most of the ground is a stand-in, as in the middle of a zoom, a picture of it would soon be thrown
/// away.
bool is_worth_keeping(TileCache& tiles, const Battlefield& map, const Camera& camera) {
    const std::vector<Box> squares = KeptPicture::squares_seen(camera);
    const auto waiting = std::ranges::count_if(
        squares, [&](const Box& square) { return !is_sharp(tiles, map, camera.showing(square)); });
    return 3 * waiting < std::ssize(squares) && SDL_RenderTargetSupported(tiles.renderer()) == SDL_TRUE;
}

} // namespace

void TableLayer::draw(const Easel& easel, TileCache& tiles, const Battlefield& map, const LiveScene& scene) {
    const Camera& camera = easel.camera;
    if (tiles.losses() != setting_.losses) {
        kept_ = {};
        unlabelled_ = {};
    }
    // The first frame is wanted soonest, and keeping a picture takes twice as long as drawing it.
    const bool is_first_frame = setting_.map == nullptr;
    if (const Setting now{&*map, camera.scale, easel.ui_scale, tiles.losses()};
        std::exchange(setting_, now) != now) {
        map_ = map;
        still_.reset();
        kept_.forget();
        unlabelled_.forget();
    }
    if (still_ != scene.still) {
        take_still(easel, scene.still);
    }
    terrain_.request(tiles, map, camera);

    Patches patches(camera.window());
    const std::size_t marks_under =
        for_each_change(easel, *still_, scene.now, [&](const Box& box) { patches.add(box); });
    const LiveLabels labels = arrange_labels(easel, scene, labels_, label_places_);
    const Underlay live{scene.now, marks_under, labels.staying};

    const auto on_screen = [&](const Box& box) {
        return Box{box.min + camera.origin(), box.max + camera.origin()};
    };
    easel.list.PushClipRect(to_imgui(camera.viewport.min), to_imgui(camera.viewport.max));
    if (is_first_frame || patches.cover_most() || !is_worth_keeping(tiles, map, camera) ||
        !kept_.make_room(tiles.renderer(), camera.viewport)) {
        paint(easel, tiles, live);
    } else {
        show_kept(kept_, easel, tiles, labels_);
        for (const Box& box : labels.cleared) {
            const bool takes_a_neighbour = std::ranges::any_of(labels.staying, [&](const PlacedLabel& each) {
                return inked_by(each).grown(-0.5).overlaps(box);
            });
            if (takes_a_neighbour || !unlabelled_.make_room(tiles.renderer(), camera.viewport)) {
                patches.add(box);
            } else {
                show_kept(unlabelled_, easel.for_part(easel.list, on_screen(box)), tiles, {});
            }
        }
        for (const Box& patch : patches.boxes()) {
            paint(easel.for_part(easel.list, on_screen(patch)), tiles, live);
        }
    }
    paint_layer(easel, std::span(scene.now.marks).subspan(marks_under));
    paint_labels(easel, labels.on_top);
    easel.list.PopClipRect();
}

void TableLayer::show_kept(KeptPicture& picture, const Easel& easel, TileCache& tiles,
                           std::span<const PlacedLabel> labels) {
    picture.show(tiles.renderer(), easel,
                 {[&](const Easel& part) {
                      paint(part, tiles, {*still_, still_->marks.size(), labels});
                  },
                  [&](const Camera& part) { return is_sharp(tiles, map_, part); }});
}

void TableLayer::take_still(const Easel& easel, const std::shared_ptr<const Scene>& still) {
    std::vector<std::size_t> order(still->labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return still->labels[place].kind; });

    const std::vector<PlacedLabel> old_labels = std::exchange(labels_, {});
    label_places_.clear();
    LabelPlacer placer(easel, still->occupied);
    const Box table{{0, 0}, map_->size * easel.camera.scale};
    for (const std::size_t place : order) {
        const Label& label = still->labels[place];
        const Box room = table.grown(table.contains(label.at * easel.camera.scale) ? 0 : DBL_MAX);
        if (auto placed = label.is_minor() ? placer.place(label, room) : std::nullopt) {
            labels_.push_back(std::move(*placed));
            label_places_.push_back(place);
        }
    }

    if (const std::shared_ptr<const Scene> old = std::exchange(still_, still)) {
        const auto forget = [&](const Box& box) {
            kept_.forget(box);
            unlabelled_.forget(box);
        };
        const std::size_t marks_under = for_each_change(easel, *old, *still, forget);
        for (const SceneItem& mark : std::span(still->marks).subspan(marks_under)) {
            forget(extent_of(easel, mark));
        }
        const Difference difference = difference_between(old_labels, labels_);
        for (const std::size_t place : difference.gone) {
            kept_.forget(inked_by(old_labels[place]));
        }
        for (const std::size_t place : all_new(difference, labels_.size())) {
            kept_.forget(inked_by(labels_[place]));
        }
    }
}

void TableLayer::paint(const Easel& easel, TileCache& tiles, const Underlay& underlay) const {
    const Scene& scene = underlay.scene;
    easel.list.PushClipRect(to_imgui(easel.camera.viewport.min), to_imgui(easel.camera.viewport.max), true);
    paint_surround(easel, *map_, surround_);
    terrain_.draw_part(easel.list, tiles, map_, easel.camera);
    for (const Layer* layer : {&scene.scenery, &scene.zones, &scene.bases, &scene.pieces}) {
        paint_layer(easel, *layer);
    }
    paint_layer(easel, std::span(scene.marks).first(underlay.marks));
    paint_labels(easel, underlay.labels);
    easel.list.PopClipRect();
}

} // namespace sandtable
