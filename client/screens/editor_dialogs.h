// The level that is open in the editor, and the pages that work on it.
#pragma once

#include "client/editor/document_file.h"
#include "client/editor/editor_tools.h"
#include "client/screens/screen_factories.h"

#include <functional>

namespace marble::client {

struct OpenLevel {
    OpenLevel(DocumentFile opened, const EditorServices& given)
        : services(given), file(std::move(opened)), tools(file.initial_document()) {}

    OpenLevel(const OpenLevel&) = delete;
    OpenLevel& operator=(const OpenLevel&) = delete;
    /// Autosaves what is unsaved, unless the author discarded it, since the game may be ending on a signal.
    ~OpenLevel();

    /// Puts into the document what is half done: a drag, a polyline, a name that is being typed.
    void settle();
    bool is_saved() const { return file.is_saved(tools.document()); }
    std::string title() const;

    EditorServices services;
    DocumentFile file;
    EditorTools tools;
    std::optional<std::string> typed_name;
    bool is_discarded = false;
};

using Continuation = std::function<void()>;

// In these, `level` must outlive the pages that they put up.

/// Saves the level. It asks for a path if there is none, or `elsewhere` says so, and before it replaces other
/// work. `then` follows only if it is saved.
void save_level(OpenLevel& level, bool elsewhere = false, const Continuation& then = {});
/// Closes the level. `then` follows at once if all is saved, and otherwise if the author saves or discards
/// it.
void close_level(OpenLevel& level, const Continuation& then);

ScreenPtr level_settings_page(OpenLevel& level);
ScreenPtr resize_page(OpenLevel& level);
/// Lets the author choose the kind of object to place.
ScreenPtr object_kinds_page(OpenLevel& level);
/// Sets up the object that was last placed or touched.
ScreenPtr object_settings_page(OpenLevel& level);

} // namespace marble::client
