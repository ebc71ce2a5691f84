#include "client/store/settings_file.h"

#include "common/os/files.h"
#include "common/rules/round.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"
#include "common/text/names.h"
#include "common/text/spelling.h"
#include "common/text/toml_text.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <span>
#include <sstream>
#include <utility>

namespace marble::client {

namespace {

namespace fs = std::filesystem;

/// Small enough that toml++, which recurses on every dot of a key, cannot run out of stack.
constexpr std::size_t max_settings_bytes = 16'384;
constexpr std::size_t max_list_item = 260;
constexpr int max_bad_lines = 8;

using Names = std::span<const std::string_view>;

/// The one list of what is in the file, for a `Reader` or a `Writer`.
template <typename AnySettings, typename Visit>
void visit_settings(AnySettings& settings, Visit& visit) {
    visit.number("volume", settings.volume, 0, 100);
    visit.number("dead_zone", settings.dead_zone, Settings::least_dead_zone, Settings::greatest_dead_zone);
    visit.flag("screen_shake", settings.screen_shake);
    visit.number("music_volume", settings.music_volume, 0, 100);
    visit.number("text_size", settings.text_size, 100, Settings::greatest_text_size);
    visit.flag("reduced_motion", settings.reduced_motion);
    visit.flag("high_contrast", settings.high_contrast);
    visit.flag("mouse_steering", settings.mouse_steering);
    visit.flag("input_delay", settings.input_delay);
    visit.flag("full_screen", settings.full_screen);
    visit.number("window_width", settings.window_width, 0, Settings::greatest_window_side);
    visit.number("window_height", settings.window_height, 0, Settings::greatest_window_side);
    visit.choice("bot_skill", settings.bot_skill, skill_names);
    visit.number("bots", settings.fill_to, 0, max_players);
    visit.list("recent_servers", settings.recent_servers, Settings::max_recent, "addresses");
    visit.table("lobby", [&](Visit& lobby) {
        lobby.number("cup", settings.setup.cup.rounds, 0, CupFormat::max_rounds);
        lobby.number("cup_points", settings.setup.cup.target, 0, CupFormat::max_target);
        lobby.list("left_out", settings.setup.left_out, GameSetup::max_left_out, "levels");
        for (const RuleOption& option : rule_options()) {
            if (!option.label.empty()) {
                lobby.rule(option, settings.setup.rules);
            }
        }
    });
    visit.table("keys", [&](Visit& keys) {
        for (std::size_t command = 0; command < command_names.size(); ++command) {
            keys.choice(command_names[command], settings.commands[command], key_names);
        }
    });
    visit.table("gamepad", [&](Visit& pad) {
        for (std::size_t action = 0; action < pad_action_names.size(); ++action) {
            pad.buttons(pad_action_names[action], settings.pad_buttons[action]);
        }
    });
    for (std::size_t number = 0; number < settings.players.size(); ++number) {
        visit.table(fmt::format("player{}", number + 1), [&](Visit& table) {
            auto& player = settings.players[number];
            table.name("name", player.name);
            table.choice("colour", player.skin.colour, colour_names);
            table.choice("pattern", player.skin.pattern, pattern_names);
            for (std::size_t action = 0; action < action_names.size(); ++action) {
                table.choice(action_names[action], player.keys[action], key_names);
            }
        });
    }
}

struct Writer {
    void number(std::string_view key, int value, int /*low*/, int /*high*/) { written.insert(key, value); }
    void flag(std::string_view key, bool value) { written.insert(key, value); }
    void name(std::string_view key, const std::string& value) {
        written.insert(key, sanitize_text(value, max_name_characters));
    }
    void choice(std::string_view key, auto value, Names names) {
        written.insert(key, names[static_cast<std::size_t>(value)]);
    }
    void rule(const RuleOption& option, const Rules& rules) {
        if (option.is_switch()) {
            written.insert(option.name, option.get(rules) != 0);
        } else {
            written.insert(option.name, option.get(rules));
        }
    }
    void list(std::string_view key, const std::vector<std::string>& values, std::size_t /*limit*/,
              std::string_view /*items*/) {
        toml::array array;
        array.insert(array.end(), values.begin(), values.end());
        written.insert(key, std::move(array));
    }
    void buttons(std::string_view key, const PadButtons& buttons) {
        toml::array array;
        for (const PadButton button : buttons) {
            array.push_back(pad_button_names[static_cast<std::size_t>(button)]);
        }
        written.insert(key, std::move(array));
    }
    void table(const std::string& key, auto visit) {
        Writer inner;
        visit(inner);
        written.insert(key, std::move(inner.written));
    }

