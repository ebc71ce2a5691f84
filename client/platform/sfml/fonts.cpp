// Glyphs through SFML, with the system's fonts found by Fontconfig.
#include "client/platform/fonts.h"

#include <SFML/Graphics/Font.hpp>
#include <fontconfig/fontconfig.h>

#include <map>

namespace marble::client {
namespace {

/// Each stays in SFML's textures for good, and a server chooses them. Everyday Chinese needs about 3,000.
constexpr std::size_t most_borrowed = 5000;

using FontPattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;

bool has(const FcPattern* font, char32_t code) {
    FcCharSet* characters = nullptr;
    return font != nullptr && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, code) != 0;
}

/// Returns true for a font that SFML can draw: outlines in one colour, and the first font in its file.
bool is_usable(const FcPattern* font) {
    FcBool outline = FcFalse;
    FcBool coloured = FcFalse;
    int place = 0;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &coloured);
    FcPatternGetInteger(font, FC_INDEX, 0, &place);
    return outline != FcFalse && coloured == FcFalse && place == 0;
}

/// Lists the system's fonts, the most like the game's own first.
FcFontSet* system_fonts() {
    const FontPattern wanted{FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold")),
                             FcPatternDestroy};
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult unused{};
    return FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &unused);
}

class SfmlFonts : public Fonts {
public:
    /// Returns false if there is no font at all.
    bool load_main(const std::filesystem::path& file) {
        main_ = std::filesystem::is_regular_file(file) ? open(file.string()) : nullptr;
        if (main_ == nullptr) {
            main_ = find(U'a');
        }
        if (int count = 0; main_ != nullptr) {
            main_pattern_.reset(
                FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(main_->file.c_str()), 0, nullptr, &count));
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
        if (code < 0x80 || has(main_pattern_.get(), code) ||
            (chosen_.size() == most_borrowed && !chosen_.contains(code))) {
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
            others_.reset(system_fonts());
        }
        for (int number = 0; others_ && number < others_->nfont; ++number) {
            const FcPattern* font = others_->fonts[number];
            FcChar8* file = nullptr;
            if (has(font, code) && is_usable(font) &&
                FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
                if (Face* face = open(reinterpret_cast<const char*>(file))) {
                    return face;
                }
            }
        }
        return main_;
    }

    std::map<std::string, Face> faces_;
    std::map<char32_t, Face*> chosen_;
    Face* main_ = nullptr;
    FontPattern main_pattern_{nullptr, FcPatternDestroy};
    /// The system's fonts are listed only once one is needed.
    std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> others_{nullptr, FcFontSetDestroy};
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
