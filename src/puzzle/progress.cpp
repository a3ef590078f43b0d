// Every line ends with its time, so a line that was cut short cannot be mistaken for a whole one.

#include "brough/puzzle/progress.hpp"

#include "brough/core/error.hpp"
#include "brough/core/lines.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/header.hpp"

#include <cmath>
#include <utility>

namespace brough::puzzle {
namespace {

constexpr std::string_view puzzle_word = "puzzle ";
constexpr std::string_view death_word = "death ";
constexpr std::string_view daily_word = "daily ";

constexpr std::size_t choices = 12;

std::string line_of(const std::string& words, journal::Moment now) {
    return concat(words, ' ', journal::to_text(now), '\n');
}

} // namespace

Progress::Progress(std::string_view text) {
    std::vector<int> unread; // These are the numbers of lines.
    bool all_torn = true;
    bool follows_unread = false;
    for (int number = 0; const std::string_view line : lines_in(text)) {
        ++number;
        if (trim(line).empty())
            continue;
        const bool is_unread = !read(line);
        // A crash tears one line, before the Z that ends its time.
        if (is_unread && (follows_unread || lower(trim(line).back()) == 'z'))
            all_torn = false;
        follows_unread = is_unread;
        if (is_unread)
            unread.push_back(number);
    }
    if (!all_torn)
        trouble =
            concat("line ", unread.front(),
                   " of your progress file does not end in a time such as 2026-12-25T09:30:00.000Z, so ",
                   counted(length(unread), "line"), unread.size() == 1 ? " is" : " are", " not counted");
}

bool Progress::read(std::string_view line) {
    std::string plain = lower(trim(line));
    std::ranges::replace(plain, '\t', ' ');
    std::vector<std::string_view> words = split(plain, ' ');
    std::erase(words, "");
    const auto time = journal::parse_moment(words.back());
    if (!time)
        return false;
    times_.push_back(*time);
    if (const auto result = words.size() == 4 ? named<Result>(words[2]) : std::nullopt)
        note(concat(words[0], ' ', words[1]), *result);
    if (words.size() != 6 || words[0] != "death" || !journal::is_run_id(words[1]))
        return true;
    const auto turn = parse_decimal<int>(words[2]);
    const auto goal = named<bot::Goal>(words[3]);
    if (const auto turns = parse_decimal<int>(words[4]);
        turn && goal && turns && *turns >= 1 && *turns <= bot::longest_proof)
        note({std::string{words[1]}, *turn, {*goal, *turns}});
    return true;
}

std::string Progress::puzzle(int id) {
    return concat(puzzle_word, id);
}

std::string Progress::lesson(int number) {
    return concat("lesson ", number);
}

std::string Progress::daily(std::string_view day) {
    return concat(daily_word, day);
}

std::string Progress::death(const Death& death) {
    return concat(death_word, death.run);
}

void Progress::rate(const std::string& subject, const Record& record, bool solved) {
    const auto id = subject.starts_with(puzzle_word) ? parse_decimal<int>(subject.substr(puzzle_word.size()))
                                                     : std::nullopt;
    const std::optional<int> difficulty = id ? rating_of(*id) : std::nullopt;
    if (!difficulty)
        return;
    const double expected = 1 / (1 + std::pow(10, (*difficulty - rating_) / 400.0));
    const double score = solved ? 1 - record.nudges / (most_nudges + 1.0) : 0;
    const int stake = rated_tries_++ < 10 ? 100 : 40; // A newcomer's rating moves quickly to its level.
    rating_ += static_cast<int>(std::lround(stake * (score - expected)));
}

bool Progress::note(const std::string& subject, Result result) {
    Record& record = records_[subject];
    if (result == Result::mastered)
        return std::exchange(record.missed, false);
    if (result == Result::unrated)
        return !record.tried() && !std::exchange(record.unrated, true);
    if (result == Result::nudged) {
        const bool counts = !record.tried() && record.nudges < most_nudges;
        record.nudges += counts ? 1 : 0;
        return counts;
    }
    if (record.solved)
        return false;
    if (!record.tried() && !record.unrated)
        rate(subject, record, result == Result::solved);
    record.missed = record.missed || result != Result::solved;
    // A try at a daily is also a try at its puzzle, and is counted once.
    record.last_try = subject.starts_with(daily_word) ? std::max(tries_, 1) : ++tries_;
    record.solved = result == Result::solved;
    const Record before = record;
    record.shown = record.shown || result == Result::shown;
    record.failures = std::min(record.failures + (result == Result::failed ? 1 : 0), most_failures);
    // Every try at a death is written down, because a death that is skipped does not come back as a failed
    // one does.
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

std::vector<Death> Progress::unsolved_deaths() const {
    std::vector<Death> unsolved{deaths_.rbegin(), deaths_.rend()};
    std::erase_if(unsolved, [&](const Death& each) { return record(death(each)).solved; });
    return unsolved;
}

std::vector<Progress::ThemeRecord> Progress::by_theme() const {
    std::vector<ThemeRecord> records;
    records.reserve(themes.size());
    for (const Theme theme : themes)
        records.push_back({theme});
    for (const Listing& listing : catalogue()) {
        const Record tries = record(puzzle(listing.id));
        if (listing.theme == Theme::none || !tries.tried())
            continue;
        ThemeRecord& own = records[static_cast<std::size_t>(listing.theme)];
        ++own.tried;
        own.solved += tries.failures == 0 && !tries.shown ? 1 : 0;
    }
    std::ranges::stable_sort(records, {}, [](const ThemeRecord& each) {
        return std::pair{each.tried == 0 ? 2.0 : static_cast<double>(each.solved) / each.tried, -each.tried};
    });
    return records;
}

std::vector<int> Progress::missed() const {
    std::vector<int> ids;
    for (const Listing& listing : catalogue())
        if (!listing.retired && record(puzzle(listing.id)).missed)
            ids.push_back(listing.id);
    std::ranges::sort(ids, {}, [&](int id) { return record(puzzle(id)).last_try; });
    return ids;
}

int Progress::choose(std::uint64_t luck, int offset,
                     const std::function<bool(const Listing&)>& is_wanted) const {
    std::vector<std::tuple<int, int, std::uint64_t, int>> ranked;
    for (const Listing& each : catalogue()) {
        const Record tries = record(puzzle(each.id));
        if (!each.retired && is_wanted(each))
            ranked.emplace_back((tries.tried() || tries.unrated ? 1 : 0) + (tries.solved ? 1 : 0),
                                magnitude(each.rating - rating_ - offset), hash_of(luck, each.id), each.id);
    }
    if (ranked.empty())
        throw Error("there is no such puzzle to deal");
    std::ranges::sort(ranked);
    std::erase_if(ranked, [freshest = std::get<0>(ranked.front())](const auto& each) {
        return std::get<0>(each) != freshest;
    });
    return std::get<3>(ranked[luck % std::min(choices, ranked.size())]);
}

} // namespace brough::puzzle
