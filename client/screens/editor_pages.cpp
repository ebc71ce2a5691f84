#include "client/screens/editor_pages.h"

#include "client/screens/pages.h"
#include "common/os/user_folders.h"
#include "common/rules/modes.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/text/printable.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

namespace fs = std::filesystem;

void write_to(const fs::path& file, OpenLevel& level, Desk& desk, const Continuation& then) {
    if (const auto error = level.file.save(level.tools.document(), file)) {
        desk.warn("Not saved: " + error->message);
        return;
    }
    desk.forget_levels();
    desk.tell("Saved as " + printable(file.string()));
    if (then) {
        then(desk);
    }
}

void save_to(const fs::path& file, OpenLevel& level, Desk& desk, const Continuation& then) {
    if (is_read_only(file)) {
        desk.open(question_page(
            "It is read-only",
            printable(file.string()) + " cannot be changed, but your work can be saved under another name.",
            {{"Save as", "", [&level, then](Desk& at) { save_level(level, at, true, then); }},
             {"Back", "", {}}}));
        return;
    }
    if (!level.file.would_replace_other_work(file)) {
        write_to(file, level, desk, then);
        return;
    }
    desk.open(question_page(
        "Replace it?",
        printable(file.string()) +
            (file == level.file.path() ? " was changed by something else." : " is there already."),
        {{"Choose another name", "", [&level, then](Desk& at) { save_level(level, at, true, then); }},
         {"Replace it", "what is there is lost",
          [file, &level, then](Desk& at) { write_to(file, level, at, then); }},
         {"Back", "", {}}}));
}

class SaveAsPage : public Page {
public:
    SaveAsPage(OpenLevel& level, Continuation then)
        : level_(level), then_(std::move(then)),
          name_(level.tools.document().name.empty() ? "" : file_stem(level.tools.document().name)) {}

    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        Form form{ui, state_, "Save as"};
        bool save = form.text("File name", name_, {.max_characters = 200, .hint = "my-level"});
        const fs::path file = place();
        const bool is_hidden = file.filename().string().starts_with('.');
        if (is_hidden) {
            form.note("A name that begins with a dot makes a hidden file, which the game never lists.",
                      rgb::warning);
        } else {
            form.note(file.parent_path() == user_level_folder()
                          ? "It goes into your own folder, and shows up under Host."
                          : printable(file.string()));
        }
        save = form.button("Save") || save;
        if (form.back()) {
            desk.close_page();
        } else if (save && !is_hidden) {
            desk.close_all_pages();
            save_to(file, level_, desk, then_);
        }
    }

private:
    fs::path place() const {
        const std::string name{trim(name_).empty() ? "my-level" : trim(name_)};
        const fs::path file =
            fs::absolute(user_level_folder().value_or(".") / with_home(name)).lexically_normal();
        return file.extension() == ".txt" ? file : fs::path{file.string() + ".txt"};
    }

    OpenLevel& level_;
    Continuation then_;
    std::string name_;
};

class LevelSettingsPage : public Page {
public:
    explicit LevelSettingsPage(OpenLevel& level) : level_(level), name_(level.tools.document().name) {}

    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        LevelDocument document = level_.tools.document();
        Form form{ui, state_, "Name, time, modes"};
        const bool entered =
            form.text("Name", name_, {.max_characters = max_level_name, .hint = "the file's name, if empty"});
        if (const int way = form.stepper("Time limit", fmt::format("{} s", document.time_limit.count()));
            way != 0) {
            constexpr std::chrono::seconds step{5};
            document.time_limit =
                std::clamp(document.time_limit / step * step + way * step, step, max_time_limit);
        }
        form.heading("Modes");
        form.note("With none on, it is played in all that its tiles allow.");
        for (const ModeNeeds& needs : mode_needs) {
            bool on = std::ranges::count(document.modes, needs.mode) > 0;
            const bool was_on = on;
            form.toggle(fmt::format("{}  (needs {})", find_mode(needs.mode)->title, needs.tile_symbols), on);
            if (on != was_on && std::erase(document.modes, needs.mode) == 0) {
                document.modes.emplace_back(needs.mode);
            }
        }
        const bool done = form.back("Done") || entered;
        // The name is one step of the history, not one for each letter.
        level_.typed_name = name_;
        if (document != level_.tools.document()) {
            level_.tools.change([&](LevelDocument& edited) { edited = document; });
        }
        if (done) {
            level_.settle();
            desk.close_page();
        }
    }

