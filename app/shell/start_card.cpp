#include "app/shell/start_card.hpp"

#include "app/shell/games.hpp"
#include "app/ui/widgets/frame.hpp"
#include "app/ui/widgets/gauges.hpp"

namespace sandtable {
namespace {

/// The largest box of that shape on the table that is no wider than 30" or 1,500 m, round the middle of the
/// pieces.
Box close_up(const Map& map, const Box& subject, Point shape) {
    const double widest = map.unit == MapUnit::metres ? 1500 : 30;
    const double scale = std::max({shape.x / map.size.x, shape.y / map.size.y, shape.x / widest});
    const Point half = shape / scale / 2.0;
    const Point centre = glm::clamp(subject.centre(), half, glm::max(half, map.size - half));
    return {centre - half, centre + half};
}

void draw_picture(Surface& surface, StartCard& card, const Box& box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
    const Camera camera = camera_fitting(
        box, card.shows_whole_table ? card.subject : close_up(*card.map, card.subject, box.size()));
    card.terrain.draw(list, surface.tiles(), card.map, camera);
    paint_scene(surface.easel(list, camera), card.scene);
    list.PopClipRect();
}

bool is_clicked(std::string_view label, Point size) {
    const ui::Scope scope(label);
    const bool clicked = ImGui::InvisibleButton("card", to_imgui(glm::max(size, Point(1))));
    ui::mark(label);
    if (ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return clicked;
}

bool show_offer(const StartCard::Offer& offer, double width) {
    const bool clicked = is_clicked(offer.title, {width, ui::px(offer_height - 4)});
    const ui::Fonts& fonts = ui::frame().fonts;
    const Box words = ui::slice(ui::last_box(), 12, -6);
    ui::draw_plate(ui::last_box(), ImGui::IsItemHovered() ? colours::hovered : colours::raised,
                   ImGui::IsItemHovered() || offer.is_for_newcomers ? colours::brass : colours::none);
    ui::draw_text(ui::band(words, 3, 24), offer.title, colours::text, fonts.strong);
    ui::draw_text(ui::band(words, 23, 41), offer.summary, colours::quiet, fonts.small);
    if (offer.is_for_newcomers) {
        ui::draw_text(ui::band(words, 3, 24), "Start here", colours::brass, fonts.small, 1);
    }
    if (ui::text_width(offer.summary, fonts.small) > words.size().x) {
        ui::tooltip(offer.summary);
    }
    return clicked;
}

/// Continue is a low card, with its picture beside its words.
bool show_face(Surface& surface, StartCard& card, Point size) {
    const bool continues = std::holds_alternative<Go>(card.request);
    const bool clicked = is_clicked(card.title, size) || (continues && ui::pressed({SDLK_RETURN}));
    if (!ui::frame().drawing) {
        return clicked;
    }
    const Box box = ui::last_box();
    const bool is_lit = ImGui::IsItemHovered() && card.offers.empty();
    const Point words = continues ? box.min + Point(std::round(size.x * 0.3), 0)
                                  : Point(box.min.x, box.max.y - std::round(ui::px(card_text_height)));
    if (card.offers.empty()) {
        ui::draw_plate(box, is_lit ? colours::hovered : colours::raised);
    }
    draw_picture(surface, card, {box.min, continues ? Point(words.x, box.max.y) : Point(box.max.x, words.y)});
    const ui::Fonts& fonts = ui::frame().fonts;
    const Box lines = ui::slice({words, box.max}, 12, -8);
    ui::draw_text(ui::band(lines, 8, 28), card.title,
                  card.offers.empty() && !continues ? colours::text : colours::brass, fonts.title);
    ui::draw_text(ui::band(lines, 33, 53), card.subtitle, colours::text, fonts.body);
    ui::draw_text(ui::band(lines, 52, 72), card.summary, colours::quiet, fonts.small);
    if (is_lit || continues) {
        ui::draw_plate(box, colours::none, colours::brass);
    }
    return clicked;
}

} // namespace

StartCard card_of(const View& view, std::string title, std::string summary, Request request) {
    std::vector<Point> places;
    for (const Piece* piece : view.pieces()) {
        places.push_back(piece->at);
    }
    StartCard card{std::move(title),
                   view.table().title,
                   std::move(summary),
                   std::move(request),
                   view.table().map,
                   scene_of(descriptor_of(view), view, {}),
                   places.empty() ? Box{{0, 0}, view.map().size} : bounds_of(places)};
    card.scene.labels.clear();
    return card;
}

Request show_card(Surface& surface, StartCard& card, Point size, std::size_t offers) {
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui::px(4)});
    const double below = ui::px(offer_height * static_cast<double>(offers));
    Request request = show_face(surface, card, size - Point(0, below)) ? card.request : Request();
    for (const StartCard::Offer& offer : card.offers) {
        const ui::Scope scope(static_cast<std::size_t>(&offer - card.offers.data()));
        request = show_offer(offer, size.x) ? offer.request : request;
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    return request;
}

} // namespace sandtable
