#include "brough/store/old_layout.hpp"

#include "brough/league/ranking.hpp"
#include "brough/store/contest_table.hpp"
#include "brough/store/players.hpp"
#include "brough/store/reserve.hpp"
#include "brough/store/settings_file.hpp"

#include <algorithm>
#include <map>

namespace brough::store {
namespace {

constexpr std::size_t largest_old_file = 16 << 20;

/// Returns the name and the trimmed text of each file in a folder. A name with a dot is of a draft.
std::map<std::string, std::string> entries_in(const Path& folder) {
    std::map<std::string, std::string> entries;
    for (const std::string& file : list_folder(folder))
        if (file.find('.') == std::string::npos)
            entries[file] = trim(without_bom(read_start(folder / file, largest_old_file)));
    return entries;
}

std::string key_named(std::string file) {
    std::ranges::replace(file, '_', '/');
    return file;
}

/// Undoes the encoding that made a player's name safe as a file's.
std::string name_in(std::string_view file) {
    std::string name;
    for (std::size_t at = 0; at < file.size(); ++at) {
        auto byte = static_cast<unsigned char>(file[at]);
        if (byte == '%' && at + 2 < file.size()) {
            std::from_chars(&file[at + 1], &file[at + 1] + 2, byte, 16);
            at += 2;
        }
        name += static_cast<char>(byte);
    }
    return name;
}

/// Throws std::bad_optional_access if a value is damaged.
league::Contest old_contest(const Layout& layout, const std::string& id, std::string_view text,
                            Players& players) {
    using league::Contest;
    std::map<std::string, std::string> fields;
    Contest contest{.id = id};
    for (const std::string_view line : split(text, '\n')) {
        const auto [key, value] = journal::split_first_word(trim(line));
        fields[key] = value;
        if (const auto [run, name] = journal::split_first_word(value); key == "entrant")
            contest.entrants.push_back(
                {players.enrol(std::string{name}), run, is_present(layout.journal(run))});
    }
    const auto number = [&](const std::string& key) { return parse_decimal<int>(fields[key]).value(); };
    contest.kind = named<Contest::Kind>(fields["kind"]).value();
    contest.name = fields["name"];
    contest.tier = number("tier");
    contest.rules = number("rules");
    contest.seed = GameSeed::parse(fields["seed"]).value();
    contest.opens = journal::parse_moment(fields["opens"]).value();
    contest.length = std::chrono::seconds{number("length")};
    contest.extension = std::chrono::seconds{number("extension")};
    if (fields.contains("weekly"))
        contest.weekly_since = contest.opens;
    if (fields.contains("void"))
        contest.state = Contest::State::called_off;
    else if (!is_present(layout.root / "races" / "open" / id))
        contest.state = Contest::State::played;
    return contest;
}

/// A damaged file is moved out of its folder, so that it is not lost with it.
void keep_damaged(const Layout& layout, const Path& file) {
    replace_file(layout.root / (file.filename().string() + ".damaged"), read_start(file, largest_old_file));
}

/// The files are keyed by the short id of their player. There are several only if an earlier release kept two
/// spellings of a name apart.
std::map<std::string, std::vector<Path>> old_files(const Layout& layout, std::string_view extension) {
    std::map<std::string, std::vector<Path>> files;
    for (const std::string& name : list_folder(layout.players()))
        if (const Path path = layout.players() / name;
            path.extension() == extension && !path.stem().has_extension())
            files[journal::short_id_for(name_in(path.stem().string()))].push_back(path);
    return files;
}

/// A login that had taken another name said so in its options.
std::optional<std::string> new_name_in(const Path& options) {
    try {
        for (const Setting& setting : read_settings(options))
            if (setting.name == "name" && setting.values.size() == 1 &&
                journal::is_player_name(setting.values[0]))
                return setting.values[0];
    } catch (const Error&) {
        return std::nullopt; // The fault is reported when the options are read.
    }
    return std::nullopt;
}

} // namespace

void take_in_host_files(const Layout& layout, const Kept& kept) {
    const Path& root = layout.root;
    Players players{kept};
    const ContestTable contests{kept};
    for (const auto& [file, name] : entries_in(root / "keys"))
        kept->change("INSERT INTO keys VALUES (?, ?)", key_named(file), players.enrol(name).id);
    for (const auto& [file, name] : entries_in(root / "bans"))
        kept->change("INSERT INTO bans VALUES (?, ?)", key_named(file), name);
    for (const auto& [run, nothing] : entries_in(root / "struck"))
        kept->change("INSERT INTO strikes VALUES (?)", run);
    for (const auto& [old, run] : entries_in(root / "renamed"))
        kept->change("INSERT INTO old_ids VALUES (?, ?)", old, run);
    for (const auto& [file, text] : entries_in(root / "dailies")) {
        const std::string day = file.substr(0, file.find("-gauntlet"));
        if (const auto seed = GameSeed::parse(text); seed && journal::is_day(day)) {
            journal::Header daily = league::daily_of(journal::midnight_of(day), day != file);
            daily.seed = *seed;
            contests.insert_daily(daily);
        } else {
            keep_damaged(layout, root / "dailies" / file);
        }
    }
    for (const auto& [id, text] : entries_in(root / "races" / "all")) {
        try {
            contests.insert(old_contest(layout, id, text, players));
        } catch (const std::bad_optional_access&) {
            keep_damaged(layout, root / "races" / "all" / id);
        }
    }
    // A folder with no reserve has come from a backup, whose heartbeat says nothing about downtime.
    const Path heartbeat = root / "races" / "heartbeat";
    if (const Reserve reserve{root}; is_present(heartbeat) && is_present(reserve.heartbeat().parent_path()))
        replace_file(reserve.heartbeat(), read_start(heartbeat, largest_old_file));
}

void take_in_players(const Layout& layout, const Kept& kept) {
    Players players{kept};
    for (const auto& [id, files] : old_files(layout, ".toml"))
        if (const auto name = new_name_in(files.back()))
            players.give_login(name_in(files.back().stem().string()), players.enrol(*name));
    for (const auto& [id, files] : old_files(layout, ".puzzles"))
        players.enrol(name_in(files.back().stem().string()));
}

void move_old_files(const Layout& layout) {
    for (const auto& [id, files] : old_files(layout, ".toml"))
        move_file(files.back(), layout.options(id));
    for (const auto& [id, files] : old_files(layout, ".puzzles")) {
        if (files.size() == 1 && !is_present(layout.progress(id))) {
            move_file(files.front(), layout.progress(id));
            continue;
        }
        std::string lines;
        for (const Path& file : files)
            lines += concat(without_bom(read_start(file, largest_old_file)), '\n');
        if (!is_present(layout.progress(id))) // It is there already if this was cut short.
            replace_file(layout.progress(id), lines);
        std::ranges::for_each(files, discard);
    }
    sync_folder(layout.players());
    for (const std::string_view folder : split("aliases bans codes dailies duels guesses keys names queues "
                                               "races rates renamed seats shares struck "
                                               "unfinished watchers",
                                               ' ')) {
        std::error_code ignored; // What cannot be removed does no harm.
        std::filesystem::remove_all(layout.root / folder, ignored);
    }
}

} // namespace brough::store
