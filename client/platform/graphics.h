// All that the game asks of the GPU: textured triangles, and one shader. Textures and shaders need a window
// to exist.
#pragma once

#include "client/gfx/geometry.h"
#include "client/gfx/image.h"

#include <memory>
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
    virtual View view() const = 0;
    virtual void set_view(View view) = 0;
    /// Sets a view that draws pixel for pixel, and only within `box`.
    virtual void clip_to(Rect box) = 0;
    virtual void draw(std::span<const Vertex> triangles, const Texture& texture, const Shader& shader) = 0;
};

} // namespace marble::client