    toml::table written;
};

/// Returns the place in `names` of the one that the node holds, whatever its letter case.
std::optional<std::size_t> find_name(const toml::node& node, Names names) {
    const auto found = std::ranges::find(names, name_key(node.value_or(std::string{})), name_key);
    return found != names.end() ? std::optional<std::size_t>{found - names.begin()} : std::nullopt;
}

/// It takes what it can, whatever the letter case, and notes the first fault.
class Reader {
public:
    Reader(const toml::table& table, std::optional<std::string>& fault) : table_(table), fault_(fault) {}

    void number(std::string_view key, int& value, int low, int high) {
        read(key, fmt::format("a whole number from {} to {}", low, high), [&](const toml::node& node) {
            const int given = node.is_number() ? node.value_or(low - 1) : low - 1;
            const bool fits = given >= low && given <= high;
            if (fits) {
                value = given;
            }
            return fits;
        });
    }

    void flag(std::string_view key, bool& value) {
        read(key, "true or false", [&](const toml::node& node) {
            value = node.value_exact<bool>().value_or(value);
            return node.is_boolean();
        });
    }

    void name(std::string_view key, std::string& value) {
        read(key, "text in quotes", [&](const toml::node& node) {
            value = sanitize_text(node.value_or(value), max_name_characters);
            return node.is_string();
        });
    }

    template <typename Choice>
    void choice(std::string_view key, Choice& value, Names names) {
        read(key, fmt::format("a name such as \"{}\"", names[static_cast<std::size_t>(value)]),
             [&](const toml::node& node) {
                 const auto place = find_name(node, names);
                 if (place) {
                     value = static_cast<Choice>(*place);
                 }
                 return place.has_value();
             });
    }
    void buttons(std::string_view key, PadButtons& value) {
        read(key, R"(a list of buttons such as ["A", "RB"])", [&](const toml::node& node) {
            const toml::array* array = node.as_array();
            PadButtons given;
            for (std::size_t item = 0; item < (array != nullptr ? array->size() : 1); ++item) {
                const auto place = find_name(array != nullptr ? (*array)[item] : node, pad_button_names);
                if (!place) {
                    return false;
                }
                given.insert(static_cast<PadButton>(*place));
            }
            if (!given.empty()) {
                value = given;
            }
            return !given.empty();
        });
    }

    void rule(const RuleOption& option, Rules& rules) {
        int value = option.get(rules);
        if (bool is_on = value != 0; option.is_switch()) {
            flag(option.name, is_on);
            value = is_on ? 1 : 0;
        } else {
            number(option.name, value, 0, option.high);
        }
        option.set(rules, value);
    }

    void list(std::string_view key, std::vector<std::string>& values, std::size_t limit,
              std::string_view items) {
        read(key, fmt::format("a list of up to {} {} in quotes", limit, items), [&](const toml::node& node) {
            const toml::array* array = node.as_array();
            for (std::size_t item = 0; array != nullptr && item < std::min(array->size(), limit); ++item) {
                if (const auto text = (*array)[item].value_exact<std::string>()) {
                    values.push_back(sanitize_text(*text, max_list_item));
                }
            }
            return array != nullptr && values.size() == array->size();
        });
    }

    void table(const std::string& key, auto visit) {
        read(key, fmt::format("a table, as in [{}]", key), [&](const toml::node& node) {
            if (const toml::table* table = node.as_table()) {
                Reader inner{*table, fault_};
                visit(inner);
                inner.check_for_strangers();
            }
            return node.is_table();
        });
    }

    /// Complains of keys that nothing has read, so it must be called last.
    void check_for_strangers() {
        const std::vector<std::string_view> known{known_.begin(), known_.end()};
        for (const auto& [key, node] : table_) {
            if (std::ranges::find(known, name_key(key.str())) == known.end()) {
                complain(node, fmt::format(R"(there is no setting "{}"; the nearest is "{}")",
                                           sanitize_text(key.str(), max_name_characters),
                                           nearest_word(key.str(), known)));
            }
        }
    }

private:
    void read(std::string_view key, const std::string& rule, auto take) {
        known_.emplace_back(key);
        for (const auto& [written, node] : table_) {
            if (name_key(written.str()) == key && !take(node)) {
                complain(node, fmt::format("{} must be {}", key, rule));
            }
        }
    }

    void complain(const toml::node& node, const std::string& cause) {
        fault_ = fault_.value_or(fmt::format("line {}: {}", node.source().begin.line, cause));
    }

