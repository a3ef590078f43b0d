#include "brough/journal/session.hpp"

#include "brough/journal/reader.hpp"

#include <utility>

namespace brough::journal {
namespace {

class NoRecorder final : public Recorder {
public:
    explicit NoRecorder(std::string reason) : reason_(std::move(reason)) {}
    void append(std::string_view /*lines*/, bool /*sync*/) override {}
    void finish(const Summary& /*summary*/) override {}
    std::string trouble() const override { return reason_; }
    std::string_view text() const override { return ""; }

private:
    std::string reason_;
};

} // namespace

std::shared_ptr<Recorder> no_recorder(std::string reason) {
    return std::make_shared<NoRecorder>(std::move(reason));
}

Session::Session(Run run, std::shared_ptr<Recorder> recorder, KeptFrom kept_from)
    : run_(std::move(run)), recorder_(std::move(recorder)), kept_from_(kept_from) {
    if (kept_from == KeptFrom::start)
        write("", false);
}

void Session::play(std::string_view action, Moment now) {
    if (is_full())
        return abandon(now);
    const int stage = run_.game().standing().stage;
    std::string lines = run_.play(action);
    if (run_.over())
        lines += run_.end(now);
    write(lines, run_.over() || run_.game().standing().stage != stage);
}

void Session::mark_practice() {
    if (!run_.practice())
        write(run_.mark_practice(), false);
}

void Session::add_rival(const Run& rival) {
    write(run_.add_rival(rival.actions()), false);
}

void Session::abandon(Moment now) {
    write(run_.end(now), true);
}

void Session::save() {
    if (kept_)
        write("", true);
}

bool Session::is_full() const {
    constexpr std::size_t closing_lines = 128;
    return recorder_->text().size() + closing_lines > largest_open_journal;
}

void Session::write(const std::string& lines, bool sync) {
    held_ += lines;
    kept_ = begun() || kept_from_ != KeptFrom::first_action;
    if (!kept_)
        return;
    recorder_->append(std::exchange(held_, {}), sync);
    if (run_.closed())
        recorder_->finish(run_.summary());
}

} // namespace brough::journal
