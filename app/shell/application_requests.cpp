// What the application does when a page or a dialog asks to go somewhere, or to start or open a game.

#include "app/paper/rosters/listing.hpp"
#include "app/shell/application.hpp"
#include "app/ui/editor/map_tool.hpp"
#include "app/ui/paperwork/paper_tools.hpp"
#include "rules/table/map_editing.hpp"

namespace sandtable {

void Application::fulfil(const Request& request) {
    Result<> done;
    if (const auto* order = std::get_if<NewGame>(&request)) {
        done = start(*order);
    } else if (const auto* path = std::get_if<Path>(&request)) {
        done = open_any(*path);
    } else if (const Go go = std::get<Go>(request); go == Go::first_screen) {
        user_files_.put_away();
        start_.emplace(*surface_, user_files_,
                       table_ ? std::optional(session_.view(Viewer::everyone)) : std::nullopt);
    } else if (go == Go::back_to_game) {
        start_.reset();
        notice_.reset();
        // Either player may be the one who comes back to it.
        if (ScreenSeat& seat = table_->context().seat; !seat.is_hosted() && seat.side() != Side::neutral) {
            seat.hand_over(seat.side());
            carry_out();
        }
    } else if (go != Go::nowhere) {
        files_.open(go, table_ ? table_->context().view().table().title : "");
    }
    if (!done) {
        tell({done.error().reason, true});
    }
}

Result<> Application::start(const NewGame& order) {
    if (!order.scenario) {
        return go_to_table(user_files_.start(order));
    }
    files_.close();
    import_dialog_.reset();
    return PlayersDialog::open(order).map([&](PlayersDialog dialog) { players_dialog_ = std::move(dialog); });
}

Result<> Application::finish_seating() {
    const PlayersDialog dialog = *std::exchange(players_dialog_, std::nullopt);
    if (!dialog.choice()) {
        return {};
    }
    const auto begun = user_files_.start(dialog.order());
    if (begun) {
        if (auto seated = seat_players(session_, *dialog.choice()); !seated) {
            // The new game must not be shown as a host's to two players.
            table_.reset();
            fulfil(Go::first_screen);
            return seated;
        }
    }
    return go_to_table(begun).map([&] {
        if (dialog.choice() == Party::phones) {
            table_->context().seat.look_as(Viewer::everyone);
            carry_out();
            table_->context().requests.wanted_tool = phones_tool;
        }
    });
}

Result<> Application::open_any(const Path& path) {
    players_dialog_.reset();
    const FileKind kind = kind_of_file(path);
    if (kind == FileKind::scenario) {
        return start({.scenario = to_text(path)}).map([&] { user_files_.remember_table(path); });
    }
    if (kind == FileKind::save || to_text(path.filename()).find(save_extension) != std::string::npos) {
        return files_.open_game(path, read_save_file(path)).and_then([&](const FileDialogs::Outcome& game) {
            return game.opened ? go_to_table(game.warning) : Result<>();
        });
    }
    files_.close();
    if (rosters::is_named_as_a_roster(path)) {
        if (!table()) {
            return refuse("{} is a list of forces: start a game, and then drop it here again",
                          to_text(path.filename()));
        }
        table_->context().requests.dropped_roster = path;
        table_->context().requests.wanted_tool = roster_tool;
        return {};
    }
    import_dialog_ = std::make_unique<ImportDialog>(
        path, table() ? std::optional(table_->context().seat.units()) : std::nullopt,
        start_ ? start_->game() : 0);
    return {};
}

Result<> Application::finish_import() {
    const std::unique_ptr<ImportDialog> dialog = std::move(import_dialog_);
    if (!dialog->choice) {
        return {};
    }
    const ImportDialog::Choice& choice = *dialog->choice;
    if (choice.source == ImportedMap::Source::map) {
        user_files_.remember_table(dialog->path());
    }
    if (table()) {
        table_->context().seat.submit(command_of(NewMap{choice.map}),
                                      [this] { user_files_.settings().vantage.reset(); });
    } else if (auto begun = go_to_table(user_files_.start({.game = choice.game, .table = choice.map}));
               !begun) {
        return begun;
    }
    if (choice.source == ImportedMap::Source::picture) {
        table_->context().requests.wanted_tool = map_tool;
    }
    return {};
}

Result<> Application::go_to_table(const Result<std::optional<std::string>>& begun) {
    return begun.map([&](const std::optional<std::string>& warning) {
        const bool presenting = table_ && table_->is_presenting();
        table_ = std::make_unique<TablePage>(session_, user_files_.settings(), *surface_, projector_,
                                             phone_options_);
        surface_->tiles().shelf().allow(session_.view(Viewer::everyone).table().map);
        if (presenting) {
            table_->present(true);
        }
        keep_guard();
        if (guard_.situation().is_exposed && !presenting) {
            table_->context().seat.look_as(Viewer::everyone);
            table_->announce({"this window is on the public screen, so it shows the public view", true});
        }
        carry_out();
        start_.reset();
        if (warning) {
            notice_ = {*warning, true};
            table_->announce(*notice_);
        }
        keep_settings();
    });
}

} // namespace sandtable
