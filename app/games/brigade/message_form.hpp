#pragma once

#include "app/ui/tools/tool_context.hpp"
#include "rules/brigade/messaging.hpp"
#include "rules/brigade/state.hpp"

namespace sandtable::brigade {

/// A message in the writer's own words. One that carries an order is written with the Orders tool.
class MessageForm {
public:
    /// It starts as one from that HQ. True once it has gone.
    bool show(ToolContext& context, const Hq& hq);

private:
    std::optional<PieceId> from_;
    std::optional<PieceId> to_;
    std::optional<Means> means_;
    std::string text_;
    bool is_sent_ = false;
};

} // namespace sandtable::brigade
