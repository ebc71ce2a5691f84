// Textures, the shader and draw calls through renderer.js.
#include "client/platform/web/web_target.h"

namespace marble::client {
namespace {

// renderer.js reads vertices and pixels in place.
static_assert(sizeof(Vertex) == 20 && offsetof(Vertex, tint) == 8 && offsetof(Vertex, uv) == 12 &&
              sizeof(Color) == 4);

JsValue js_handle(const std::shared_ptr<const void>& native) {
    return native ? *static_cast<const JsValue*>(native.get()) : JsValue::null();
}

} // namespace

Texture make_texture(const Image& image, Sampling sampling) {
    const auto release = [](const JsValue* texture) {
        page_part("renderer").call<void>("deleteTexture", *texture);
        delete texture;
    };
    auto texture =
        page_part("renderer")
            .call<JsValue>("makeTexture", image.width, image.height, js_view(std::span{image.pixels}),
                           sampling != Sampling::Linear, sampling == Sampling::Repeating);
    return {to_vec2(image.width, image.height),
            std::shared_ptr<const JsValue>{new JsValue{std::move(texture)}, release}};
}

void update_texture(const Texture& texture, const Image& image, unsigned left, unsigned top) {
    page_part("renderer")
        .call<void>("updateTexture", js_handle(texture.native), left, top, image.width,
                    js_view(std::span{image.pixels}));
}

Shader make_shader(const char* fragment_source, std::span<const Color> palette) {
    return {std::make_shared<const JsValue>(
        page_part("renderer").call<JsValue>("makeShader", std::string{fragment_source}, js_view(palette)))};
}

void WebTarget::fit_to_page() {
    const auto screen = renderer_.call<JsValue>("fitToPage");
    size_ = {screen["width"].as<float>(), screen["height"].as<float>()};
    density_ = screen["density"].as<float>();
}

void WebTarget::clear(Color colour) {
    renderer_.call<void>("clear", colour.r, colour.g, colour.b);
}

void WebTarget::apply(View view, Rect viewport) {
    renderer_.call<void>("setViewport", viewport.left, viewport.top, viewport.width, viewport.height);
    renderer_.call<void>("setView", view.centre.x, view.centre.y, view.size.x, view.size.y);
}

void WebTarget::draw(std::span<const Vertex> triangles, const Texture& texture, const Shader& shader) {
    renderer_.call<void>("draw", js_view(triangles), js_handle(texture.native), js_handle(shader.native));
}

} // namespace marble::client
