#pragma once

#include "engine/data/value.hpp"

#include <optional>
#include <set>

// All that is known of format 1, the first that was released. It works on the files' JSON and runs no rule.

namespace sandtable::format_1 {

/// Brings the lines of one save up to date, in order.
class SaveMigration {
public:
    void operator()(Value& line);

private:
    struct Key {
        std::string rule;
        std::string subject;
    };

    void migrate_state(Value& part);
    void migrate_played(Value& played) const;
    /// A die was known only by its sentence.
    Key key_for(std::string_view sentence) const;
    std::optional<std::string> id_in(std::string_view who) const;

    std::string game_;
    /// Every id that has been met.
    std::set<std::string, std::less<>> ids_;
};

/// Battalions and shoots were numbered in one count, secret or not, and a scenario's setup may rely on it.
void migrate_setup(std::vector<Value>& commands);

} // namespace sandtable::format_1
