#include "tests/fuzz/targets/moments.hpp"

#include "app/host/session.hpp"
#include "engine/data/format.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"

#include <set>

namespace sandtable::fuzz {
namespace {

constexpr std::size_t commands_in_a_moment = 4;

/// The words that the refusal of a command lists after `lead`.
Inputs words_offered(Session& session, const Value& command, std::string_view lead) {
    const auto reply = session.run(command);
    const std::string reason = reply ? "" : reply.error().reason;
    const std::size_t start = reason.find(lead);
    if (start == std::string::npos) {
        return {};
    }
    const std::string_view list = std::string_view(reason).substr(start + lead.size());
    const auto words = split(list.substr(0, list.find(';')), ", ");
    return {words.begin(), words.end()};
}

std::string line_with_every_field(Session& session, Value command) {
    for (const std::string& key : words_offered(session, Value(command).set("?", 0), "the fields are ")) {
        command.set(key, command[key]);
    }
    return to_json(command.set("odds", {})) + '\n';
}

/// Format 1 has a whole position in one line, and no checksum for a mutation to break.
std::string header_for(const Game& game) {
    return stamped(Value().set("game", game.name()).set("seed", 1).set("start", game.snapshot()),
                   {"save", 1});
}

/// The kept saves, and the playthroughs as they would be saved.
Inputs every_save() {
    Inputs saves = files_in("tests/saves", ".sandtable");
    for (const std::string& script : kept_scripts()) {
        Session session(Seed(1));
        for (const std::string_view line : split(script, "\n")) {
            // Some of their commands are meant to be refused.
            std::ignore = session.run(parse_json(line).value_or(Value()));
        }
        saves.push_back(session.text());
    }
    return saves;
}

} // namespace

Inputs kept_scripts() {
    Inputs scripts = files_in("tests/playthroughs", ".jsonl");
    std::erase_if(scripts, [](const std::string& text) { return text.starts_with(R"({"ok")"); });
    return scripts;
}

Inputs moments_of(std::string_view game) {
    static const Inputs saves = every_save();
    Inputs moments;
    std::set<std::string> verbs_met;
    std::string last_header;
    Session session;
    for (const std::string& save : saves) {
        if (parse_json(split(save, "\n").front()).value()["game"] != Value(game)) {
            continue;
        }
        expect_accepted(session.open(scratch_file("seed", save)), "a kept save opens");
        const Record record = read_save(save).value().record;
        for (std::size_t step = 0; step < record.length(); ++step) {
            if (step % commands_in_a_moment == 0) {
                last_header = header_for(dynamic_cast<const Game&>(*record.position_at(step).value()));
                moments.push_back(last_header);
            }
            const Value& command = record.step(step + 1).command;
            verbs_met.insert(*command["do"].text());
            moments.back() += line_with_every_field(session, command);
        }
    }
    for (const std::string& verb : words_offered(session, Value().set("do", "?"), "must be one of ")) {
        if (!verbs_met.contains(verb)) {
            moments.push_back(last_header + line_with_every_field(session, Value().set("do", verb)));
        }
    }
    return moments;
}

} // namespace sandtable::fuzz
