#include "brough/cli/reports.hpp"

#include "brough/bot/dungeon/chances.hpp"
#include "brough/bot/dungeon/rivals.hpp"
#include "brough/core/text.hpp"
#include "brough/engine/position_json.hpp"
#include "brough/journal/race.hpp"
#include "brough/view/dungeon/review_words.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

namespace brough::cli {
namespace {

using namespace journal;
using engine::Json;

std::string line_of(const Json& json) {
    return engine::to_line(json) + '\n';
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json json_of(const Summary& run) {
    const Header& header = run.header;
    Json json{{"id", header.id},
              {"game", name(header.mode)},
              {"tier", header.tier},
              {"rules", header.rules},
              {"player", harmless(header.player)},
              {"seed", header.seed.hidden || header.seed.key ? Json() : Json(header.seed.number)},
              {"seed_text", text_or_null(header.seed.hidden ? "" : concat(header.seed))},
              {"origin", name(header.origin)},
              {"day", text_or_null(header.day)},
              {"status", name(run.standing.status)},
              {"score", run.standing.score},
              {"turns", run.standing.turns},
              {"level", run.standing.stage},
              {"cause", text_or_null(run.standing.cause)},
              {"practice", run.practice},
              {"started", to_text(header.started)},
              {"ended", text_or_null(run.over() ? to_text(run.ended) : "")}};
    if (row(header.mode).has_opponent)
        json.update({{"opponent", name(header.opponent)}, {"conceded", run.standing.conceded}});
    if (run.race)
        json["race"] = {{"rival", harmless(header.rival)},
                        {"number", header.computer ? Json(header.computer->number) : Json()},
                        {"rated", is_rated(header)},
                        {"result", run.over() ? Json(name(*run.race)) : Json()}};
    return json;
}

Json json_of(const league::Rating& rating) {
    return {
        {"rating", rating.rounded()}, {"deviation", std::lround(rating.deviation)}, {"races", rating.races}};
}

Json json_of(const league::Entry& entry) {
    const std::optional<Standing>& standing = entry.standing;
    return {{"place", standing ? Json(entry.place) : Json()},
            {"player", harmless(entry.entrant.player.name)},
            {"id", entry.entrant.run},
            {"status", name(standing ? standing->status : Status::playing)},
            {"score", standing ? Json(standing->score) : Json()},
            {"level", standing ? Json(standing->stage) : Json()}};
}

Json json_of(const league::Rung& rung) {
    Json json{{"place", rung.place}, {"player", harmless(rung.player.name)}};
    json.update(json_of(rung.rating));
    return json;
}

Json json_of(const league::Record& record) {
    return {{"place", record.place},
            {"player", harmless(record.player.name)},
            {"won", record.tally.won},
            {"drawn", record.tally.drawn},
            {"lost", record.tally.lost}};
}

Json json_of(const league::Streak& streak) {
    return {{"player", harmless(streak.player)},
            {"gold", streak.gold},
            {"wins", streak.wins},
            {"alive", streak.alive},
            {"last_run", streak.last_run}};
}

Json json_of(const std::vector<league::Count>& counts) {
    Json json = Json::object();
    for (const league::Count& count : counts)
        json[count.label] = count.count;
    return json;
}

Json json_of(const league::Division& division) {
    return {{"game", name(division.mode)}, {"tier", division.tier}, {"rules", division.rules}};
}

template <typename Row>
Json json_of(const std::vector<Row>& rows) {
    Json json = Json::array();
    for (const Row& row : rows)
        json.push_back(json_of(row));
    return json;
}

Json json_of(std::span<const league::ContestReport> races, Moment now) {
    Json json = Json::array();
    for (const auto& [contest, standings] : races)
        json.push_back({{"name", contest.name},
                        {"id", contest.id},
                        {"kind", name(contest.kind)},
                        {"state", contest.stage(now)},
                        {"tier", contest.tier},
                        {"starts", to_text(contest.opens)},
                        {"ends", to_text(contest.closes())},
                        {"weekly", contest.weekly_since.has_value()},
                        {"standings", json_of(standings)}});
    return json;
}

Json offer_json(int turn, const coach::Judgement& judgement) {
    const bool is_poor = judgement.chance_lost() >= coach::noise_in_offers;
    return {{"turn", turn},
            {"played", notation(judgement.played.action)},
            {"best", is_poor ? Json(notation(judgement.best.action)) : Json()},
            {"cost", is_poor ? judgement.chance_lost() / double{coach::certainty} : 0}};
}

} // namespace

std::string verify_json(const std::string& file, const std::optional<Summary>& run,
                        const std::string& error) {
    Json json{{"file", file}, {"ok", run.has_value()}};
    json.update(run ? json_of(*run)
                    : Json{{"seed", nullptr},
                           {"seed_text", nullptr},
                           {"turns", nullptr},
                           {"score", nullptr},
                           {"status", "invalid"},
                           {"error", error}});
    return line_of(json);
}

std::string scores_json(const league::ScoreQuery& query, const league::Scores& scores) {
    const league::Statistics& own = scores.statistics;
    return line_of({{"game", name(query.mode)},
                    {"tier", query.tier},
                    {"rules", scores.rules},
                    {"other_rules", scores.other_rules},
                    {"boards", json_of(scores.divisions)},
                    {"best", json_of(scores.best)},
                    {"streaks", json_of(scores.streaks)},
                    {"seeds", json_of(scores.seeds)},
                    {"days", json_of(scores.days)},
                    {"recent", json_of(scores.recent)},
                    {"statistics",
                     {{"player", harmless(scores.player)},
                      {"rank", scores.rank},
                      {"runs", own.runs},
                      {"wins", own.wins},
                      {"gold", own.gold},
                      {"best_score", own.best ? Json(own.best->standing.score) : Json()},
                      {"win_rate", own.runs == 0 ? 0.0 : 1.0 * own.wins / own.runs},
                      {"streak", own.streak ? json_of(*own.streak) : Json()},
                      {"deaths_by_cause", json_of(own.deaths_by_cause)},
                      {"deaths_by_level", json_of(own.deaths_by_level)}}}});
}

std::string profile_json(const league::Profile& profile) {
    return line_of(
        {{"player", harmless(profile.player)},
         {"rank", profile.rank},
         {"bests", json_of(profile.bests)},
         {"latest", json_of(profile.latest)},
         {"ratings", {{"dungeon", json_of(profile.dungeon)}, {"gauntlet", json_of(profile.gauntlet)}}}});
}

std::string contests_json(std::span<const league::ContestReport> races, Moment now) {
    return line_of({{"races", json_of(races, now)}});
}

std::string club_json(const league::Club& club, Moment now) {
    return line_of({{"ladders", {{"dungeon", json_of(club.dungeon)}, {"gauntlet", json_of(club.gauntlet)}}},
                    {"month", club.month},
                    {"table", json_of(club.table)},
                    {"open", json_of(club.open, now)},
                    {"past", json_of(club.past, now)}});
}

std::string rivals_json() {
    Json rivals = Json::array();
    for (const bot::Rival& rival : bot::rivals())
        rivals.push_back({{"number", rival.number},
                          {"name", rival.name},
                          {"rating", rival.rating},
                          {"manner", rival.manner}});
    return line_of({{"rivals", rivals}});
}

std::string review_json(const Run& run, const coach::Analysis& review) {
    using Kind = coach::Finding::Kind;
    Json json{{"id", run.header().id},     {"turns", run.actions().size()}, {"turning_point", nullptr},
              {"mistakes", Json::array()}, {"gambles", Json::array()},      {"bad_luck", Json::array()},
              {"last_chance", nullptr},    {"blows", Json::array()}};
    const coach::Waste waste = waste_in(review);
    json.update(
        {{"accuracy", review.assessment.accuracy / 10.0},
         {"choices", review.assessment.choices},
         {"reference_rival", bot::reference_rival(run.game().as<dungeon::Game>().position().rules).number},
         {"wasted", {{"hp", waste.health.halves / 2.0}, {"gold", waste.gold / 10.0}}},
         {"chances", Json::array()},
         {"offers", Json::array()}});
    // A run that is too long to review in full still has a chance for every turn.
    for (AnyGame game{run.header()}; const std::string& action : run.actions()) {
        json["chances"].push_back(coach::chance_in(game.as<dungeon::Game>().position()) /
                                  double{coach::certainty});
        game.play(action);
    }
    for (const coach::Finding& finding : review.findings) {
        Json entry{{"turn", finding.turn},
                   {"played", notation(finding.played.action)},
                   {"best", notation(finding.best.action)},
                   {"reason", text_of(view::comment_on(review, finding.turn).reason())}};
        if (review.has_turning_point && &finding == review.findings.data()) {
            json["turning_point"] = entry;
            json["turning_point"]["lesson"] = view::comment_on(review, finding.turn).lesson;
            json["turning_point"]["sequel"] = view::sequel_of(review, finding);
            json["turning_point"]["proved"] = finding.proof.has_value();
        }
        if (finding.kind == Kind::bad_luck) {
            entry.erase("best");
            json["bad_luck"].push_back(entry);
        } else if (finding.kind == Kind::last_chance) {
            const coach::LastChance& chance = review.proofs.last_chance.value();
            entry.update({{"act", entry["best"]},
                          {"turns", chance.task.turns},
                          {"goal", name(chance.task.goal)},
                          {"surely_last", chance.surely_last}});
            entry.erase("best");
            json["last_chance"] = entry;
        } else if (finding.kind != Kind::needless_blow && finding.kind != Kind::poor_offer) {
            json[finding.kind == Kind::gamble ? "gambles" : "mistakes"].push_back(entry);
        }
    }
    for (int turn = review.history.first_turn(); turn < length(run.actions()); ++turn)
        if (!review.history.on(turn).before.offer.empty())
            json["offers"].push_back(offer_json(turn, review.on(turn)));
    for (const coach::Blow& blow : review.proofs.blows)
        json["blows"].push_back({{"turn", blow.turn},
                                 {"kind", name(blow.kind)},
                                 {"avoid_turn", blow.way_out ? Json(blow.way_out->turn) : Json()},
                                 {"avoid_act", blow.way_out ? Json(notation(blow.way_out->action)) : Json()},
                                 {"reason", view::reason_of(review, blow)}});
    return line_of(json);
}

std::string insights_json(const std::string& player, std::span<const coach::AssessedRun> runs) {
    Json json{{"player", harmless(player)}, {"runs", Json::array()}, {"habits", Json::array()}};
    for (const coach::AssessedRun& run : runs)
        json["runs"].push_back({{"id", run.id},
                                {"accuracy", run.assessment.accuracy / 10.0},
                                {"choices", run.assessment.choices}});
    for (const auto& [habit, cost, having, trend] : coach::habits_in(runs))
        json["habits"].push_back(
            {{"habit", name(habit)},
             {"cost", std::round(10 * cost) / 10},
             {"runs", having},
             {"trend", trend && trend->is_clear ? Json(trend->now < trend->before ? "shrinking" : "growing")
                                                : Json()}});
    return line_of(json);
}

std::string puzzle_json(int id, const puzzle::Puzzle& puzzle) {
    return line_of({{"id", id},
                    {"goal", name(puzzle.task.goal)},
                    {"turns", puzzle.task.turns},
                    {"rating", puzzle.rating},
                    {"theme", row(puzzle.notes.theme).title},
                    {"idea", puzzle.notes.idea},
                    {"retired", puzzle.retired},
                    {"rules", puzzle.position.rules.set->version},
                    {"position", engine::to_json(puzzle.position)}});
}

std::string theme_json(const puzzle::Progress::ThemeRecord& record) {
    return line_of({{"theme", row(record.theme).title},
                    {"word", row(record.theme).word},
                    {"definition", row(record.theme).definition},
                    {"tried", record.tried},
                    {"solved", record.solved}});
}

std::string bot_json(const BotTotals& totals) {
    const auto mean = [&](long long total) { return static_cast<double>(total) / totals.games; };
    return line_of({{"games", totals.games},
                    {"tier", totals.tier},
                    {"rules", totals.rules},
                    {"wins", totals.wins},
                    {"mean_score", mean(totals.score)},
                    {"mean_turns", mean(totals.turns)}});
}

std::string bench_json(const dungeon::Rules& rules, int turns, long long turns_per_second,
                       const std::string& signature) {
    return line_of({{"turns", turns},
                    {"turns_per_second", turns_per_second},
                    {"signature", signature},
                    {"tier", rules.tier},
                    {"rules", rules.set->version}});
}

std::string asciicast_header(Size size, Moment started, const std::string& title) {
    return line_of({{"version", 2},
                    {"width", size.width},
                    {"height", size.height},
                    {"timestamp", unix_seconds(started)},
                    {"title", harmless(title)},
                    {"env", {{"TERM", "xterm-256color"}}}});
}

std::string asciicast_frame(double seconds, const std::string& output) {
    return line_of(Json::array({seconds, "o", output}));
}

} // namespace brough::cli
