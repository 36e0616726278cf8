#pragma once

#include "app/ui/tools/desk.hpp"

namespace sandtable {

/// The selection's fields, to edit by hand, and the ways of moving it as a group.
class Inspector {
public:
    void show(Desk& desk);

private:
    void show_manoeuvres(Desk& desk, const std::vector<const Piece*>& group);

    Length advance_ = inches(6);
};

} // namespace sandtable
