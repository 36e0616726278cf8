#include "app/cli/paperwork.hpp"

#include "app/paper/rosters/roster.hpp"
#include "app/shell/games.hpp"
#include "engine/data/text.hpp"
#include <ostream>

namespace sandtable {
namespace {

Result<> open_or_start(Session& session, const RosterImport& options, std::ostream& errors) {
    if (is_present(path_from(options.save))) {
        return options.game ? refuse("{} is there already: leave out --game to add to it", options.save)
                            : open_save(session, options.save, errors);
    }
    if (!options.game) {
        return refuse("there is no {}: give --game to start it", options.save);
    }
    return session.run(Value().set("do", "new").set("game", *options.game)).map([](const Value&) {});
}

/// `notes` gets what the player should know of how it was read.
Result<rosters::Intake> intake_for(const Session& session, std::string_view bytes,
                                   const RosterImport& options, std::vector<std::string>& notes) {
    const GamePapers& game = descriptor_of(session.game_name());
    const View view = session.view(Viewer::umpire);
    const rosters::Columns columns = rosters::columns_for(game, view);
    return rosters::open_roster(bytes, options.encoding, columns)
        .and_then([&](const rosters::RosterFile& file) {
            const rosters::Layout layout = rosters::layout_of(file, columns);
            return rosters::intake_of(game, view, file, layout, options.side)
                .map([&](const rosters::Intake& intake) {
                    if (file.is_encoding_assumed) {
                        notes.push_back(
                            fmt::format("the file is not Unicode, so it was read as {}{}. If that is wrong, "
                                        "undo it and give --encoding, such as windows-1251",
                                        rosters::usual_encoding,
                                        intake.accented_names.empty()
                                            ? ""
                                            : ", which gives " + joined(intake.accented_names)));
                    }
                    if (file.sheets.size() > 1) {
                        notes.push_back(fmt::format("of its {} sheets, only {} was read", file.sheets.size(),
                                                    in_quotes(file.sheets[layout.sheet].name)));
                    }
                    if (!intake.ignored.empty()) {
                        notes.push_back("these columns mean nothing here: " + joined(intake.ignored));
                    }
                    for (const auto& [row, what] : intake.left_out) {
                        notes.push_back(fmt::format("row {} is left out: {}", row, what));
                    }
                    return intake;
                });
        });
}

} // namespace

Result<> run_print(const PrintOptions& options, std::ostream& errors) {
    Session session;
    printouts::Progress progress;
    const Path output = path_from(options.output);
    return open_save(session, options.save, errors)
        .and_then([&] { return FileWriter::check(output, FileKind::pdf); })
        .and_then([&] {
            return printed(descriptor_of(session.game_name()), session.view(options.viewer), options.order,
                           progress);
        })
        .and_then([&](const std::string& pdf) { return FileWriter().write(output, pdf); });
}

Result<> run_roster(const RosterOptions& options, const Streams& streams) {
    Session session;
    return open_save(session, options.save, streams.errors).and_then([&]() -> Result<> {
        const std::string text =
            rosters::roster_text(descriptor_of(session.game_name()), session.view(options.viewer), ',');
        if (!options.output) {
            streams.out << text;
            return {};
        }
        return FileWriter().write(path_from(*options.output), text);
    });
}

Result<> run_roster_import(const RosterImport& options, const Streams& streams) {
    Session session;
    std::vector<std::string> notes;
    const auto intake =
        open_or_start(session, options, streams.errors)
            .and_then([&] { return read_file(path_from(options.file)); })
            .and_then([&](const std::string& bytes) { return intake_for(session, bytes, options, notes); });
    if (!intake) {
        return refuse("cannot import {}: {}", options.file, intake.error().reason);
    }
    return session.keep_in(path_from(options.save))
        .and_then([&] { return session.run(intake->command); })
        .map([&](const Value&) {
            for (const std::string& note : notes) {
                streams.errors << "sandtable: " << note << '\n';
            }
            streams.out << "The roster " << intake->summary << ".\n";
        });
}

} // namespace sandtable
