// Glyphs through SFML.
#include "client/platform/fonts.h"

#include "client/platform/sfml/system_fonts.h"

#include <SFML/Graphics/Font.hpp>

#include <map>

namespace marble::client {
namespace {

/// Each stays in SFML's textures for good, and a server chooses them. Everyday Chinese needs about 3,000.
constexpr std::size_t most_borrowed = 5000;

class SfmlFonts : public Fonts {
public:
    /// Returns false if there is no font at all.
    bool load_main(const std::filesystem::path& file) {
        main_ = std::filesystem::is_regular_file(file) ? open(file.string()) : nullptr;
        if (main_ == nullptr) {
            main_ = find(U'a');
        }
        if (main_ != nullptr) {
            main_has_ = characters_of(main_->file);
        }
        return main_ != nullptr;
    }

    Glyph glyph(char32_t code, unsigned size, float thickness) override {
        Face& face = face_for(code);
        const sf::Glyph glyph = face.font.getGlyph(code, size, false, thickness);
        Texture& atlas = face.atlases[size];
        atlas.native = {std::shared_ptr<void>{}, &face.font.getTexture(size)}; // The font owns it.
        const sf::FloatRect image{glyph.textureRect};
        return {&atlas,
                {image.left, image.top, image.width, image.height},
                {glyph.bounds.left, glyph.bounds.top},
                glyph.advance};
    }

    float kerning(char32_t before, char32_t code, unsigned size) override {
        const Face& face = face_for(code);
        return &face == &face_for(before) ? face.font.getKerning(before, code, size) : 0;
    }

    const std::string& file_for(char32_t code) override { return face_for(code).file; }

private:
    struct Face {
        std::string file;
        sf::Font font;
        std::map<unsigned, Texture> atlases;
    };

    Face& face_for(char32_t code) {
        if (code < 0x80 || main_has_(code) || (chosen_.size() == most_borrowed && !chosen_.contains(code))) {
            return *main_;
        }
        Face*& face = chosen_[code];
        if (face == nullptr) {
            face = find(code);
        }
        return *face;
    }

    Face* open(const std::string& file) {
        Face& face = faces_[file];
        if (face.file.empty() && face.font.loadFromFile(file)) {
            face.file = file;
        }
        return face.file.empty() ? nullptr : &face;
    }

    Face* find(char32_t code) {
        if (!others_) {
            others_ = list_system_fonts();
        }
        for (const SystemFont& font : *others_) {
            if (Face* face = font.has(code) ? open(font.file) : nullptr) {
                return face;
            }
        }
        return main_;
    }

    std::map<std::string, Face> faces_;
    std::map<char32_t, Face*> chosen_;
    Face* main_ = nullptr;
    CharacterSet main_has_;
    /// The system's fonts are listed only once one is needed.
    std::optional<std::vector<SystemFont>> others_;
};

} // namespace

Result<std::unique_ptr<Fonts>> Fonts::load(const std::filesystem::path& file) {
    auto fonts = std::make_unique<SfmlFonts>();
    if (!fonts->load_main(file)) {
        return Error{"cannot load the font " + file.string() +
                     ", and the system has no other; install one, such as Inter"};
    }
    return std::unique_ptr<Fonts>{std::move(fonts)};
}

} // namespace marble::client
