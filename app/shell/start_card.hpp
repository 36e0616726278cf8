#pragma once

#include "app/ui/render/terrain_layer.hpp"
#include "app/ui/request.hpp"
#include "app/ui/surface.hpp"
#include "rules/table/view.hpp"

namespace sandtable {

/// A picture of a table on the first screen, with some words.
struct StartCard {
    /// A line under the words, to click.
    struct Offer {
        std::string title;
        std::string summary;
        Request request;
        bool is_for_newcomers = false;
    };

    std::string title;
    std::string subtitle;
    std::string summary;
    Request request;
    Battlefield map;
    Scene scene;
    /// The part of the table that its picture shows.
    Box subject;
    TerrainLayer terrain;
    bool shows_whole_table = false;
    std::vector<Offer> offers;
};

inline constexpr double card_text_height = 78;
inline constexpr double offer_height = 48;

StartCard card_of(const View& view, std::string title, std::string summary, Request request);
/// Gives what was clicked. It leaves room under its words for so many offers.
Request show_card(Surface& surface, StartCard& card, Point size, std::size_t offers = 0);

} // namespace sandtable
