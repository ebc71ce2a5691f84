// The system's fonts through Fontconfig.
#include "client/platform/sfml/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

namespace marble::client {
namespace {

using FontPattern = std::shared_ptr<FcPattern>;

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

} // namespace

CharacterSet characters_of(const std::string& file) {
    int count = 0;
    const FontPattern font{
        FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(file.c_str()), 0, nullptr, &count),
        FcPatternDestroy};
    return [font](char32_t code) { return has(font.get(), code); };
}

std::vector<SystemFont> list_system_fonts() {
    const FontPattern wanted{FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold")),
                             FcPatternDestroy};
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult unused{};
    FcFontSet* sorted = FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &unused);
    if (sorted == nullptr) {
        return {};
    }
    const std::shared_ptr<FcFontSet> owner{sorted, FcFontSetDestroy};
    std::vector<SystemFont> fonts;
    for (const FcPattern* font : std::span{sorted->fonts, static_cast<std::size_t>(sorted->nfont)}) {
        if (FcChar8* file = nullptr;
            is_usable(font) && FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
            fonts.push_back({reinterpret_cast<const char*>(file),
                             [owner, font](char32_t code) { return has(font, code); }});
        }
    }
    return fonts;
}

} // namespace marble::client
