#include "brough/journal/header.hpp"

#include "brough/core/error.hpp"
#include "brough/core/lines.hpp"
#include "brough/core/unicode.hpp"
#include "brough/dungeon/limits.hpp"

#include <algorithm>
#include <utility>

namespace brough::journal {
namespace {

template <typename Value>
Value required(std::optional<Value> value, std::string_view key, std::string_view text) {
    if (!value)
        throw Error(quote(text), " is not a valid ", key);
    return *value;
}

std::optional<std::string> text_if(bool valid, std::string_view text) {
    return valid ? std::optional{std::string{text}} : std::nullopt;
}

void check_version(std::string_view what, int version, int newest) {
    if (version > newest)
        throw Error(what, " version ", version, " is newer than this brough knows (", newest,
                    "); upgrade brough");
    if (version < 1)
        throw Error("there is no ", what, " version ", version);
}

std::optional<Computer> computer_in(std::string_view text) {
    const Words words = split_first_word(text);
    const auto number = parse_decimal<std::uint8_t>(words.first);
    const Words rest = split_first_word(words.rest);
    const auto rating = parse_decimal<std::uint16_t>(rest.first);
    if (!rest.rest.empty() && rest.rest != "unrated")
        return std::nullopt;
    return number && *number > 0 && rating ? std::optional{Computer{*number, *rating, rest.rest.empty()}}
                                           : std::nullopt;
}

bool is_player_id(std::string_view text) {
    return length(text) >= short_id_digits && is_run_id(text);
}

/// Before format 4, a rival had only a name. In a race, the player's own name may well be a namesake's.
std::string rival_id_by_name(const Header& header) {
    const bool is_someone_else =
        header.opponent == Opponent::visitor || folded(header.rival) != folded(header.player);
    return !header.rival.empty() && !header.computer && is_someone_else ? short_id_for(header.rival) : "";
}

int first_format_with(std::string_view key) {
    if (key == "player-id" || key == "rival-id" || key == "order")
        return 4;
    if (key == "race" || key == "computer")
        return 3;
    return key == "tier" || key == "side" ? 2 : 1;
}

int format_in(std::string_view line) {
    const Words program = split_first_word(line);
    const Words kind = split_first_word(program.rest);
    if (program.first != "brough" || kind.first != "journal")
        throw Error("not a brough journal");
    const int version = required(parse_decimal<int>(kind.rest), "format version", kind.rest);
    check_version("format", version, format_version);
    return version;
}

} // namespace

bool is_player_name(std::string_view text) {
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; };
    return !text.empty() && text.size() <= longest_name && text == trim(text) &&
           std::ranges::none_of(text, is_control);
}

std::string short_id_for(std::string_view name) {
    return hex(hash_of(std::string_view{folded(name)}), short_id_digits);
}

std::string short_id_in(std::string_view player_id) {
    return std::string{player_id.substr(0, short_id_digits)};
}

std::string id_of_player(const Header& header) {
    return header.player_id.empty() ? short_id_for(header.player) : header.player_id;
}

Moment order_of(const Header& header) {
    return std::max(header.started, header.order);
}

GameSeed seed_in(std::string_view text) {
    const auto seed = GameSeed::parse(text);
    if (!seed)
        throw UsageError(quote(text), " is not a seed: use ", seed_forms);
    return *seed;
}

