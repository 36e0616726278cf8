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
    const auto intake = open_or_start(session, options, streams.errors)
                            .and_then([&] { return read_file(path_from(options.file)); })
                            .and_then([&](const std::string& bytes) {
                                return rosters::intake_of(descriptor_of(session.game_name()),
                                                          session.view(Viewer::umpire), bytes, options.side);
                            });
    if (!intake) {
        return refuse("cannot import {}: {}", options.file, intake.error().reason);
    }
    return session.keep_in(path_from(options.save))
        .and_then([&] { return session.run(intake->command); })
        .map([&](const Value&) {
            if (!intake->ignored.empty()) {
                streams.errors << "sandtable: these columns mean nothing here: " << joined(intake->ignored)
                               << '\n';
            }
            streams.out << "The roster " << intake->summary << ".\n";
        });
}

} // namespace sandtable
