#include "client/draft/draft_file.h"

#include "common/crypto/keys.h"
#include "common/level/library.h"
#include "common/os/files.h"
#include "common/os/user_folders.h"

#include <algorithm>

namespace marble {
namespace {

namespace fs = std::filesystem;

/// Then a line with the path, and then the level.
constexpr std::string_view rescue_header = "marble-arena-unsaved 1\n";
constexpr std::size_t max_rescue_bytes = 2 * max_level_bytes;

fs::path rescue_folder() {
    const auto data = user_data_folder();
    return data ? *data / "unsaved" : fs::path{};
}

fs::path lock_for(fs::path copy) {
    return copy.replace_extension(".lock");
}

std::optional<std::string> bytes_in(const fs::path& file) {
    const auto bytes = read_file(file, max_level_bytes);
    return bytes ? std::optional{*bytes} : std::nullopt;
}

std::string fresh_text() {
    std::string text;
    for (int row = 0; row < 13; ++row) {
        const char* inside = row == 6 ? "#_S_______________E_#" : "#___________________#";
        text += std::string{row % 12 == 0 ? "#####################" : inside} + '\n';
    }
    return text + "---\nformat = " + std::to_string(level_format) + '\n';
}

} // namespace

std::vector<Rescue> find_rescues() {
    std::vector<Rescue> rescues;
    for (const fs::path& copy : text_files_in(rescue_folder())) {
        const auto bytes = read_file(copy, max_rescue_bytes);
        const std::size_t end = bytes && bytes->starts_with(rescue_header)
                                    ? bytes->find('\n', rescue_header.size())
                                    : std::string::npos;
        // One that is locked belongs to an editor that is still open.
        if (const auto lock = try_lock(lock_for(copy)); end != std::string::npos && (!lock || *lock)) {
            rescues.push_back({copy, bytes->substr(rescue_header.size(), end - rescue_header.size()),
                               bytes->substr(end + 1)});
        }
    }
    return rescues;
}

DraftFile::DraftFile(Manuscript manuscript, fs::path file)
    : manuscript_(std::move(manuscript)), path_(std::move(file)), saved_(manuscript_.draft()),
      on_disk_(bytes_in(path_)),
      copy_(rescue_folder().empty() ? fs::path{}
                                    : rescue_folder() / (to_hex(random_secret()).substr(0, 16) + ".txt")) {}

DraftFile DraftFile::fresh(fs::path file) {
    return {*Manuscript::read(fresh_text(), ""), std::move(file)};
}

Result<DraftFile> DraftFile::open(const fs::path& file) {
    std::error_code unused;
    const fs::path path = fs::absolute(file, unused).lexically_normal();
    if (!fs::exists(path, unused)) {
        return fresh(path);
    }
    const auto bytes = read_file(path, max_level_bytes);
    auto manuscript = bytes ? Manuscript::read(*bytes, file.string()) : bytes.error();
    if (!manuscript) {
        return manuscript.error();
    }
    const auto cache = user_cache_folder();
    const bool is_borrowed =
        is_within(path, bundled_level_folder()) || (cache && is_within(path, *cache / "levels"));
    return DraftFile{std::move(*manuscript), is_borrowed ? fs::path{} : path};
}

Result<DraftFile> DraftFile::restore(const Rescue& rescue) {
    auto manuscript = Manuscript::read(rescue.text, rescue.copy.string());
    if (!manuscript) {
        return manuscript.error();
    }
    DraftFile restored{std::move(*manuscript), rescue.file};
    restored.saved_.reset();
    restored.copy_ = rescue.copy;
    if (std::error_code unused;
        fs::last_write_time(rescue.file, unused) > fs::last_write_time(rescue.copy, unused)) {
        restored.on_disk_.reset();
    }
    return restored;
}

bool DraftFile::would_replace_other_work(const fs::path& file) const {
    std::error_code unused;
    return fs::exists(file, unused) && (file != path_ || !on_disk_ || bytes_in(file) != on_disk_);
}

std::optional<Error> DraftFile::save(const Draft& draft, const fs::path& file) {
    const std::string text = text_of(draft);
    // What could not be opened again is not saved.
    if (const auto reread = Manuscript::read(text, file.string());
        !reread || reread->draft().grid != draft.grid) {
        return reread ? Error{"the top row would be read as a title; put a wall or floor in it"}
                      : reread.error();
    }
    if (auto error = write_shared_file(file, text)) {
        return error;
    }
    path_ = file;
    saved_ = draft;
    on_disk_ = text;
    give_up();
    return std::nullopt;
}

std::optional<Error> DraftFile::keep_safe(const Draft& draft) {
    if (is_saved(draft) || copy_.empty()) {
        give_up();
        return std::nullopt;
    }
    if (const auto lock = lock_ ? lock_ : try_lock(lock_for(copy_))) {
        lock_ = *lock;
    }
    const std::string place = path_.string().find('\n') == std::string::npos ? path_.string() : "";
    return write_file(copy_, std::string{rescue_header} + place + '\n' + text_of(draft));
}

void DraftFile::give_up() {
    std::error_code unused;
    fs::remove(copy_, unused);
    fs::remove(lock_for(copy_), unused);
    lock_.reset();
}

} // namespace marble
