// Opens and saves a level document, and keeps the recovery file that outlives a crash.
#pragma once

#include "client/editor/level_source.h"
#include "common/os/files.h"

#include <filesystem>

namespace marble::client {

/// A recovery file holds work that was neither saved nor discarded.
struct RecoveryFile {
    std::filesystem::path copy;
    /// The level's own file is empty if it had never been saved.
    std::filesystem::path file;
    std::string text;
};

/// Lists the recovery files. Those that cannot be read are left where they are.
std::vector<RecoveryFile> find_recovery_files();

class DocumentFile {
public:
    /// Makes a small room with a start and an exit, that is to be saved as `file` if that is not empty.
    static DocumentFile fresh(std::filesystem::path file = {});
    /// Opens a level, or a fresh one if the file does not exist. A bundled or downloaded level is opened as a
    /// copy, which has no path yet.
    static Result<DocumentFile> open(const std::filesystem::path& file);
    static Result<DocumentFile> restore(const RecoveryFile& recovery);

    const LevelDocument& initial_document() const { return source_.document(); }
    std::string text_of(const LevelDocument& document) const { return source_.write(document); }
    /// Returns an empty path until the document has one.
    const std::filesystem::path& path() const { return path_; }
    bool is_saved(const LevelDocument& document) const { return saved_ == document; }
    /// Returns true if saving to `file` would replace something that this object has not read or written.
    bool would_replace_other_work(const std::filesystem::path& file) const;

    /// Saves the document. A failure leaves the old file whole.
    std::optional<Error> save(const LevelDocument& document, const std::filesystem::path& file);

    /// Writes the recovery file, or removes it if there is nothing unsaved.
    std::optional<Error> autosave(const LevelDocument& document);
    void discard();

private:
    DocumentFile(LevelSource source, std::filesystem::path file);

    LevelSource source_;
    std::filesystem::path path_;
    std::optional<LevelDocument> saved_;
    std::optional<std::string> on_disk_;
    std::filesystem::path copy_;
    FileLock lock_;
};

} // namespace marble::client