    const toml::table& table_;
    std::optional<std::string>& fault_;
    std::vector<std::string> known_;
};

/// Lines that are not TOML are left out, up to a few, and the first of them is the `fault`.
Result<toml::table> parse(std::string_view bytes, std::optional<std::string>& fault) {
    if (bytes.size() > max_settings_bytes) {
        return Error{"it is larger than the limit of 16 KiB"};
    }
    const auto text = to_utf8(bytes);
    if (!text) {
        return text.error();
    }
    std::vector<std::string_view> lines = split_lines(*text);
    for (int left_out = 0; left_out <= max_bad_lines; ++left_out) {
        auto parsed = parse_toml(lines);
        const auto* error = std::get_if<TomlError>(&parsed);
        if (error == nullptr) {
            return std::get<toml::table>(std::move(parsed));
        }
        const std::string_view line = std::exchange(lines[error->at.line - 1], {});
        fault = fault.value_or(fmt::format("line {}, \"{}\": {}", error->at.line,
                                           sanitize_text(line, 2 * max_name_characters), error->advice));
    }
    return Error{*fault};
}

/// Keeps a copy of a damaged file. The file itself stays where it is, since it may be a link.
void set_aside(const fs::path& file, const std::string& fault, LoadedSettings& loaded) {
    const auto copy = is_read_only(file) ? Error{} : keep_copy(file, ".damaged");
    loaded.may_save = copy && !save_settings(file, loaded.settings);
    loaded.message =
        fmt::format("The settings file is damaged ({}). What could be read is in use, and the file {}.",
                    fault, copy ? "was set aside as " + printable(copy->string()) : "was left as it is");
}

toml::table to_table(const Settings& settings) {
    Writer writer;
    visit_settings(settings, writer);
    return std::move(writer.written);
}

/// Copies into `stored` what differs between `before` and `after`. All three come from `to_table`, and so
/// have the same keys.
void apply_changes(const toml::table& before, const toml::table& after, toml::table& stored) {
    for (const auto& [key, node] : after) {
        if (const toml::table* inner = node.as_table()) {
            apply_changes(*before[key].as_table(), *inner, *stored[key].as_table());
        } else if (toml::table{{key, node}} != toml::table{{key, before.at(key)}}) {
            stored.insert_or_assign(key, node);
        }
    }
}

std::optional<Error> write_table(const fs::path& file, const toml::table& table) {
    std::ostringstream text;
    text << "# Marble Arena writes this file anew whenever a setting changes. Keys are named by their place "
            "on a US keyboard.\nformat = "
         << settings_format << '\n'
         << toml::toml_formatter{table, toml::format_flags::allow_unicode_strings} << '\n';
    return write_file(file, text.str());
}

} // namespace

LoadedSettings load_settings(const fs::path& file, const KeyboardLayout& layout) {
    LoadedSettings loaded;
    if (std::error_code unused; !fs::exists(file, unused)) {
        return loaded;
    }
    const auto bytes = read_file(file, max_settings_bytes);
    if (!bytes) {
        return {{}, "The settings were not loaded, and will not be saved: " + bytes.error().message, false};
    }
    std::optional<std::string> fault;
    const auto table = parse(*bytes, fault);
    if (!table) {
        set_aside(file, table.error().message, loaded);
        return loaded;
    }
    Reader reader{*table, fault};
    int format = 1;
    reader.number("format", format, 1, std::numeric_limits<int>::max());
    visit_settings(loaded.settings, reader);
    reader.check_for_strangers();
    if (format == 1) {
        loaded.settings.convert_keys_to_positions(layout);
    }
    if (format > settings_format) {
        loaded.may_save = false;
        loaded.message = "The settings are from a newer version of the game. They are left as they are, so "
                         "changes will not be saved.";
    } else if (fault) {
        set_aside(file, *fault, loaded);
    }
    return loaded;
}

std::optional<Error> save_settings(const fs::path& file, const Settings& settings) {
    return write_table(file, to_table(settings));
}

std::optional<Error> save_changed_settings(const fs::path& file, const Settings& before, Settings after,
                                           const KeyboardLayout& layout) {
    const FileLock lock = lock_for_update(file);
    const LoadedSettings stored = file_id(file) ? load_settings(file, layout) : LoadedSettings{before};
    if (!stored.may_save) {
        return Error{stored.message.value_or("")};
    }
    if (after.recent_servers != before.recent_servers) {
        // This window's servers go before those that only other windows have joined.
        const std::vector<std::string> own =
            std::exchange(after.recent_servers, stored.settings.recent_servers);
        std::for_each(own.rbegin(), own.rend(),
                      [&](const std::string& server) { after.note_recent(server); });
    }
    toml::table table = to_table(stored.settings);
    apply_changes(to_table(before), to_table(after), table);
    return write_table(file, table);
}

SettingsStore::SettingsStore(std::optional<std::filesystem::path> file, KeyboardLayout layout)
    : file_(std::move(file)), layout_(std::move(layout)),
      loaded_(file_ ? load_settings(*file_, layout_) : LoadedSettings{}), saved_(loaded_.settings) {}

std::optional<Error> SettingsStore::keep(const Settings& settings) {
    if (!file_ || !loaded_.may_save || settings == saved_) {
        return std::nullopt;
    }
    const auto error = save_changed_settings(*file_, saved_, settings, layout_);
    if (!error) {
        saved_ = settings;
    }
    if (!error || has_failed_) {
        return std::nullopt;
    }
    has_failed_ = true;
    return Error{"The settings were not saved: " + error->message};
}

} // namespace marble::client
