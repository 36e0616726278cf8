#pragma once

#include "app/scene/scene.hpp"

namespace sandtable {

/// What the sprite shows, on a clear square.
Image paint_subject(const Sprite::Subject& subject, int pixels_across);

/// Orders subjects for a cache. A picture is known by its address, which the key keeps in use.
struct SubjectOrder {
    bool operator()(const Sprite::Subject& a, const Sprite::Subject& b) const;
};

/// Any picture, upright and small enough for a piece to carry.
Result<PictureFile> portrait_from(const PictureFile& file);

} // namespace sandtable
