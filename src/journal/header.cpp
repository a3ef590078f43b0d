#include "brough/journal/header.hpp"

#include "brough/chase/game.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/duel/game.hpp"
#include "brough/dungeon/chance.hpp"

#include <algorithm>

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

void check_signature(std::string_view line) {
    const Words program = split_first_word(line);
    const Words kind = split_first_word(program.rest);
    if (program.first != "brough" || kind.first != "journal")
        throw Error("not a brough journal");
    check_version("format", required(parse_decimal<int>(kind.rest), "format version", kind.rest),
                  format_version);
}

} // namespace

int newest_rules(Mode mode) {
    const std::array versions{dungeon::rules_version(), chase::rules_version, duel::rules_version};
    return versions[static_cast<std::size_t>(mode)];
}

bool is_player_name(std::string_view text) {
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; };
    return !text.empty() && text.size() <= longest_name && text == trim(text) &&
           std::ranges::none_of(text, is_control);
}

bool is_run_id(std::string_view text) {
    return !text.empty() && text.size() <= 64 &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

std::string daily_id(std::string_view day, std::string_view player) {
    return concat(day, '-', hex(hash_of(std::string_view{lower(player)}), 12));
}

bool Header::is_ranked_daily() const {
    return origin == Origin::daily && id == daily_id(day, player);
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
    line("seed", header.seed);
    line("origin", name(header.origin));
    if (header.origin == Origin::daily)
        line("day", header.day);
    line("player", header.player);
    if (header.mode == Mode::duel)
        line("opponent", name(header.opponent));
    if (!header.rival.empty())
        line("rival", header.rival);
    line("id", header.id);
    line("started", to_text(header.started));
    return text;
}

std::optional<Header> HeaderReader::read(std::string_view line) {
    if (!begun_) {
        check_signature(line);
        begun_ = true;
        return std::nullopt;
    }
    const Words words = split_first_word(line);
    read_field(words.first, words.rest);
    if (keys_seen_.find(concat(' ', words.first, ' ')) != std::string::npos)
        throw Error("the header has a second \"", words.first, "\" line");
    keys_seen_ += concat(words.first, ' ');
    if (words.first != "started")
        return std::nullopt;
    check_complete();
    check_version(concat(name(header_.mode), " rules"), header_.rules, newest_rules(header_.mode));
    return header_;
}

void HeaderReader::read_field(std::string_view key, std::string_view value) {
    const std::string word = lower(value);
    const auto valid = [&](const auto& parsed) { return required(parsed, key, value); };
    if (key == "game")
        header_.mode = valid(named<Mode>(word));
    else if (key == "rules")
        header_.rules = valid(parse_decimal<int>(word));
    else if (key == "seed")
        header_.seed = valid(parse_decimal<Seed>(word));
    else if (key == "origin")
        header_.origin = valid(named<Origin>(word));
    else if (key == "day")
        header_.day = valid(text_if(is_day(word), word));
    else if (key == "player")
        header_.player = valid(text_if(is_player_name(value), value));
    else if (key == "opponent")
        header_.opponent = valid(named<Opponent>(word));
    else if (key == "rival")
        header_.rival = valid(text_if(is_player_name(value), value));
    else if (key == "id")
        header_.id = valid(text_if(is_run_id(word), word));
    else if (key == "started")
        header_.started = required(parse_moment(word), "time", value);
    else
        throw Error(quote(key), " does not belong in the header");
}

void HeaderReader::check_complete() const {
    const auto need = [&](std::string_view key) {
        if (keys_seen_.find(concat(' ', key, ' ')) == std::string::npos)
            throw Error("the header has no \"", key, "\" line");
    };
    for (const std::string_view key : {"game", "rules", "seed", "origin", "player", "id"})
        need(key);
    if (header_.origin == Origin::daily)
        need("day");
    if (header_.mode == Mode::duel)
        need("opponent");
}

} // namespace brough::journal
