#include "engine/record/audience.hpp"

namespace sandtable {
namespace {

Audience member_named(Viewer viewer) {
    return viewer == Viewer::everyone ? Audience::room() : Audience::of(viewer);
}

} // namespace

Value Codec<Audience>::write(Audience audience) {
    Value::List members;
    for (std::size_t index = 0; index < enum_names<Viewer>.size(); ++index) {
        const auto viewer = static_cast<Viewer>(index);
        if (audience == Audience::of(viewer)) {
            return encode(viewer);
        }
        if ((audience & member_named(viewer)) != Audience()) {
            members.push_back(encode(viewer));
        }
    }
    return members;
}

Audience Codec<Audience>::read(const Value& value, const About& about) {
    if (!value.list()) {
        return Audience::of(Codec<Viewer>::read(value, about));
    }
    Audience audience;
    for (const Viewer member : Codec<std::vector<Viewer>>::read(value, about)) {
        audience = audience | member_named(member);
    }
    return audience;
}

} // namespace sandtable
