// A render target that draws into the page's canvas, through WebGL 2.
#pragma once

#include "client/platform/graphics.h"
#include "client/platform/web/page.h"

namespace marble::client {

class WebTarget : public RenderTarget {
public:
    WebTarget() { fit_to_page(); }

    /// Takes on the canvas's size. Call it before each frame.
    void fit_to_page();

    Vec2 size() const override { return size_; }
    float density() const override { return density_; }
    void clear(Color colour) override;
    void draw(std::span<const Vertex> triangles, const Texture& texture, const Shader& shader) override;

protected:
    void apply(View view, Rect viewport) override;

private:
    JsValue renderer_ = page_part("renderer");
    Vec2 size_;
    float density_ = 1;
};

/// Replaces a part of a texture that has no mipmaps.
void update_texture(const Texture& texture, const Image& image, unsigned left, unsigned top);

} // namespace marble::client
