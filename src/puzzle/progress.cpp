// Every line ends with its time, so one that was torn cannot be taken for another.

#include "brough/puzzle/progress.hpp"

#include "brough/core/text.hpp"
#include "brough/journal/header.hpp"
#include "brough/puzzle/puzzle.hpp"

#include <cmath>

namespace brough::puzzle {
namespace {

constexpr std::string_view puzzle_word = "puzzle ";
constexpr std::string_view death_word = "death ";
/// A death that was tried comes back after this many other tries.
constexpr int rest_for_a_death = 3;
constexpr std::size_t choices = 12;

std::string line_of(const std::string& words, journal::Moment now) {
    return concat(words, ' ', journal::to_text(now), '\n');
}

} // namespace

Progress::Progress(std::string_view text) {
    for (const std::string_view line : split(without_bom(text), '\n'))
        read(line);
}

void Progress::read(std::string_view line) {
    std::string plain = lower(trim(line));
    std::ranges::replace(plain, '\t', ' ');
    std::vector<std::string_view> words = split(plain, ' ');
    std::erase(words, "");
    if (words.size() < 4 || !journal::parse_moment(words.back()))
        return;
    if (const auto result = named<Result>(words[2]); result && words.size() == 4)
        note(concat(words[0], ' ', words[1]), *result);
    if (words.size() != 6 || words[0] != "death" || !journal::is_run_id(words[1]))
        return;
    const auto turn = parse_decimal<int>(words[2]);
    const auto goal = named<bot::Goal>(words[3]);
    if (const auto turns = parse_decimal<int>(words[4]);
        turn && goal && turns && *turns >= 1 && *turns <= bot::longest_proof)
        note({std::string{words[1]}, *turn, {*goal, *turns}});
}

std::string Progress::puzzle(int id) {
    return concat(puzzle_word, id);
}

std::string Progress::lesson(int number) {
    return concat("lesson ", number);
}

std::string Progress::death(const Death& death) {
    return concat(death_word, death.run);
}

bool Progress::note(const std::string& subject, Result result) {
    Record& record = records_[subject];
    if (record.solved)
        return false;
    const auto id = subject.starts_with(puzzle_word) ? parse_decimal<int>(subject.substr(puzzle_word.size()))
                                                     : std::nullopt;
    if (id && ratings_.empty())
        ratings_ = shipped_ratings();
    if (id && !record.tried() && *id >= 1 && *id <= length(ratings_)) {
        const double expected =
            1 / (1 + std::pow(10, (ratings_[static_cast<std::size_t>(*id) - 1] - rating_) / 400.0));
        const int stake = rated_tries_++ < 10 ? 100 : 40; // a newcomer's moves quickly to its level
        rating_ += static_cast<int>(std::lround(stake * ((result == Result::solved ? 1 : 0) - expected)));
    }
    record.last_try = ++tries_;
    record.solved = result == Result::solved;
    const Record before = record;
    record.shown = record.shown || result == Result::shown;
    record.failures = std::min(record.failures + (result == Result::failed ? 1 : 0), most_failures);
    // Every try at a death counts, for when it comes back.
    return record.solved || record.shown != before.shown || record.failures != before.failures ||
           subject.starts_with(death_word);
}

bool Progress::note(const Death& death) {
    if (!runs_with_deaths_.insert(death.run).second)
        return false;
    deaths_.push_back(death);
    return true;
}

std::string Progress::add(const std::string& subject, Result result, journal::Moment now) {
    return note(subject, result) ? line_of(concat(subject, ' ', name(result)), now) : "";
}

std::string Progress::add(const Death& death, journal::Moment now) {
    return note(death) ? line_of(concat(Progress::death(death), ' ', death.turn, ' ', name(death.task.goal),
                                        ' ', death.task.turns),
                                 now)
                       : "";
}

Progress::Record Progress::record(const std::string& subject) const {
    const auto found = records_.find(subject);
    return found == records_.end() ? Record{} : found->second;
}

int Progress::puzzles_solved() const {
    return static_cast<int>(std::ranges::count_if(records_, [](const auto& each) {
        return each.first.starts_with(puzzle_word) && each.second.solved;
    }));
}

std::vector<Death> Progress::deaths_due() const {
    std::vector<Death> due{deaths_.rbegin(), deaths_.rend()};
    std::erase_if(due, [&](const Death& each) {
        const Record tries = record(death(each));
        return tries.solved || (tries.tried() && tries_ - tries.last_try < rest_for_a_death);
    });
    return due;
}

int Progress::choose(std::uint64_t luck, int but_not) const {
    std::vector<std::tuple<int, int, std::uint64_t, int>> ranked;
    for (int id = 0; const int rating : shipped_ratings()) {
        const Record tries = record(puzzle(++id));
        if (id != but_not)
            ranked.emplace_back((tries.tried() ? 1 : 0) + (tries.solved ? 1 : 0), magnitude(rating - rating_),
                                hash_of(luck, id), id);
    }
    std::ranges::sort(ranked);
    std::erase_if(ranked, [freshest = std::get<0>(ranked.front())](const auto& each) {
        return std::get<0>(each) != freshest;
    });
    return std::get<3>(ranked[luck % std::min(choices, ranked.size())]);
}

} // namespace brough::puzzle
