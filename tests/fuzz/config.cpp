// The files and lines that people write: the server's config, the game's settings and its other small files,
// and addresses. Each reader gets every input.
#include "client/store/known_servers.h"
#include "client/store/settings_file.h"
#include "common/crypto/key_file.h"
#include "common/os/files.h"
#include "common/transport/invite.h"
#include "server/admin/load_config.h"
#include "tests/fuzz/script.h"
#include "tests/fuzz/targets.h"
#include "tests/support/temp_folder.h"

namespace marble::test {

using namespace client;

namespace {

void read_as_files(std::string_view text) {
    const TempFolder folder;
    const std::filesystem::path file = folder.path() / "file";
    write_file(file, text, Durability::Cached);
    static_cast<void>(load_or_create_key(file));
    static_cast<void>(known_key(file, "example.org:28420"));
    const LoadedSettings loaded = load_settings(file);
    const auto kept = read_file(
        loaded.message && loaded.may_save ? file.string() + ".damaged" : file.string(), text.size());
    require(kept && *kept == text, "a file that is read is not lost");
    require(!save_settings(file, loaded.settings) && load_settings(file).settings == loaded.settings,
            "settings that were read can be saved and read again");
}

void run(ByteView input) {
    const std::string_view text = text_of(input);
    if (const auto raw_settings = parse_config(text, "fuzz")) {
        ServerSettings settings;
        apply_settings(*raw_settings, settings);
    } else {
        require(raw_settings.error().message.starts_with("fuzz"), "an error names the file");
    }
    static_cast<void>(parse_invite(text));
    parse_range(std::string{text});
    read_as_files(text);
}

std::vector<Bytes> seeds() {
    const TempFolder folder;
    save_settings(folder.path() / "settings", {});
    remember_server(folder.path() / "servers", "example.org:28420", {});
    std::vector<std::string> texts{
        "[::1]:28420/BCDFGH", "192.0.2.0/24", "bans = ['10.0.0.0/8']\n[tuning]\nthrust = 0.2\n",
        "[[arena]]\nname = 'A'\ncup = 3\nrules.teams = true\n[[arena]]\nname = 'B'\n"};
    std::string& config = texts.emplace_back();
    for (const Setting& setting : all_settings()) {
        const std::string example = example_config();
        const std::size_t line = example.find("\n#" + setting.key + " =") + 2;
        config += example.substr(line, example.find('\n', line) + 1 - line);
    }
    for (const char* name : {"settings", "servers"}) {
        texts.push_back(*read_file(folder.path() / name, max_config_bytes));
    }
    texts.push_back("marble-arena-key 1\n" + to_hex(Secret{1}) + '\n');
    std::vector<Bytes> inputs;
    for (const std::string& text : texts) {
        append(inputs.emplace_back(), bytes_of(text));
    }
    return inputs;
}

} // namespace

FuzzTarget config_target() {
    return {"config", run, seeds};
}

} // namespace marble::test
