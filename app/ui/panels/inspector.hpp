#pragma once

#include "app/ui/tools/tool_context.hpp"

namespace sandtable {

struct Copies {
    std::vector<PieceId> ids;
    std::vector<Value> commands;
};

/// They stand just behind the group.
Copies copies_of(const ToolContext& context, std::span<const Piece* const> group);

/// The selection's fields, to edit by hand, and the ways of moving it as a group.
class Inspector {
public:
    void show(ToolContext& context);

private:
    void show_manoeuvres(ToolContext& context, const std::vector<const Piece*>& group);

    Length advance_ = inches(6);
};

} // namespace sandtable
