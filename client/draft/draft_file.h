// Where a draft came from and goes to, and the copy of it that outlives a crash.
#pragma once

#include "client/draft/manuscript.h"
#include "common/os/files.h"

#include <filesystem>

namespace marble {

/// Work that was never saved or given up.
struct Rescue {
    std::filesystem::path copy;
    /// Empty if it had no place yet.
    std::filesystem::path file;
    std::string text;
};

/// Those that cannot be read are left where they are.
std::vector<Rescue> find_rescues();

class DraftFile {
public:
    /// A small room with a start and an exit, that is to be saved as `file` if that is not empty.
    static DraftFile fresh(std::filesystem::path file = {});
    /// One that does not exist is fresh. A bundled or downloaded level is opened as a copy, which has no
    /// place yet.
    static Result<DraftFile> open(const std::filesystem::path& file);
    static Result<DraftFile> restore(const Rescue& rescue);

    const Draft& first_draft() const { return manuscript_.draft(); }
    std::string text_of(const Draft& draft) const { return manuscript_.write(draft); }
    /// Empty until it has a place.
    const std::filesystem::path& path() const { return path_; }
    bool is_saved(const Draft& draft) const { return saved_ == draft; }
    /// Whether saving there would replace something that this has not read or written.
    bool would_replace_other_work(const std::filesystem::path& file) const;

    /// A failure leaves the old file whole.
    std::optional<Error> save(const Draft& draft, const std::filesystem::path& file);

    /// Writes the copy, or removes it if there is nothing unsaved.
    std::optional<Error> keep_safe(const Draft& draft);
    void give_up();

private:
    DraftFile(Manuscript manuscript, std::filesystem::path file);

    Manuscript manuscript_;
    std::filesystem::path path_;
    std::optional<Draft> saved_;
    std::optional<std::string> on_disk_;
    std::filesystem::path copy_;
    FileLock lock_;
};

} // namespace marble
