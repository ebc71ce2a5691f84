#include "client/view/fonts.h"

#include <fontconfig/fontconfig.h>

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

} // namespace

struct Fonts::FontList {
    FontPattern own{nullptr, FcPatternDestroy};
    /// Listed only once one is needed.
    std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> others{nullptr, FcFontSetDestroy};
};

Fonts::Fonts() : font_list_(std::make_unique<FontList>()) {}
Fonts::~Fonts() = default;

Result<std::unique_ptr<Fonts>> Fonts::load(const std::filesystem::path& file) {
    auto fonts = std::make_unique<Fonts>();
    fonts->main_ = std::filesystem::is_regular_file(file) ? fonts->open(file.string()) : nullptr;
    if (fonts->main_ == nullptr) {
        fonts->main_ = fonts->find(U'a');
    }
    if (fonts->main_ == nullptr) {
        return Error{"cannot load the font " + file.string() +
                     ", and the system has no other; install one, such as Inter"};
    }
    int count = 0;
    fonts->font_list_->own.reset(
        FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(fonts->main_->file.c_str()), 0, nullptr, &count));
    return fonts;
}

const Fonts::Face& Fonts::face_for(char32_t code) {
    if (code < 0x80 || has(font_list_->own.get(), code)) {
        return *main_;
    }
    if (chosen_.size() == most_borrowed && !chosen_.contains(code)) {
        return *main_;
    }
    const Face*& face = chosen_[code];
    if (face == nullptr) {
        face = find(code);
    }
    return *face;
}

const Fonts::Face* Fonts::open(const std::string& file) {
    Face& face = faces_[file];
    if (face.file.empty() && face.font.loadFromFile(file)) {
        face.file = file;
    }
    return face.file.empty() ? nullptr : &face;
}

const Fonts::Face* Fonts::find(char32_t code) {
    auto& others = font_list_->others;
    if (!others) {
        others.reset(system_fonts());
    }
    for (int number = 0; others && number < others->nfont; ++number) {
        const FcPattern* font = others->fonts[number];
        FcChar8* file = nullptr;
        if (has(font, code) && is_usable(font) &&
            FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
            if (const Face* face = open(reinterpret_cast<const char*>(file))) {
                return face;
            }
        }
    }
    return main_;
}

} // namespace marble::client
