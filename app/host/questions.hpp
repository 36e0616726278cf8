#pragma once

#include "app/host/seated.hpp"
#include "app/host/session.hpp"

namespace sandtable {

/// A command that changes nothing, and is answered from a view.
struct Question {
    std::string_view name;
    Result<Value> (*answer)(const Session& session, const Seated& asker, const Value& fields);
};

std::span<const Question> questions();

} // namespace sandtable
