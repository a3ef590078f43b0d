#include "brough/journal/reader.hpp"

#include "brough/core/error.hpp"
#include "brough/core/lines.hpp"

namespace brough::journal {
namespace {

[[noreturn]] void fail_too_large() {
    throw Error("the journal is over the limit of ", largest_open_journal >> 20U, " MiB");
}

/// True if a line after the header has all its parts. A line that was cut short never passes this test.
bool is_whole(std::string_view line) {
    const Words words = split_first_word(trim(line));
    if (words.first == "end")
        return parse_moment(split_first_word(words.rest).rest).has_value();
    if (words.first == "rival")
        return length(split_first_word(words.rest).rest) == check_digits &&
               line.find('\0') == std::string_view::npos;
    return words.first == "practice" ||
           (length(words.rest) >= check_digits && line.find('\0') == std::string_view::npos);
}

void read_end(Run& run, std::string_view rest) {
    const Words words = split_first_word(rest);
    const auto moment = parse_moment(words.rest);
    if (!moment)
        throw Error(quote(words.rest), " is not a valid time");
    run.end(*moment);
    if (const std::string_view status = name(run.summary().standing.status); words.first != status)
        throw Error("the run is marked ", quote(words.first), " but replays as ", quote(status));
}

void read_rival(Run& run, std::string_view rest) {
    const Words words = split_first_word(rest);
    std::vector<std::string> actions;
    for (const char letter : words.first)
        actions.emplace_back(1, letter);
    if (!run.add_rival(actions).ends_with(concat(' ', lower(words.rest), '\n')))
        throw Error("the rival's run does not replay to its check, ", quote(words.rest));
}

void read_entry(Run& run, std::string_view line) {
    const Words words = split_first_word(line);
    if (run.closed())
        throw Error("text follows the \"end\" line");
    if (words.first == "end")
        return read_end(run, words.rest);
    if (words.first == "rival")
        return read_rival(run, words.rest);
    if (words.first == "practice" && words.rest.empty()) {
        run.mark_practice();
        return;
    }
    const std::string replayed = run.play(words.first);
    const std::string_view check = split_first_word(replayed).rest;
    if (lower(words.rest) != check)
        throw Error("the check after ", quote(words.first), " is ", quote(words.rest),
                    " but the replay gives ", quote(check));
}

} // namespace

void Reader::feed(std::string_view text) {
    size_ += text.size();
    if (size_ > largest_journal)
        fail_too_large();
    while (const auto line = take_line_from(text)) {
        take_line(waiting_.append(*line));
        waiting_.clear();
    }
    waiting_ += text;
}

void Reader::finish() {
    const bool header_ends_here = !run_ && parse_moment(split_first_word(trim(waiting_)).rest);
    if ((run_ && is_whole(waiting_)) || header_ends_here || !header_.begun())
        take_line(waiting_);
    else
        size_ -= waiting_.size();
    waiting_.clear();
    if (!run_)
        header_.fail_incomplete();
    if (size_ > largest_open_journal && !run_->closed())
        fail_too_large();
}

void Reader::take_line(std::string_view line) {
    line = trim(++line_number_ == 1 ? without_bom(line) : line);
    if (line.empty())
        return;
    if (!run_) {
        if (auto header = header_.read(line, line_number_))
            run_.emplace(std::move(*header));
        return;
    }
    const std::size_t turn = run_->actions().size() + 1;
    try {
        read_entry(*run_, line);
    } catch (const Error& error) {
        throw Error("line ", line_number_, ", turn ", turn, ": ", error.what());
    }
}

Run read_run(std::string_view text, std::string_view source) {
    Reader reader;
    try {
        reader.feed(text);
        reader.finish();
    } catch (const Error& error) {
        throw Error(source, source.empty() ? "" : ": ", error.what());
    }
    return *reader.run();
}

Header read_header(std::string_view text) {
    HeaderReader reader;
    for (int number = 1; const std::string_view line : lines_in(text))
        if (auto header = trim(line).empty() ? std::nullopt : reader.read(trim(line), number++))
            return *header;
    reader.fail_incomplete();
}

} // namespace brough::journal
