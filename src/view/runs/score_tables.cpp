#include "brough/view/runs/score_tables.hpp"

#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/view/runs/run_view.hpp"

#include <algorithm>

namespace brough::view {
namespace {

using namespace journal;
using Rows = std::vector<ScoreTable::Row>;

constexpr int name_width = 13;
constexpr int outcome_width = 34;
constexpr int roomy_width = 76;
constexpr int width_with_ids = 100;

class Tables {
public:
    Tables(const league::ScoreQuery& query, std::string_view own_name, int width)
        : own_name_(own_name), game_(row(query.mode)), width_(width) {}

    Rows streaks(const std::vector<league::Streak>& streaks) const {
        Rows rows{{{{concat("  #  gold  ", pad_right("player", name_width), "wins"), Ink::faint}}}};
        for (int rank = 0; const league::Streak& streak : streaks)
            rows.push_back({{{pad_left(concat(++rank), 3)},
                             {pad_left(concat(' ', streak.gold), 6) + "  ", Ink::gold},
                             player_cell(streak.player),
                             {pad_left(concat(' ', streak.wins), 4)},
                             {streak.alive ? "  alive" : "", Ink::good}},
                            streak.last_run,
                            streak.player});
        return rows;
    }

    /// Lists runs under the captions that `group` gives them. The ranks start again under each caption.
    template <typename Group>
    Rows runs(const std::vector<Summary>& runs, Group group, bool ranked = true) const {
        Rows rows{{{{concat("  #", pad_left(game_.score, 6), "  ", pad_right("player", name_width),
                            width_ < roomy_width ? "result"
                                                 : concat(pad_right("result", outcome_width),
                                                          game_.real_time ? "  secs  date" : " turns  date"),
                            width_ < width_with_ids ? "" : "        id"),
                     Ink::faint}}}};
        std::string caption;
        for (int rank = 0; const Summary& run : runs) {
            if (group(run) != caption) {
                caption = group(run);
                rows.push_back({{{caption, Ink::key}}});
                rank = 0;
            }
            rows.push_back({run_line(ranked ? concat(++rank) : "", run), run.header.id, run.header.player});
        }
        return rows;
    }

    Rows statistics(const league::Scores& scores) const {
        const league::Statistics& numbers = scores.statistics;
        Rows rows{{}};
        if (numbers.runs == 0)
            return rows;
        rows = {{{{concat(counted(numbers.runs, "run"), ", ", numbers.wins, " won, mean score ",
                          mean_of(numbers.gold, numbers.runs))}}},
                bar("win rate", numbers.wins, numbers.runs, concat(100 * numbers.wins / numbers.runs, '%'),
                    Ink::good)};
        if (numbers.streak)
            rows.push_back({{{concat("On a streak: ", counted(numbers.streak->wins, "win"), ", ",
                                     numbers.streak->gold, " gold"),
                              Ink::gold}}});
        if (const auto& best = numbers.best)
            add_wrapped(rows, {{"Best: "},
                               {concat(best->standing.score,
                                       game_.has_opponent ? concat('-', best->standing.conceded) : " gold"),
                                Ink::gold},
                               {concat(best->header.origin == Origin::chosen ? " on a chosen seed" : "", ", ",
                                       outcome(*best), ", ", day_of(best->ended))}});
        if (game_.has_tiers)
            add_wrapped(rows, {{concat("Gauntlet rank: ",
                                       scores.rank == 0 ? "none yet"
                                                        : concat(scores.rank, ", your highest tier won"))}});
        extend(rows, chart("Deaths by cause", "", numbers.deaths_by_cause));
        if (game_.has_depth)
            extend(rows, chart("Deaths by level", "level ", numbers.deaths_by_level));
        return rows;
    }

private:
    void add_wrapped(Rows& rows, const Line& line) const {
        for (const Line& part : wrap(line, width_, 2))
            rows.push_back({part});
    }

    /// Returns a player's name as a column. Printed output keeps the name whole, so its width must be
    /// measured.
    Span player_cell(const std::string& player) const {
        const Ink ink = player == own_name_ ? Ink::strong : Ink::text;
        if (width_ != printed_width)
            return {pad_right(shortened(player, name_width - 1), name_width), ink};
        int columns = 0;
        for (const char32_t character : characters_of(harmless(player)))
            columns += columns_of(character);
        return {player + pad_right(" ", name_width - columns), ink};
    }

    Line run_line(const std::string& rank, const Summary& run) const {
        const Standing& standing = run.standing;
        const Ink ink = standing.status == Status::won ? Ink::good : Ink::text;
        Line line{
            {pad_left(run.practice ? "p" : rank, 3)},
            {pad_left(concat(' ', standing.score, game_.has_opponent ? concat('-', standing.conceded) : ""),
                      6) +
                 "  ",
             Ink::gold},
            player_cell(run.header.player)};
        if (width_ < roomy_width) {
            line.push_back({concat(standing.status == Status::abandoned ? abandonment(run.header)
                                                                        : name(standing.status),
                                   standing.status == Status::dead && game_.has_depth
                                       ? concat(", level ", standing.stage)
                                       : ""),
                            ink});
            return line;
        }
        extend(line, {{pad_right(shortened(outcome(run), outcome_width), outcome_width), ink},
                      {pad_left(concat(' ', game_.real_time
                                                ? standing.turns / (std::chrono::seconds{1} / game_.pace)
                                                : standing.turns),
                                6)},
                      {concat("  ", day_of(run.ended), width_ < width_with_ids ? "" : "  " + run.header.id),
                       Ink::faint}});
        return line;
    }

