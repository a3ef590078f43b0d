#pragma once

// The JSON that commands print. Its keys are a promise to scripts: add, but never rename or remove.

#include "brough/coach/insights.hpp"
#include "brough/coach/review.hpp"
#include "brough/league/club.hpp"
#include "brough/league/scores.hpp"
#include "brough/puzzle/progress.hpp"
#include "brough/puzzle/puzzle.hpp"

namespace brough::cli {

/// Reports on one journal, with its summary if it replayed, and otherwise with the error.
std::string verify_json(const std::string& file, const std::optional<journal::Summary>& run,
                        const std::string& error);
std::string scores_json(const league::ScoreQuery& query, const league::Scores& scores);
std::string profile_json(const league::Profile& profile);

std::string rivals_json();

std::string contests_json(std::span<const league::ContestReport> races, journal::Moment now);
std::string club_json(const league::Club& club, journal::Moment now);
std::string review_json(const journal::Run& run, const coach::Analysis& review);

std::string insights_json(const std::string& player, std::span<const coach::AssessedRun> runs);
std::string puzzle_json(int id, const puzzle::Puzzle& puzzle);
std::string theme_json(const puzzle::Progress::ThemeRecord& record);

struct BotTotals {
    int tier = 0;
    int rules = 1;
    int games = 0;
    int wins = 0;
    long long score = 0;
    long long turns = 0;
};

std::string bot_json(const BotTotals& totals);
std::string bench_json(const dungeon::Rules& rules, int turns, long long turns_per_second,
                       const std::string& signature);

// These make the lines of an asciicast, version 2.
std::string asciicast_header(Size size, journal::Moment started, const std::string& title);
std::string asciicast_frame(double seconds, const std::string& output);

} // namespace brough::cli
