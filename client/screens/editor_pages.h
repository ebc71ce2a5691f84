// The level that is open in the editor, and the pages that work on it.
#pragma once

#include "client/draft/draft_file.h"
#include "client/draft/workshop.h"
#include "client/screens/desk.h"

#include <functional>

namespace marble {

struct OpenLevel {
    explicit OpenLevel(DraftFile opened) : file(std::move(opened)), workshop(file.first_draft()) {}

    OpenLevel(const OpenLevel&) = delete;
    OpenLevel& operator=(const OpenLevel&) = delete;
    /// Unless the author gave it up, what is unsaved is kept for next time: the game may be ending on a
    /// signal.
    ~OpenLevel();

    /// Puts into the draft what is half done: a drag, a polyline, a name that is being typed.
    void settle();
    bool is_saved() const { return file.is_saved(workshop.draft()); }
    std::string title() const;

    DraftFile file;
    Workshop workshop;
    std::optional<std::string> typed_name;
    bool is_given_up = false;
};

using Sequel = std::function<void(Desk& desk)>;

// In these, `level` must outlive the pages that they put up.

/// It asks for a place if there is none, or `elsewhere` says so, and before it replaces other work. `then`
/// follows only if it is saved.
void save_level(OpenLevel& level, Desk& desk, bool elsewhere = false, const Sequel& then = {});
/// `then` follows at once if all is saved, and otherwise if the author saves it or gives it up.
void close_level(OpenLevel& level, Desk& desk, const Sequel& then);

std::shared_ptr<Page> level_settings_page(OpenLevel& level);
std::shared_ptr<Page> resize_page(OpenLevel& level);

} // namespace marble
