// What the three programs have in common on the command line. Only a `main.cpp` includes it: CLI11 is slow
// to compile.
#pragma once

#include "common/base/parse_number.h"
#include "common/base/result.h"
#include "common/base/version.h"
#include "common/os/program.h"
#include "common/text/escape.h"
#include "common/transport/invite.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <cstdio>
#include <exception>
#include <functional>
#include <memory>
#include <optional>

namespace marble::inline cli {

inline constexpr int exit_failed = 1;
inline constexpr int exit_usage = 2;

/// Accepts a whole number from `low` to `high`.
inline CLI::Validator whole_number(int low, int high) {
    const auto check = [=](std::string& text) {
        const auto number = parse_number(text, low, high);
        if (!number) {
            return fmt::format("\"{}\" is not a whole number from {} to {}", text, low, high);
        }
        text = std::to_string(*number); // CLI11 would read a leading zero as octal.
        return std::string{};
    };
    return {check, ""};
}

/// Accepts any number from `low` to `high`.
inline CLI::Validator number(double low, double high) {
    const auto check = [=](const std::string& text) {
        return parse_number(text, low, high)
                   ? std::string{}
                   : fmt::format("\"{}\" is not a number from {} to {}", text, low, high);
    };
    return {check, ""};
}

/// Accepts HOST[:PORT][/CODE], or a link.
inline CLI::Validator invite() {
    const auto check = [](const std::string& text) {
        const auto target = parse_invite(text);
        return target ? std::string{} : target.error().message;
    };
    return {check, ""};
}

/// Adds a flag that can also be given a value, as in `--flag=false`.
inline CLI::Option* add_switch(CLI::App& app, const std::string& flag, const std::function<void(bool)>& set,
                               const std::string& help) {
    const auto check = [](std::string text) {
        return CLI::TypeValidator<bool>{}(text).empty()
                   ? std::string{}
                   : fmt::format("\"{}\" is neither true nor false", text);
    };
    return app.add_flag_function(
                  flag, [set](std::int64_t count) { set(count > 0); }, help)
        ->take_last()
        ->check(CLI::Validator{check, ""});
}

/// Adds an option whose value `--help` calls `placeholder`.
CLI::Option* add_value(CLI::App& app, const char* flag, auto& value, const char* help,
                       const char* placeholder) {
    return app.add_option(flag, value, help)->type_name(placeholder);
}

CLI::Option* add_count(CLI::App& app, const char* flag, auto& value, const char* help, int low, int high) {
    return add_value(app, flag, value, help, "N")->transform(whole_number(low, high));
}

/// Leaves at least two spaces between a flag and its meaning, by which help2man tells them apart.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        return Formatter::make_option_opts(option) + " ";
    }
};

/// Runs a program. `declare` adds its flags and returns its work, which may end in an error.
template <typename Declare>
int run_program(const char* name, const char* description, int argc, char** argv, Declare declare) {
    const auto complain = [&](std::string_view message) {
        show_failure(fmt::format("{}: {}", name, printable(message)));
    };
    prepare_program();
    try {
        CLI::App app{description, name};
        app.formatter(std::make_shared<HelpFormatter>());
        app.set_version_flag("--version", fmt::format("{} {}", name, release_version));
        const auto work = declare(app);
        try {
            app.parse(argc, argv);
        } catch (const CLI::Success& help) {
            return app.exit(help);
        } catch (const CLI::ParseError& error) {
            complain(fmt::format("{} (see --help)", error.what()));
            return exit_usage;
        }
        if (const std::optional<Error> error = work()) {
            complain(error->message);
            return exit_failed;
        }
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            complain("cannot write to standard output");
            return exit_failed;
        }
        return 0;
    } catch (const std::exception& error) {
        complain(error.what());
        return exit_failed;
    }
}

} // namespace marble::inline cli
