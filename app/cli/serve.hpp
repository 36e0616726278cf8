#pragma once

#include "app/host/streams.hpp"
#include "engine/data/result.hpp"

#include <optional>
#include <vector>

namespace sandtable {

struct ServeOptions {
    std::string save;
    std::string address = "127.0.0.1";
    /// The one that the game was last served on, or else a free one.
    std::optional<int> port;
    std::string name;
    /// Seats that may type real dice.
    std::vector<std::string> real_dice;
};

/// It returns only if it cannot start.
Result<> run_serve(const ServeOptions& options, const Streams& streams);

} // namespace sandtable
