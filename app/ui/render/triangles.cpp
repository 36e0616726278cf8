#include "app/ui/render/triangles.hpp"

#include <SDL.h>
#include <algorithm>

namespace sandtable {
namespace {

/// False if nothing is inside the edges.
bool clip_to(SDL_Renderer* renderer, const ImVec4& edges) {
    const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                        static_cast<int>(edges.z - edges.x), static_cast<int>(edges.w - edges.y)};
    return clip.w > 0 && clip.h > 0 && SDL_RenderSetClipRect(renderer, &clip) == 0;
}

void render_triangles(SDL_Renderer* renderer, const ImDrawCmd& command, std::span<const ImDrawVert> vertices,
                      std::span<const ImDrawIdx> indices) {
    const ImDrawVert& start = vertices.front();
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(renderer, Texture::from_id(command.GetTexID()), &start.pos.x, stride,
                          reinterpret_cast<const SDL_Color*>(&start.col), stride, &start.uv.x, stride,
                          static_cast<int>(vertices.size()), indices.empty() ? nullptr : indices.data(),
                          static_cast<int>(indices.size()), sizeof(ImDrawIdx));
}

} // namespace

void render_list(SDL_Renderer* renderer, const ImDrawList& list) {
    std::vector<ImDrawIdx> indices;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        if (command.ElemCount == 0 || !clip_to(renderer, command.ClipRect)) {
            continue;
        }
        // SDL checks every vertex that it is given, so give it only the ones that this command uses.
        const std::span used(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
        const auto [first, last] = std::ranges::minmax(used);
        indices.clear();
        for (const ImDrawIdx vertex : used) {
            indices.push_back(static_cast<ImDrawIdx>(vertex - first));
        }
        render_triangles(renderer, command,
                         {list.VtxBuffer.Data + command.VtxOffset + first, last - first + 1U}, indices);
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

void render_part(SDL_Renderer* renderer, const ImDrawList& list, const Box& part, Point corner) {
    const ImVec2 shift = to_imgui(corner - part.min);
    const ImVec2 low = to_imgui(part.min);
    const ImVec2 high = to_imgui(part.max);
    std::vector<ImDrawVert> kept;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const std::span used(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
        const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
        kept.clear();
        for (std::size_t first = 0; first < used.size(); first += 3) {
            const std::array corners{vertices[used[first]], vertices[used[first + 1]],
                                     vertices[used[first + 2]]};
            const auto [left, right] = std::minmax({corners[0].pos.x, corners[1].pos.x, corners[2].pos.x});
            const auto [top, bottom] = std::minmax({corners[0].pos.y, corners[1].pos.y, corners[2].pos.y});
            if (right > low.x && left < high.x && bottom > low.y && top < high.y) {
                kept.insert(kept.end(), corners.begin(), corners.end());
            }
        }
        for (ImDrawVert& vertex : kept) {
            vertex.pos = {vertex.pos.x + shift.x, vertex.pos.y + shift.y};
        }
        const ImVec4 edges = command.ClipRect;
        if (!kept.empty() &&
            clip_to(renderer, {std::max(edges.x, low.x) + shift.x, std::max(edges.y, low.y) + shift.y,
                               std::min(edges.z, high.x) + shift.x, std::min(edges.w, high.y) + shift.y})) {
            render_triangles(renderer, command, kept, {});
        }
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

} // namespace sandtable
