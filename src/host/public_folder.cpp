#include "brough/host/public_folder.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/reader.hpp"

#include <csignal>
#include <thread>

namespace brough::host {
namespace {

using namespace journal;
using namespace std::chrono_literals;

/// Asks a run's holder to leave, and ends one that is too stuck to answer. Its journal is safe.
void evict(const store::Path& lock) {
    for (const int signal : {SIGUSR1, SIGKILL}) {
        const auto holder = store::Lock::holder(lock);
        if (!holder || *holder <= 0 || *holder == ::getpid())
            return;
        ::kill(*holder, signal);
        for (int tries = 0; tries < 100 && store::Lock::holder(lock) == holder; ++tries)
            std::this_thread::sleep_for(5ms);
    }
}

} // namespace

std::unique_ptr<Recorder> PublicFolder::record(const Header& header) {
    if (!visitor_)
        return no_recorder("a guest's runs are not kept; connect with an ssh key");
    if (runs_by(*visitor_) >= most_runs_)
        return no_recorder(
            concat("you have reached this host's limit of ", counted(most_runs_, "stored run")));
    if (header.is_ranked_daily())
        evict(layout().lock(header.id));
    return Folder::record(header);
}

OpenRun PublicFolder::resume(const std::string& id) {
    evict(layout().lock(id));
    return Folder::resume(id);
}

std::optional<Seed> PublicFolder::sealed_seed() {
    const std::string today = day_of(venue_.now());
    std::optional<Seed> sealed;
    try {
        sealed = venue_.daily_seed(today);
        const std::string own = daily_id(today, visitor_.value_or(""));
        return holds(own) && own_run(own).over() ? std::nullopt : sealed;
    } catch (const Error&) {
        return sealed; // with no secret nobody has played, and a damaged journal proves nothing
    }
}

std::string PublicFolder::read(const std::string& id, std::size_t offset) {
    std::string text = Folder::read(id, offset);
    if (offset > 0 || text.empty())
        return text; // a reader gets further only after being allowed the header
    const Header header = read_header(text);
    if (header.player != visitor_ && header.seed == sealed_seed())
        throw Error("today's daily stays closed until you have played it, or the day ends");
    return text;
}

Scores PublicFolder::scores(const ScoreQuery& query) {
    Scores scores = Folder::scores(query);
    const auto sealed = sealed_seed();
    std::erase_if(scores.seeds, [&](const Summary& run) { return run.header.seed == sealed; });
    for (Summary& run : scores.days) {
        run.sealed = run.header.seed == sealed;
        if (run.sealed)
            run.header.seed = 0;
    }
    return scores;
}

} // namespace brough::host
