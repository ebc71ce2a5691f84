// The game's font, and the system's fonts for the scripts that it lacks.
#pragma once

#include "common/base/result.h"

#include <SFML/Graphics/Font.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace marble::client {

class Fonts {
public:
    struct Face {
        std::string file;
        sf::Font font;
    };

    /// Loads `file` as the main font, or else the system's sans-serif font.
    static Result<std::unique_ptr<Fonts>> load(const std::filesystem::path& file);

    Fonts();
    ~Fonts();

    const Face& main() const { return *main_; }
    /// Returns a font that has the character. That is the game's own if it has it, or if no font has.
    const Face& face_for(char32_t code);

private:
    struct FontList;

    const Face* open(const std::string& file);
    const Face* find(char32_t code);

    std::unique_ptr<FontList> font_list_;
    std::map<std::string, Face> faces_;
    std::map<char32_t, const Face*> chosen_;
    const Face* main_ = nullptr;
};

} // namespace marble::client
