// Textures, the shader and draw calls through SFML.
#include "client/platform/sfml/sfml_target.h"

#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <cstddef>

namespace marble::client {

// OpenGL reads our vertices and pixels in place of SFML's.
static_assert(sizeof(Vertex) == sizeof(sf::Vertex) && offsetof(Vertex, tint) == offsetof(sf::Vertex, color) &&
              offsetof(Vertex, uv) == offsetof(sf::Vertex, texCoords) && sizeof(Color) == 4);

Texture make_texture(const Image& image, Sampling sampling) {
    const auto texture = std::make_shared<sf::Texture>();
    texture->create(image.width, image.height);
    texture->update(reinterpret_cast<const sf::Uint8*>(image.pixels.data()));
    texture->setSmooth(true);
    if (sampling != Sampling::Linear) {
        texture->generateMipmap();
    }
    texture->setRepeated(sampling == Sampling::Repeating);
    return {to_vec2(image.width, image.height), texture};
}

Shader make_shader(const char* fragment_source, std::span<const Color> palette) {
    const auto shader = std::make_shared<sf::Shader>();
    const std::string names =
        "#define v_uv gl_TexCoord[0].xy\n#define v_tint gl_Color\n#define frag_colour gl_FragColor\n";
    if (!sf::Shader::isAvailable() ||
        !shader->loadFromMemory(names + fragment_source, sf::Shader::Fragment)) {
        return {};
    }
    std::vector<sf::Glsl::Vec3> colours;
    for (const Color colour : palette) {
        colours.push_back(sf::Glsl::Vec3{sf::Vector3i{colour.r, colour.g, colour.b}} / 255.F);
    }
    shader->setUniformArray("palette", colours.data(), colours.size());
    return {shader};
}

void SfmlTarget::apply(View view, Rect viewport) {
    const auto [width, height] = size();
    sf::View native{{view.centre.x, view.centre.y}, {view.size.x, view.size.y}};
    native.setViewport(
        {viewport.left / width, viewport.top / height, viewport.width / width, viewport.height / height});
    target_.setView(native);
}

void SfmlTarget::draw(std::span<const Vertex> triangles, const Texture& texture, const Shader& shader) {
    target_.draw(reinterpret_cast<const sf::Vertex*>(triangles.data()), triangles.size(), sf::Triangles,
                 {sf::BlendAlpha,
                  {},
                  static_cast<const sf::Texture*>(texture.native.get()),
                  static_cast<const sf::Shader*>(shader.native.get())});
}

} // namespace marble::client
