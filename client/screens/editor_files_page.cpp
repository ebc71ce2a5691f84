// Chooses what to edit, and offers back what was left unsaved.
#include "client/screens/page.h"
#include "client/screens/screen_factories.h"
#include "common/level/library.h"
#include "common/os/folders.h"
#include "common/text/escape.h"
#include "common/text/names.h"

namespace marble::client {

namespace {

namespace fs = std::filesystem;

std::string label_of(const fs::path& file) {
    return file.empty() ? "New level" : sanitize_text(file.stem().string(), max_level_name);
}

void begin_editing(Result<DocumentFile> file, const EditorServices& services) {
    if (file) {
        services.screens.open(editor_screen(std::move(*file), services));
    } else {
        services.notices.report(file.error());
    }
}

ScreenPtr recovery_page(const RecoveryFile& recovery, const EditorServices& services) {
    const auto throw_away = [=] {
        if (auto restored = DocumentFile::restore(recovery)) {
            restored->discard();
        }
        if (!recovery.file.empty()) {
            begin_editing(DocumentFile::open(recovery.file), services);
        }
    };
    return question_page(
        "Unsaved work",
        "The editor ended before your changes to \"" + label_of(recovery.file) + "\" were saved.",
        {{"Restore my changes", "", [=] { begin_editing(DocumentFile::restore(recovery), services); }},
         {"Throw them away", "", throw_away},
         {"Back"}});
}

void add_files(const fs::path& folder, const std::string& detail, const EditorServices& services,
               std::vector<PageOption>& options) {
    for (const fs::path& file : level_files_in(folder)) {
        const auto open = [=] {
            if (auto opened = DocumentFile::open(file)) {
                edit(std::move(*opened), services);
            } else {
                services.notices.report(opened.error());
            }
        };
        options.push_back({label_of(file), detail, open});
    }
}

} // namespace

void edit(DocumentFile file, const EditorServices& services) {
    for (const RecoveryFile& recovery : find_recovery_files()) {
        if (!recovery.file.empty() && recovery.file == file.path()) {
            services.screens.open(recovery_page(recovery, services));
            return;
        }
    }
    begin_editing(std::move(file), services);
}

ScreenPtr editor_files_page(const EditorServices& services) {
    const auto list_bundled = [=] {
        std::vector<PageOption> bundled;
        add_files(bundled_level_folder(), "", services, bundled);
        add_files(extra_level_folder(), "not in the rotation", services, bundled);
        bundled.push_back({"Back"});
        services.screens.open(question_page("Bundled levels", "You edit a copy.", std::move(bundled)));
    };
    std::vector<PageOption> options;
    for (const RecoveryFile& recovery : find_recovery_files()) {
        options.push_back({label_of(recovery.file), "unsaved work",
                           [=] { services.screens.open(recovery_page(recovery, services)); }});
    }
    options.push_back({"Start a new level", "", [=] { begin_editing(DocumentFile::fresh(), services); }});
    const fs::path own = user_level_folder().value_or("");
    add_files(own, "yours", services, options);
    options.push_back({"Start from a bundled level", "", list_bundled});
    options.push_back({"Back"});
    return question_page("Level editor", "Your levels are kept in " + printable(own.string()),
                         std::move(options));
}

} // namespace marble::client
