// Batches things that are drawn over one another into few draw calls, and keeps the picture the same: a thing
// joins an earlier one of its kind, unless it overlaps something that came between them.
#pragma once

#include "client/view/sphere_batch.h"

#include <span>
#include <vector>

namespace marble::client {

class DrawBatcher {
public:
    /// Adds triangles. `texture` is null for plain colour. Otherwise it must last until the next flush.
    void add(std::span<const Vertex> triangles, const Texture* texture);
    void add(const Sphere& sphere);

    /// Draws what was added, and forgets it.
    void flush(RenderTarget& target);

private:
    /// A layer holds either triangles or spheres.
    struct Layer {
        const Texture* texture = nullptr;
        std::vector<Vertex> triangles;
        std::vector<Sphere> spheres;
        std::vector<Rect> covered;
    };

    Layer& layer_for(Rect area, const Texture* texture, bool is_sphere);

    std::vector<Layer> layers_;
    SphereBatch spheres_;
};

} // namespace marble::client
