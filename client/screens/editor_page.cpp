// Chooses what to edit.
#include "client/screens/activities.h"
#include "client/screens/pages.h"
#include "common/level/library.h"
#include "common/os/user_folders.h"
#include "common/text/names.h"
#include "common/text/printable.h"

namespace marble::client {
namespace {

namespace fs = std::filesystem;

std::string label_of(const fs::path& file) {
    return file.empty() ? "New level" : sanitize_text(file.stem().string(), max_level_name);
}

void begin_editing(Result<DocumentFile> file, Desk& desk) {
    if (file) {
        desk.begin(editor_activity(std::move(*file)));
    } else {
        desk.warn(file.error().message);
    }
}

std::shared_ptr<Page> offer_back(const RecoveryFile& recovery) {
    const auto throw_away = [recovery](Desk& desk) {
        if (auto restored = DocumentFile::restore(recovery)) {
            restored->discard();
        }
        if (!recovery.file.empty()) {
            begin_editing(DocumentFile::open(recovery.file), desk);
        }
    };
    return question_page("Unsaved work",
                         "The editor ended before your changes to \"" + label_of(recovery.file) +
                             "\" were saved.",
                         {{"Restore my changes", "",
                           [recovery](Desk& desk) { begin_editing(DocumentFile::restore(recovery), desk); }},
                          {"Throw them away", "", throw_away},
                          {"Back", "", {}}});
}

void add_files(const fs::path& folder, const std::string& detail, std::vector<PageOption>& options) {
    for (const fs::path& file : level_files_in(folder)) {
        options.push_back({label_of(file), detail, [file](Desk& desk) {
                               if (const auto error = edit(file, desk)) {
                                   desk.warn(error->message);
                               }
                           }});
    }
}

} // namespace

std::optional<Error> edit(const fs::path& file, Desk& desk) {
    auto opened = DocumentFile::open(file);
    if (!opened) {
        return opened.error();
    }
    for (const RecoveryFile& recovery : find_recovery_files()) {
        if (!recovery.file.empty() && recovery.file == opened->path()) {
            desk.open(offer_back(recovery));
            return std::nullopt;
        }
    }
    begin_editing(std::move(opened), desk);
    return std::nullopt;
}

std::shared_ptr<Page> editor_page() {
    std::vector<PageOption> options;
    for (const RecoveryFile& recovery : find_recovery_files()) {
        options.push_back({label_of(recovery.file), "unsaved work",
                           [recovery](Desk& desk) { desk.open(offer_back(recovery)); }});
    }
    options.push_back(
        {"Start a new level", "", [](Desk& desk) { begin_editing(DocumentFile::fresh(), desk); }});
    const fs::path own = user_level_folder().value_or("");
    add_files(own, "yours", options);
    options.push_back({"Start from a bundled level", "", [](Desk& desk) {
                           std::vector<PageOption> bundled;
                           add_files(bundled_level_folder(), "", bundled);
                           bundled.push_back({"Back", "", {}});
                           desk.open(question_page("Bundled levels", "You edit a copy.", std::move(bundled)));
                       }});
    options.push_back({"Back", "", {}});
    return question_page("Level editor", "Your levels are kept in " + printable(own.string()),
                         std::move(options));
}

} // namespace marble::client