    ScoreTable::Row bar(const std::string& label, int value, int most, const std::string& figure,
                        Ink ink) const {
        const int room = std::min(width_ - 18, 40);
        const auto filled =
            static_cast<std::size_t>(std::clamp((value * room + most - 1) / std::max(most, 1), 0, room));
        return {{{in_column(label, 10)},
                 {pad_left(figure, 5) + ' '},
                 {std::string(filled, '#'), ink},
                 {std::string(static_cast<std::size_t>(room) - filled, '.'), Ink::faint}}};
    }

    Rows chart(const std::string& title, std::string_view prefix,
               const std::vector<league::Count>& counts) const {
        if (counts.empty())
            return {};
        const int most = std::ranges::max(counts, {}, &league::Count::count).count;
        Rows rows{{}, {{{title, Ink::key}}}};
        for (const league::Count& each : counts)
            rows.push_back(
                bar(concat(prefix, each.label), each.count, most, concat(each.count), Ink::warning));
        return rows;
    }

    std::string_view own_name_;
    const GameRow& game_;
    int width_;
};

std::string digits_of_day(Moment moment) {
    std::string day = day_of(moment);
    std::erase(day, '-');
    return day;
}

} // namespace

std::vector<ScoreTable> score_tables(const league::Scores& scores, const league::ScoreQuery& query,
                                     int width) {
    const Tables make{query, scores.player, width};
    const auto ungrouped = [](const Summary& /*run*/) { return std::string{}; };
    std::vector<ScoreTable> tables;
    const auto against = [](const Summary& run) {
        return row(run.header.mode).has_opponent
                   ? concat("against ",
                            run.header.opponent == Opponent::visitor ? "visitors" : name(run.header.opponent))
                   : "";
    };
    tables.push_back(
        {"best",
         query.period ? "Each player's best on random seeds, on those days" : "Best runs on random seeds",
         make.runs(scores.best, against)});
    if (row(query.mode).has_streaks && !query.period)
        tables.push_back({"streaks", "Best streaks of wins on random seeds", make.streaks(scores.streaks)});
    tables.push_back(
        {"seeds", "Best runs on each chosen seed", make.runs(scores.seeds, [&](const Summary& run) {
             return std::string{trim(concat("seed ", run.header.seed, ' ', against(run)))};
         })});
    // The daily's tier is the day of the week, so higher tiers have none.
    if (row(query.mode).has_daily && query.tier <= 7)
        tables.push_back({"days",
                          query.day ? "Best runs of the daily of " + *query.day : "Best runs of each daily",
                          make.runs(scores.days, [](const Summary& run) { return run.header.day; })});
    if (!query.period || !scores.recent.empty())
        tables.push_back(
            {"yours", "Your latest runs (p is practice)", make.runs(scores.recent, ungrouped, false)});
    if (!query.period)
        tables.push_back({"stats", "Your statistics", make.statistics(scores)});
    for (ScoreTable& table : tables) {
        table.is_empty = table.rows.size() == 1;
        if (table.is_empty)
            table.rows = {{{{"Nothing here yet.", Ink::faint}}}};
    }
    return tables;
}

Lines profile_lines(const league::Profile& profile, int width) {
    Lines lines{{{harmless(profile.player), Ink::strong},
                 {profile.rank == 0 ? " has no gauntlet rank yet."
                                    : concat(" has gauntlet rank ", profile.rank, '.')}}};
    for (const auto& [game, rating] :
         {std::pair{"Dungeon", profile.dungeon}, std::pair{"Gauntlet", profile.gauntlet}})
        if (rating.races > 0)
            lines.push_back({{concat(game, " rating: ", rating, " after ", counted(rating.races, "race"))}});
    for (const auto& [title, runs] :
         {std::pair{"Best runs", &profile.bests}, std::pair{"Latest runs", &profile.latest}}) {
        extend(lines, {{}, {{title, Ink::key}}});
        for (const Summary& run : *runs)
            lines.push_back(
                {{pad_left(concat(run.standing.score), 4) + "  ", Ink::gold},
                 {concat(title_of(run.header), run.practice ? " (practice): " : ": ")},
                 {harmless(outcome(run)), run.standing.status == Status::won ? Ink::good : Ink::text},
                 {concat("  ", day_of(run.ended), width < width_with_ids ? "" : "  " + run.header.id),
                  Ink::faint}});
        if (runs->empty())
            lines.push_back({{"Nothing here yet.", Ink::faint}});
    }
    return lines;
}

std::string xlog_line(const Summary& run) {
    const Header& header = run.header;
    std::vector<std::string> pairs;
    const auto add = [&](std::string_view key, const auto& value) {
        pairs.push_back(harmless(concat(key, '=', value)));
    };
    add("version", header.rules);
    add("points", run.standing.score);
    add("deathlev", run.standing.stage);
    add("maxlvl", run.standing.stage);
    add("deathdate", digits_of_day(run.ended));
    add("birthdate", digits_of_day(header.started));
    add("name", header.player);
    add("death", outcome(run));
    add("turns", run.standing.turns);
    add("starttime", unix_seconds(header.started));
    add("endtime", unix_seconds(run.ended));
    add("game", name(header.mode));
    add("status", name(run.standing.status));
    add("seed", header.seed.hidden ? "" : concat(header.seed));
    add("origin", name(header.origin));
    add("practice", run.practice ? 1 : 0);
    add("id", header.id);
    add("tier", header.tier);
    add("rules", header.rules);
    return join(pairs, "\t") + '\n';
}

} // namespace brough::view
