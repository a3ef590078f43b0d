// A stored analysis is two lines of numbers: its assessment, and all the rest. Each line ends in a check of
// its numbers and of the coach's version, so a line that is damaged or out of date is simply worked out
// again.
#include "brough/coach/analysis.hpp"
#include "brough/core/hash.hpp"

#include <tuple>

namespace brough::coach {
namespace {

using namespace dungeon;

// clang-format off
auto fields_of(Actor& it) { return std::tie(it.kind, it.index, it.guardian); }
auto fields_of(bot::Task& it) { return std::tie(it.goal, it.turns); }
auto fields_of(Slip& it) { return std::tie(it.turn, it.habit, it.cost, it.task); }
auto fields_of(Assessment& it) { return std::tie(it.accuracy, it.choices, it.slips, it.fatal); }
auto fields_of(Estimate& it) { return std::tie(it.action, it.chance, it.gold); }
auto fields_of(Judgement& it) { return std::tie(it.played, it.best, it.accuracy, it.stake); }
auto fields_of(LastChance& it) { return std::tie(it.turn, it.action, it.task, it.surely_last); }
auto fields_of(Blow& it) { return std::tie(it.turn, it.kind, it.way_out, it.gold_turn); }
auto fields_of(Proofs& it) { return std::tie(it.last_chance, it.blows); }
auto fields_of(Evidence& it) { return std::tie(it.share, it.tiles, it.amount, it.cause, it.effect, it.is_one_of); }
auto fields_of(Difference& it) { return std::tie(it.motif, it.evidence, it.other_share); }
auto fields_of(Reason& it) { return std::tie(it.fault, it.spared, it.merit, it.lesson); }
auto fields_of(Finding& it) { return std::tie(it.kind, it.turn, it.played, it.best, it.reason, it.proof, it.sequel); }
auto fields_of(Analysis& it) { return std::tie(it.stage, it.judgements, it.proofs, it.findings, it.has_turning_point); }
// clang-format on

/// Walks through every number of a value. `pass` is given each, and returns the number to leave in its place,
/// so the same walk both writes and reads.
template <typename Value, typename Pass>
void walk(Value& value, Pass& pass) {
    if constexpr (std::is_scalar_v<Value>) {
        value = static_cast<Value>(pass(static_cast<std::uint64_t>(value)));
    } else if constexpr (std::is_same_v<Value, TileSet>) {
        value = TileSet::from_bits(pass(value.bits()));
    } else if constexpr (std::is_same_v<Value, Action>) {
        std::string text = notation(value);
        walk(text[0], pass);
        value = parse_action(text).value();
    } else if constexpr (requires { value.has_value(); }) {
        if (pass(value ? 1U : 0U) != 0)
            walk(value ? *value : value.emplace(), pass);
    } else if constexpr (requires { value.push_back({}); }) {
        // A list grows as it is read, so a false length runs out of numbers before it runs out of memory.
        for (std::size_t index = 0, count = pass(value.size()); index < count; ++index) {
            if (index == value.size())
                value.push_back({});
            walk(value[index], pass);
        }
    } else {
        std::apply([&](auto&... field) { (walk(field, pass), ...); }, fields_of(value));
    }
}

std::string check_of(std::string_view numbers, std::uint64_t owner) {
    return concat(hash_of(numbers, coach_version, owner));
}

template <typename Value>
std::string line_of(Value value, std::uint64_t owner) {
    std::string numbers;
    auto write = [&](std::uint64_t number) {
        numbers += concat(number, ' ');
        return number;
    };
    walk(value, write);
    return concat(numbers, check_of(numbers, owner), '\n');
}

/// Returns false if the line's check fails, or its numbers are not a whole value. The value is then spoilt.
template <typename Value>
bool read_line(std::string_view line, Value& value, std::uint64_t owner) {
    std::string_view numbers = line.substr(0, line.rfind(' ') + 1);
    if (line.substr(numbers.size()) != check_of(numbers, owner))
        return false;
    auto read = [&](std::uint64_t /*old*/) {
        const std::string_view number = std::exchange(numbers, numbers.substr(numbers.find(' ') + 1));
        return parse_decimal<std::uint64_t>(number.substr(0, number.find(' '))).value();
    };
    try {
        walk(value, read);
        return numbers.empty();
    } catch (const std::bad_optional_access&) {
        return false;
    }
}

/// Tells one run from another that has the same id.
std::uint64_t stamp_of(const History& history) {
    Hash stamp;
    stamp.add(history.end().hash());
    for (const Move& move : history.moves())
        stamp.add(std::string_view{notation(move.action)});
    return stamp.value();
}

} // namespace

std::string to_text(const Analysis& analysis) {
    return line_of(analysis.assessment, 0) + line_of(analysis, stamp_of(analysis.history));
}

Analysis parse_analysis(History history, std::string_view text) {
    Analysis analysis{std::move(history)};
    const auto assessment = parse_assessment(text);
    if (!assessment ||
        !read_line(trim(text.substr(text.find('\n') + 1)), analysis, stamp_of(analysis.history)))
        return Analysis{std::move(analysis.history)};
    analysis.assessment = *assessment;
    return analysis;
}

std::optional<Assessment> parse_assessment(std::string_view text) {
    Assessment assessment;
    return read_line(text.substr(0, text.find('\n')), assessment, 0) ? std::optional{assessment}
                                                                     : std::nullopt;
}

} // namespace brough::coach
