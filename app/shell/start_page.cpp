#include "app/shell/start_page.hpp"

#include "app/shell/games.hpp"
#include "app/ui/widgets/form_editor.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

namespace sandtable {
namespace {

constexpr std::string_view scenario_for_newcomers = "battle";
constexpr std::size_t most_in_a_row = 6;
constexpr std::size_t recent_shown = 8;
constexpr std::size_t own_tables_shown = 2;
constexpr std::uintmax_t quickly_read_bytes = 16U << 20U;

/// The public's; or, where that has no pieces in it, that of whoever will sit at the screen.
View pictured_view(const Game& game) {
    View in_public(game, Viewer::everyone);
    if (!in_public.pieces().empty()) {
        return in_public;
    }
    const View whole(game, Viewer::umpire);
    return find_rulebook(game.name()).value()->seating.has_computer_in(whole) ? View(game, Viewer::red)
                                                                              : whole;
}

} // namespace

StartPage::StartPage(Surface& surface, UserFiles& user_files, const std::optional<View>& in_play)
    : surface_(surface), has_backups_(!user_files.backups().is_empty()) {
    choose_game(game_);
    if (in_play) {
        in_play_ = card_of(*in_play, "Continue", "", Go::back_to_game);
        surface.tiles().shelf().allow(in_play_->map);
    }
    std::map<std::string, std::vector<StartCard::Offer>, std::less<>> ready;
    for (const std::string_view name : assets_in("scenarios")) {
        load_scenario(name).map([&](const Scenario& scenario) {
            ready[scenario.game].push_back({scenario.heading.empty() ? scenario.title : scenario.heading,
                                            scenario.summary, NewGame{.scenario = std::string(name)},
                                            name == scenario_for_newcomers});
        });
    }
    for (const Rulebook& rulebook : rulebooks()) {
        const Shopfront& front = descriptor_of(rulebook.name).shopfront;
        std::vector<StartCard::Offer>& offers = ready[std::string(rulebook.name)];
        std::ranges::stable_partition(offers, [&](const StartCard::Offer& offer) {
            return std::get<NewGame>(offer.request).scenario == front.scenario;
        });
        if (const auto game =
                offers.empty() ? refuse("") : set_up(std::get<NewGame>(offers.front().request))) {
            StartCard& card =
                cards_.emplace_back(card_of(pictured_view(**game), std::string(rulebook.title),
                                            std::string(front.players), offers.front().request));
            surface.tiles().shelf().allow(card.map);
            card.subtitle = front.what;
            card.offers = std::move(offers);
        }
    }
    add_latest_tables(user_files.settings());
}

void StartPage::add_latest_tables(const Settings& settings) {
    std::vector<StartCard> own;
    std::vector<StartCard::Offer> offers;
    for (const std::string& name : settings.tables) {
        std::error_code missing;
        if (const Path path = path_from(name);
            own.size() < own_tables_shown &&
            std::filesystem::file_size(path, missing) <= quickly_read_bytes) {
            own_card(path).map([&](StartCard card) {
                offers.push_back({card.title, card.summary, card.request});
                own.push_back(std::move(card));
            });
        }
    }
    if (!own.empty()) {
        StartCard& card = cards_.emplace_back(std::move(own.front()));
        card.title = "Your own";
        card.subtitle = "Maps and scenarios";
        card.summary = "The last that you used";
        card.offers = std::move(offers);
    }
}

void StartPage::choose_game(std::size_t game) {
    const Map& bare = rulebooks()[game].bare_map;
    const bool keeps_map = !maps_.empty() && bare.unit == rulebooks()[game_].bare_map.unit;
    game_ = game;
    if (keeps_map) {
        return;
    }
    maps_ = assets_in("maps");
    std::erase_if(maps_, [&](std::string_view name) { return load_map(name).value().unit != bare.unit; });
    map_ = 0;
    bare_size_ = bare.size;
}

Request StartPage::show(const Settings& settings, const std::optional<Notice>& notice) {
    const auto rules_dialog = [&] {
        ui::title("Roll a table");
        ui::scroller("rules", -ui::px(36), [&] { rules_->show({}, {}); });
        return !ui::button("Close", {.width = ui::px(110)});
    };
    if (rules_ && !ui::dialog("rules", {460, 600}, rules_dialog)) {
        rules_.reset();
    }

    const Point window = from_imgui(ImGui::GetIO().DisplaySize);
    const Point size = glm::min(window, Point(ui::px(1500), ui::px(900)));
    const Point corner = glm::round((window - size) / 2.0);
    Request request;
    const auto contents = [&] {
        request = show_heading(settings);
        if (notice) {
            ui::problem(notice->text);
        }
        ui::gap(10);
        if (Request chosen = show_cards(own_cards_ ? *own_cards_ : cards_,
                                        ui::px(settings.recent.empty() && !has_backups_ ? 76 : 142));
            !is_nothing(chosen)) {
            request = std::move(chosen);
        }
        ui::gap(14);
        if (Request other = show_other_ways(settings); !is_nothing(other)) {
            request = std::move(other);
        }
    };
    ui::pane("start", {corner, corner + size}, {36, 28}, contents);
    if (landscape_ && !landscape_->show(surface_, request)) {
        landscape_.reset();
    }
    return request;
}

Request StartPage::show_heading(const Settings& settings) {
    const double room = ImGui::GetContentRegionAvail().x;
    const Point size = glm::floor(Point(std::min<double>(ui::px(474), room / 2), ui::px(card_text_height)));
    const auto left = static_cast<float>(ImGui::GetCursorPosX() + room - size.x);
    ImGui::BeginGroup();
    ui::title("Sandtable", colours::brass);
    if (settings.tables.empty()) {
        ui::text("A companion for miniatures wargames.\nEvery action is saved as you play.", colours::quiet);
    } else {
        show_whose_tables(settings);
    }
    ImGui::EndGroup();
    if (!in_play_) {
        return {};
    }
    in_play_->summary = settings.recent.empty() ? "" : to_text(path_from(settings.recent.front()).stem());
    ImGui::SameLine(left);
    return show_card(surface_, *in_play_, size);
}

void StartPage::show_whose_tables(const Settings& settings) {
    ui::gap();
    if (ui::button("Ready scenarios", {.lit = !own_cards_})) {
        own_cards_.reset();
    }
    ImGui::SameLine();
    if (ui::button("Your own tables", {.lit = own_cards_.has_value()}) && !own_cards_) {
        own_cards_.emplace();
        for (const std::string& path : settings.tables) {
            own_card(path_from(path)).map([&](StartCard card) { own_cards_->push_back(std::move(card)); });
        }
    }
}

Result<StartCard> StartPage::own_card(const Path& path) {
    const std::string name = to_text(path.stem().stem());
    if (kind_of_file(path) == FileKind::scenario) {
        return set_up(NewGame{.scenario = to_text(path)}).map([&](const std::unique_ptr<Game>& game) {
            return card_of(pictured_view(*game), name,
                           fmt::format("{} scenario", find_rulebook(game->name()).value()->title), path);
        });
    }
    return load_map(to_text(path)).map([&](const Map& map) {
        return StartCard{.title = name,
                         .subtitle = map.name,
                         .summary = fmt::format("Map, {} × {}", to_text(Length(map.size.x), map),
                                                to_text(Length(map.size.y), map)),
                         .request = path,
                         .map = map,
                         .subject = {{0, 0}, map.size},
                         .shows_whole_table = true};
    });
}

Request StartPage::show_cards(std::vector<StartCard>& cards, double room_below) {
    if (cards.empty()) {
        ui::text("Their files have been moved or removed. Open one, and it will be here again.");
        return {};
    }
    const double spacing = ui::px(14);
    const Point room = from_imgui(ImGui::GetContentRegionAvail());
    const std::size_t rows = (cards.size() + most_in_a_row - 1) / most_in_a_row;
    const std::size_t across = std::max<std::size_t>((cards.size() + rows - 1) / rows, 4);
    const double width = std::floor((room.x + spacing) / static_cast<double>(across) - spacing);
    const double height = (room.y - room_below) / static_cast<double>(rows) - spacing;
    const std::size_t offers = std::ranges::max_element(cards, {}, [](const StartCard& card) {
                                   return card.offers.size();
                               })->offers.size();
    const double words = ui::px(card_text_height + offer_height * static_cast<double>(offers));
    const Point size(width, std::floor(std::clamp<double>(height, words + ui::px(40),
                                                          words + std::max<double>(width, ui::px(100)))));
    Request request;
    for (StartCard& card : cards) {
        if (const auto index = static_cast<std::size_t>(&card - cards.data());
            index > 0 && index % across == 0) {
            ui::gap(4);
        } else if (index > 0) {
            ImGui::SameLine(0, static_cast<float>(spacing));
        }
        const ui::Scope scope(static_cast<std::size_t>(&card - cards.data()));
        if (Request chosen = show_card(surface_, card, size, offers); !is_nothing(chosen)) {
            request = std::move(chosen);
        }
    }
    return request;
}

Request StartPage::show_empty_table() {
    Request request;
    ui::heading("Or lay an empty table");
    std::vector<std::string_view> games;
    for (const Rulebook& rulebook : rulebooks()) {
        games.push_back(rulebook.title);
    }
    if (const auto clicked = ui::dropdown("Game", games, game_, ui::px(170))) {
        choose_game(*clicked);
    }
    std::vector<std::string_view> maps = maps_;
    maps.emplace_back("bare table");
    ImGui::SameLine();
    map_ = ui::dropdown("Map", maps, map_, ui::px(170)).value_or(map_);
    const bool bare = map_ + 1 == maps.size();
    for (int axis = 0; bare && axis < 2; ++axis) {
        ImGui::SameLine();
        const MapUnit unit = rulebooks()[game_].bare_map.unit;
        ui::side_field(axis == 0 ? "Table width" : "Table depth", bare_size_, axis, units_of(unit),
                       LengthOf::table, ui::px(60));
        ui::tooltip(unit == MapUnit::metres ? "In metres of ground" : "In inches, or type 6ft x 4ft");
    }
    ImGui::SameLine();
    if (ui::button("Start", {.width = ui::px(90), .lit = true})) {
        const std::string game(rulebooks()[game_].name);
        request = bare ? NewGame{.game = game, .size = bare_size_}
                       : NewGame{.game = game, .map = std::string(maps[map_])};
    }
    ImGui::SameLine();
    if (ui::button("Generate",
                   {.icon = icons::wand, .icon_only = bare, .tip = "Make up a table for this game"})) {
        landscape_.emplace(rulebooks()[game_]);
    }
    return request;
}

Request StartPage::show_other_ways(const Settings& settings) {
    Request request = show_empty_table();
    ImGui::SameLine(0, ui::px(24));
    if (ui::button("Open a game", {.icon = icons::open}) || ui::pressed({.key = SDLK_o, .ctrl = true})) {
        request = Go::open_dialog;
    }
    ImGui::SameLine();
    if (ui::button(
            "Open a map",
            {.icon = icons::picture,
             .tip = "A map, a scenario, a picture or a Universal VTT file. You can also drop one here."})) {
        request = Go::map_dialog;
    }
    ImGui::SameLine();
    if (ui::button("Roll a table with no map", {.icon = icons::book})) {
        rules_.emplace("");
    }

    if (!settings.recent.empty() || has_backups_) {
        ui::gap(8);
        ui::heading("Earlier games");
        if (ui::button(
                "Backups",
                {.icon = icons::history,
                 .enabled = has_backups_,
                 .tip = "Each game as it stood at earlier times, and every game or map that was replaced"})) {
            request = Go::backups_dialog;
        }
    }
    for (std::size_t index = 1; index < std::min(settings.recent.size(), recent_shown + 1); ++index) {
        const ui::Scope scope(index);
        const Path path = path_from(settings.recent[index]);
        const double width = ui::text_width(to_text(path.stem()), ui::frame().fonts.strong) + ui::px(50);
        if (ui::last_box().max.x + width < ImGui::GetCursorScreenPos().x + ui::share_of_row(1)) {
            ImGui::SameLine();
        } else if (index > 1 && ImGui::GetContentRegionAvail().y < ImGui::GetFrameHeight()) {
            break;
        }
        if (ui::button(to_text(path.stem()),
                       {.icon = icons::file, .flat = true, .tip = settings.recent[index]})) {
            request = path;
        }
    }
    return request;
}

} // namespace sandtable
