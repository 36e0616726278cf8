#include "app/ui/render/triangles.hpp"

#include <SDL.h>
#include <algorithm>
#include <glm/common.hpp>
#include <glm/ext/vector_int2.hpp>

namespace sandtable {
namespace {

using Triangle = std::array<ImDrawVert, 3>;

Box box_round(const Triangle& triangle) {
    const auto [left, right] = std::minmax({triangle[0].pos.x, triangle[1].pos.x, triangle[2].pos.x});
    const auto [top, bottom] = std::minmax({triangle[0].pos.y, triangle[1].pos.y, triangle[2].pos.y});
    return {{left, top}, {right, bottom}};
}

bool share_pixels(const Box& a, const Box& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// The triangles of one command. ImGui fills a plain shape from a white dot in the font's picture, which with
/// no graphics card is slower than using no picture. So those go first, unless they lie over a letter.
class Batch {
public:
    void add(const Triangle& triangle, const Box& box) {
        const bool is_plain = std::ranges::all_of(triangle, [&](const ImDrawVert& corner) {
            return corner.uv.x == white_.x && corner.uv.y == white_.y;
        });
        if (is_plain && is_clear(box)) {
            plain_.push_back(triangle);
            return;
        }
        pictured_.push_back(triangle);
        clear_ = {};
        if (!inked_.empty() && inked_.back().grown(word_space).overlaps(box)) {
            inked_.back() = {glm::min(inked_.back().min, box.min), glm::max(inked_.back().max, box.max)};
        } else {
            inked_.push_back(box);
        }
    }

    /// Leaves it empty.
    void render(SDL_Renderer* renderer, SDL_Texture* texture, const Box& clip, Point shift) {
        const glm::ivec2 corner(clip.min + shift);
        const glm::ivec2 size(clip.size());
        const SDL_Rect rect{corner.x, corner.y, size.x, size.y};
        if (size.x > 0 && size.y > 0 && SDL_RenderSetClipRect(renderer, &rect) == 0) {
            SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
            render(renderer, nullptr, plain_, to_imgui(shift));
            render(renderer, texture, pictured_, to_imgui(shift));
        }
        plain_.clear();
        pictured_.clear();
        inked_.clear();
    }

private:
    /// In pixels.
    static constexpr double word_space = 6;
    /// Past this, looking for what a triangle lies over costs more than it saves.
    static constexpr std::size_t most_boxes = 128;

    bool is_clear(const Box& box) {
        if (inked_.size() >= most_boxes) {
            return false;
        }
        const auto is_free = [&](const Box& room) {
            return std::ranges::none_of(inked_, [&](const Box& ink) { return share_pixels(ink, room); });
        };
        // A shape's triangles come together, so most lie in the room that was found for the last.
        if (clear_.contains(box.min) && clear_.contains(box.max)) {
            return true;
        }
        const Box wider{glm::min(clear_.min, box.min), glm::max(clear_.max, box.max)};
        const bool grows = is_free(wider);
        const bool fits = grows || is_free(box);
        clear_ = grows ? wider : fits ? box : clear_;
        return fits;
    }

    static void render(SDL_Renderer* renderer, SDL_Texture* texture, std::span<Triangle> triangles,
                       ImVec2 shift) {
        if (triangles.empty()) {
            return;
        }
        for (Triangle& triangle : triangles) {
            for (ImDrawVert& corner : triangle) {
                corner.pos = {corner.pos.x + shift.x, corner.pos.y + shift.y};
            }
        }
        const ImDrawVert& start = triangles.front().front();
        constexpr int stride = sizeof(ImDrawVert);
        SDL_RenderGeometryRaw(renderer, texture, &start.pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&start.col), stride, &start.uv.x, stride,
                              static_cast<int>(3 * triangles.size()), nullptr, 0, 0);
    }

    ImVec2 white_ = ImGui::GetFontTexUvWhitePixel();
    std::vector<Triangle> plain_;
    std::vector<Triangle> pictured_;
    /// Round each word or picture among those.
    std::vector<Box> inked_;
    /// It shares no pixel with any of them.
    Box clear_;
};

} // namespace

void render_list(SDL_Renderer* renderer, const ImDrawList& list) {
    render_part(renderer, list, {{0, 0}, from_imgui(ImGui::GetIO().DisplaySize)}, {0, 0});
}

void render_part(SDL_Renderer* renderer, const ImDrawList& list, const Box& part, Point corner) {
    Batch batch;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4 edges = command.ClipRect;
        const Box clip{glm::max(Point(edges.x, edges.y), part.min),
                       glm::min(Point(edges.z, edges.w), part.max)};
        const Box reach{glm::floor(clip.min), clip.max};
        const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
        const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
        for (std::size_t first = 0; first < command.ElemCount; first += 3) {
            const Triangle triangle{vertices[indices[first]], vertices[indices[first + 1]],
                                    vertices[indices[first + 2]]};
            if (const Box box = box_round(triangle); share_pixels(box, reach)) {
                batch.add(triangle, box);
            }
        }
        batch.render(renderer, Texture::from_id(command.GetTexID()), clip, corner - part.min);
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

} // namespace sandtable
