// The fonts in Windows' own folder, whose characters FreeType reads.
#include "client/platform/sfml/system_fonts.h"
#include "common/os/win32.h"
#include "common/text/names.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

namespace marble::client {
namespace {

/// Windows' own interface uses these for the scripts of the world, and they come before all others.
constexpr std::array<std::string_view, 9> interface_fonts{"segoeuib.ttf", "msyhbd.ttc",   "yugothb.ttc",
                                                          "malgunbd.ttf", "nirmalab.ttf", "leelauib.ttf",
                                                          "ebrimabd.ttf", "gadugib.ttf",  "seguisym.ttf"};

/// Returns null for a file that is no font with outlines. The library lasts until the process ends.
std::shared_ptr<FT_FaceRec> open_face(const std::string& file) {
    static FT_Library library = nullptr;
    FT_Face face = nullptr;
    if ((library == nullptr && FT_Init_FreeType(&library) != 0) ||
        FT_New_Face(library, file.c_str(), 0, &face) != 0) {
        return nullptr;
    }
    const std::shared_ptr<FT_FaceRec> owner{face, FT_Done_Face};
    return (face->face_flags & FT_FACE_FLAG_SCALABLE) != 0 ? owner : nullptr;
}

} // namespace

/// The file is opened only when it is first asked about.
CharacterSet characters_of(const std::string& file) {
    return [file, face = std::optional<std::shared_ptr<FT_FaceRec>>{}](char32_t code) mutable {
        if (!face) {
            face = open_face(file);
        }
        return *face && FT_Get_Char_Index(face->get(), code) != 0;
    };
}

std::vector<SystemFont> list_system_fonts() {
    std::wstring windows(MAX_PATH, L'\0');
    windows.resize(GetWindowsDirectoryW(windows.data(), MAX_PATH));
    std::vector<SystemFont> fonts;
    std::error_code unused;
    for (const auto& entry :
         std::filesystem::directory_iterator{std::filesystem::path{windows} / "Fonts", unused}) {
        fonts.push_back({entry.path().string(), characters_of(entry.path().string())});
    }
    std::ranges::stable_sort(fonts, {}, [](const SystemFont& font) {
        return std::ranges::find(interface_fonts,
                                 name_key(std::filesystem::path{font.file}.filename().string()));
    });
    return fonts;
}

} // namespace marble::client