private:
    OpenLevel& level_;
    std::string name_;
};

class ResizePage : public Page {
public:
    explicit ResizePage(OpenLevel& level) : level_(level) {}

    void show(Desk& desk, Ui& ui, Controls& /*controls*/, Time /*now*/) override {
        const Grid& grid = level_.tools.document().grid;
        Form form{ui, state_, "Resize"};
        form.heading(fmt::format("From {} \u00d7 {} tiles to {} \u00d7 {}", grid.width, grid.height,
                                 grid.width + margins_.left + margins_.right,
                                 grid.height + margins_.top + margins_.bottom));
        const auto edge = [&](const char* label, int& margin, int side, int opposite) {
            const int change = form.stepper(label, fmt::format("{:+}", margin)) * (by_tens_ ? 10 : 1);
            margin = std::clamp(margin + change, 1 - side - opposite, max_map_side - side - opposite);
        };
        edge("Right edge", margins_.right, grid.width, margins_.left);
        edge("Bottom edge", margins_.bottom, grid.height, margins_.top);
        edge("Left edge", margins_.left, grid.width, margins_.right);
        edge("Top edge", margins_.top, grid.height, margins_.bottom);
        form.note("Left and Right move an edge. New tiles are drops, outside what is there.");
        form.toggle("Ten at a time", by_tens_);
        const bool resizes = form.button("Resize", "Undo brings back what is cut off");
        if (resizes) {
            level_.tools.change([&](LevelDocument& document) { resize(document, margins_); });
        }
        if (form.back("Cancel") || resizes) {
            desk.close_page();
        }
    }

private:
    OpenLevel& level_;
    Margins margins_;
    bool by_tens_ = false;
};

} // namespace

OpenLevel::~OpenLevel() {
    settle();
    if (is_discarded) {
        file.discard();
    } else {
        static_cast<void>(file.autosave(tools.document()));
    }
}

void OpenLevel::settle() {
    tools.change([this](LevelDocument& document) {
        document.name = sanitize_text(typed_name.value_or(document.name), max_level_name);
    });
    typed_name.reset();
}

std::string OpenLevel::title() const {
    const std::string& name = tools.document().name;
    const std::string stem =
        file.path().empty() ? "New level" : sanitize_text(file.path().stem().string(), max_level_name);
    return name.empty() ? stem : name;
}

void save_level(OpenLevel& level, Desk& desk, bool elsewhere, const Continuation& then) {
    level.settle();
    if (elsewhere || level.file.path().empty()) {
        desk.open(std::make_shared<SaveAsPage>(level, then));
    } else {
        save_to(fs::path{level.file.path()}, level, desk, then);
    }
}

void close_level(OpenLevel& level, Desk& desk, const Continuation& then) {
    level.settle();
    if (level.is_saved()) {
        then(desk);
        return;
    }
    const auto discard = [&level, then](Desk& at) {
        level.is_discarded = true;
        then(at);
    };
    desk.open(question_page("Save your changes?", "\"" + level.title() + "\" has changes that are not saved.",
                            {{"Save", "", [&level, then](Desk& at) { save_level(level, at, false, then); }},
                             {"Throw them away", "", discard},
                             {"Back to the editor", "", {}}}));
}

std::shared_ptr<Page> level_settings_page(OpenLevel& level) {
    return std::make_shared<LevelSettingsPage>(level);
}

std::shared_ptr<Page> resize_page(OpenLevel& level) {
    return std::make_shared<ResizePage>(level);
}

} // namespace marble::client
