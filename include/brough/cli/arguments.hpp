#pragma once

#include "brough/cli/grammar.hpp"

namespace brough::cli {

/// A command line that has been parsed but not yet acted on.
struct Arguments {
    struct Given {
        const Option* option;
        std::string value;
    };

    const Subcommand* command = nullptr;
    std::vector<Given> options{}; ///< They are in the order in which they were given.
    std::vector<std::string> operands{};
    bool wants_help = false;
    bool wants_version = false;

    /// Returns the names of the options that are given, and `the_operand` if there is
    /// one.
    std::vector<std::string_view> names() const;
};

/// Parses a command line. Throws UsageError, which ends in `advice`, if it is wrong.
Arguments read_arguments(std::vector<std::string> words, std::string_view advice = "see brough --help");

/// Parses the command of a visitor to a host, and throws UsageError unless all of it is open to visitors.
/// Nothing that passes can name a file or a folder, or act for another player.
Arguments read_visitors_arguments(std::string_view text);

/// Whether to read the user's own settings file. A visitor to a host has none.
enum class SettingsFile : std::uint8_t { read, ignore };

/// Returns the file of the choices that the player has made in the game, given the options so far.
using SavedOptions = std::function<store::Path(const Options&)>;

/// The arguments overrule the settings file, which overrules the saved options. Throws UsageError.
Options options_from(const Arguments& arguments, SettingsFile settings_file, const SavedOptions& saved);

/// Prints help or the version if that was asked for, and returns whether it was.
bool answers_by_itself(const Arguments& arguments);

} // namespace brough::cli
