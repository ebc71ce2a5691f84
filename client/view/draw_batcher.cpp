#include "client/view/draw_batcher.h"

#include <algorithm>

namespace marble::client {

void DrawBatcher::add(std::span<const Vertex> triangles, const Texture* texture) {
    if (triangles.empty()) {
        return;
    }
    Vec2 low = triangles.front().position;
    Vec2 high = low;
    for (const Vertex& vertex : triangles) {
        low = {std::min(low.x, vertex.position.x), std::min(low.y, vertex.position.y)};
        high = {std::max(high.x, vertex.position.x), std::max(high.y, vertex.position.y)};
    }
    std::vector<Vertex>& all = layer_for({low, high - low}, texture, false).triangles;
    all.insert(all.end(), triangles.begin(), triangles.end());
}

void DrawBatcher::add(const Sphere& sphere) {
    const Vec2 reach{sphere.radius + 1, sphere.radius + 1};
    layer_for({sphere.centre - reach, reach * 2.F}, nullptr, true).spheres.push_back(sphere);
}

void DrawBatcher::flush(RenderTarget& target) {
    for (const Layer& layer : layers_) {
        if (!layer.triangles.empty()) {
            target.draw(layer.triangles, layer.texture != nullptr ? *layer.texture : Texture{}, {});
        }
        for (const Sphere& sphere : layer.spheres) {
            spheres_.add(sphere);
        }
        spheres_.flush(target);
    }
    layers_.clear();
}

DrawBatcher::Layer& DrawBatcher::layer_for(Rect area, const Texture* texture, bool is_sphere) {
    const auto is_of_its_kind = [&](const Layer& layer) {
        return layer.texture == texture && layer.spheres.empty() != is_sphere;
    };
    const auto found = std::find_if(layers_.rbegin(), layers_.rend(), [&](const Layer& layer) {
        return is_of_its_kind(layer) ||
               std::ranges::any_of(layer.covered, [&](Rect other) { return other.intersects(area); });
    });
    Layer& layer = found != layers_.rend() && is_of_its_kind(*found) ? *found : layers_.emplace_back();
    layer.texture = texture;
    layer.covered.push_back(area);
    return layer;
}

} // namespace marble::client