bool is_run_id(std::string_view text) {
    return !text.empty() && text.size() <= 64 &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

Words split_first_word(std::string_view line) {
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    return {lower(line.substr(0, gap)), trim(line.substr(gap))};
}

std::string to_text(const Header& header) {
    std::string text;
    const auto line = [&](std::string_view key, const auto& value) { text += concat(key, ' ', value, '\n'); };
    line("brough journal", format_version);
    line("game", name(header.mode));
    line("rules", header.rules);
    if (header.tier > 0)
        line("tier", header.tier);
    line("seed", stored_form(header.seed));
    line("origin", name(header.origin));
    if (header.origin == Origin::daily)
        line("day", header.day);
    if (header.origin == Origin::contest)
        line("race", header.contest);
    line("player", header.player);
    if (!header.player_id.empty())
        line("player-id", header.player_id);
    if (row(header.mode).has_opponent)
        line("opponent", name(header.opponent));
    if (!header.rival.empty())
        line("rival", header.rival);
    if (!header.rival_id.empty())
        line("rival-id", header.rival_id);
    if (header.computer)
        line("computer", concat(header.computer->number, ' ', header.computer->rating,
                                header.computer->is_near ? "" : " unrated"));
    if (header.side != 1)
        line("side", header.side);
    line("id", header.id);
    if (header.order > header.started)
        line("order", to_text(header.order));
    line("started", to_text(header.started));
    return text;
}

std::string with_names(std::string_view journal, const Header& header) {
    std::string text;
    for (std::string_view rest = journal; const auto line = take_line_from(rest); journal = rest) {
        const auto [key, value] = split_first_word(trim(*line));
        if (key == "started") // It is the last line of the header.
            break;
        const std::string& present = key == "player" ? header.player : header.rival;
        const bool has_changed = (key == "player" || key == "rival") && value != present;
        text +=
            has_changed ? concat(key, ' ', present, '\n') : journal.substr(0, journal.size() - rest.size());
    }
    return text.append(journal);
}

std::optional<Header> HeaderReader::read(std::string_view line, int number) {
    const Words words = split_first_word(line);
    const bool first = !std::exchange(begun_, true);
    const bool last = words.first == "started";
    try {
        if (first) {
            format_ = format_in(line);
        } else {
            if (has_seen(words.first))
                throw Error("the header has a second ", quote(words.first), " line");
            read_field(words.first, words.rest);
            keys_seen_ += concat(words.first, ' ');
        }
        if (last)
            check_complete();
    } catch (const Error& error) {
        if (fault_.empty())
            fault_ = concat("line ", number, ": ", error.what());
    }
    if (has_seen("rules") && (has_seen("game") || last)) {
        // If the game's name was not recognised, any version above 1 suggests a newer brough.
        const int newest = has_seen("game") ? newest_rules(header_.mode) : 1;
        check_version(has_seen("game") ? concat(name(header_.mode), " rules") : "rules", header_.rules,
                      newest);
    }
    if (!fault_.empty() && (first || last || (has_seen("rules") && has_seen("game"))))
        throw Error(fault_);
    if (last && format_ < 4)
        header_.rival_id = rival_id_by_name(header_);
    return last ? std::optional{header_} : std::nullopt;
}

void HeaderReader::fail_incomplete() const {
    if (!fault_.empty())
        throw Error(fault_);
    throw Error(begun_ ? "the journal stops before the end of its header" : "the journal is empty");
}

bool HeaderReader::has_seen(std::string_view key) const {
    return keys_seen_.find(concat(' ', key, ' ')) != std::string::npos;
}

void HeaderReader::read_field(std::string_view key, std::string_view value) {
    const std::string word = lower(value);
    const auto valid = [&](const auto& parsed) { return required(parsed, key, value); };
    if (first_format_with(key) > format_)
        throw Error(quote(key), " does not belong in the header");
    if (key == "game")
        header_.mode = valid(named<Mode>(word));
    else if (key == "rules")
        header_.rules = valid(parse_decimal<int>(word));
    else if (key == "tier")
        header_.tier = valid(parse_decimal<int>(word));
    else if (key == "seed")
        header_.seed = valid(GameSeed::parse(word));
    else if (key == "origin")
        header_.origin = valid(named<Origin>(word));
    else if (key == "day")
        header_.day = valid(text_if(is_day(word), word));
    else if (key == "race")
        header_.contest = valid(text_if(is_run_id(word), word));
    else if (key == "player")
        header_.player = valid(text_if(is_player_name(value), value));
    else if (key == "player-id")
        header_.player_id = valid(text_if(is_player_id(word), word));
    else if (key == "rival-id")
        header_.rival_id = valid(text_if(is_player_id(word), word));
    else if (key == "order")
        header_.order = required(parse_moment(word), "time", value);
    else if (key == "opponent")
        header_.opponent = valid(named<Opponent>(word));
    else if (key == "rival")
        header_.rival = valid(text_if(is_player_name(value), value));
    else if (key == "computer")
        header_.computer = valid(computer_in(word));
    else if (key == "side")
        header_.side = valid(word == "1" || word == "2" ? parse_decimal<int>(word) : std::nullopt);
    else if (key == "id")
        header_.id = valid(text_if(is_run_id(word), word));
    else if (key == "started")
        header_.started = required(parse_moment(word), "time", value);
    else
        throw Error(quote(key), " does not belong in the header");
}

void HeaderReader::check_complete() const {
    const auto need = [&](std::string_view key) {
        if (!has_seen(key))
            throw Error("the header has no \"", key, "\" line");
    };
    for (const std::string_view key : {"game", "rules", "seed", "origin", "player", "id"})
        need(key);
    if (header_.origin == Origin::daily)
        need("day");
    if (header_.origin == Origin::contest)
        need("race");
    if (row(header_.mode).has_opponent)
        need("opponent");
    if (header_.computer)
        need("rival");
    if (header_.computer && header_.mode != Mode::dungeon)
        throw Error("only the dungeon has computer rivals");
    if (header_.side != 1 && header_.opponent != Opponent::visitor)
        throw Error("only a duel with a visitor has a second side");
    if (header_.tier > (row(header_.mode).has_tiers ? dungeon::last_tier : 0))
        throw Error("the ", name(header_.mode), " has no tier ", header_.tier);
    check_version(concat(name(header_.mode), " rules"), header_.rules,
                  newest_rules(header_.mode, header_.tier));
}

} // namespace brough::journal
