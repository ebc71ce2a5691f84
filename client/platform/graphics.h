// All that the game asks of the GPU: textured triangles, and one shader. Textures and shaders need a window
// to exist.
#pragma once

#include "client/gfx/geometry.h"
#include "client/gfx/image.h"

#include <memory>
#include <optional>
#include <span>

namespace marble::client {

struct Vertex {
    Vec2 position;
    Color tint;
    /// The texture coordinates are in pixels of the texture.
    Vec2 uv{};
};

/// A handle, whose copies share one texture. An empty one draws plain colour.
struct Texture {
    Vec2 size;
    std::shared_ptr<const void> native;
};

/// All textures are filtered. One that repeats has mipmaps too.
enum class Sampling : std::uint8_t { Linear, Mipmapped, Repeating };

Texture make_texture(const Image& image, Sampling sampling = Sampling::Mipmapped);

struct Shader {
    std::shared_ptr<const void> native;
};

/// Compiles a GLSL fragment shader, which reads `v_uv` and `v_tint` and writes `frag_colour`, and sets its
/// uniform `palette`. The handle is empty if the driver has no shaders.
Shader make_shader(const char* fragment_source, std::span<const Color> palette);

class RenderTarget {
public:
    virtual ~RenderTarget() = default;

    /// Returns the size in pixels.
    virtual Vec2 size() const = 0;
    /// Returns how many pixels make a CSS pixel, which looks about as large on every device. It is 0 where
    /// that is not known.
    virtual float density() const { return 0; }
    virtual void clear(Color colour) = 0;
    virtual void draw(std::span<const Vertex> triangles, const Texture& texture, const Shader& shader) = 0;

    View view() const { return view_; }
    void set_view(View view) {
        view_ = view;
        apply(visible(), scissor_.value_or(Rect{{}, size()}));
    }
    /// Keeps all drawing within a box of pixels, from the next `set_view` on. A view still spans the whole
    /// target.
    void set_scissor(std::optional<Rect> box) { scissor_ = box; }
    /// Returns the part of the view that lies within the scissor.
    View visible() const { return scissor_ ? part_of(view_, *scissor_, size()) : view_; }

protected:
    /// Makes `view` fill the `viewport`, which is in pixels.
    virtual void apply(View view, Rect viewport) = 0;

private:
    View view_;
    std::optional<Rect> scissor_;
};

} // namespace marble::client
