#include "tests/fuzz/targets/exercise.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"
#include "rules/catalogue.hpp"
#include "tests/fuzz/targets/target.hpp"

namespace sandtable::fuzz {

void look_at(Session& session) {
    for (const std::string_view viewer : enum_names<Viewer>) {
        for (const std::string_view question : {"show", "log"}) {
            expect_accepted(session.run(Value().set("do", question).set("as", viewer)), "anyone may look");
        }
    }
}

void look_and_reopen(Session& session) {
    look_at(session);
    ReadSave save = expect_accepted(read_save(session.text()), "what was saved opens");
    expect(!save.damage, "what was saved is whole");
    Session copy;
    copy.open(std::move(save));
    expect(copy.snapshot() == session.snapshot(), "a game opens as it was saved");
}

bool play_lines(Session& session, std::string_view lines) {
    bool any = false;
    for (const std::string_view line : split(lines, "\n")) {
        const std::size_t cursor = session.has_game() ? session.cursor() : 0;
        if (!parse_json(line).and_then([&](Value command) { return session.run(std::move(command)); })) {
            continue;
        }
        any = true;
        if (session.cursor() > cursor) {
            expect_accepted(session.run(Value().set("do", "undo")), "a step can be undone");
            expect_accepted(session.run(Value().set("do", "redo")), "a step can be redone");
        }
    }
    return any;
}

} // namespace sandtable::fuzz
