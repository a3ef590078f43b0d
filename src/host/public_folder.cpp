#include "brough/host/public_folder.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/log.hpp"
#include "brough/host/public_venue.hpp"
#include "brough/host/registry.hpp"
#include "brough/host/seats.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/players.hpp"

#include <csignal>
#include <thread>

namespace brough::host {
namespace {

using namespace journal;
using namespace std::chrono_literals;

/// Asks the process that is playing a run to leave, and kills it if it does not. Its journal is safe either
/// way.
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

std::shared_ptr<Recorder> PublicFolder::record(const Header& header) {
    std::string obstacle = visitor_ ? "" : "a guest's runs are not kept; connect with an ssh key";
    if (visitor_ && runs_by(*visitor_) >= admission_.limits().runs)
        obstacle =
            concat("you have reached this host's limit of ", counted(admission_.limits().runs, "stored run"));
    // An unrecorded run would let a player learn the maps without using up their only try.
    if (!obstacle.empty() && league::is_only_attempt(header))
        throw Refusal("this host's ", name(header.origin), " must be recorded, but ", obstacle);
    if (!obstacle.empty())
        return no_recorder(obstacle);
    if (header.opponent != Opponent::visitor) // Each side of such a duel was admitted when they asked for it.
        admission_.admit_run(header.player, venue_.now());
    if (league::is_only_attempt(header))
        evict(layout().lock(header.id));
    return Folder::record(header);
}

Session PublicFolder::resume(const std::string& id) {
    evict(layout().lock(id));
    return Folder::resume(id);
}

std::string PublicFolder::progress(const std::string& player) {
    return visitor_ ? Folder::progress(player) : guest_progress_;
}

void PublicFolder::add_progress(const std::string& player, std::string_view lines) {
    if (!visitor_) {
        guest_progress_ += lines;
        return;
    }
    allow_storing(layout().root);
    Folder::add_progress(player, lines);
}

void PublicFolder::on_finished(const Summary& run) {
    log(layout().root, "finished", run.header.player,
        concat(name(run.standing.status), ' ', run.standing.score, ' ', league::course(run.header), ' ',
               run.header.id, run.practice ? " practice" : ""));
    try {
        if (run.header.origin == Origin::contest)
            ContestFiles{*this}.end_if_played(run.header.contest);
    } catch (const Error& error) { // The contest still ends when its time is up.
        log(layout().root, "refused", run.header.player, error.what());
    }
}

void PublicFolder::rename(const std::string& from, const std::string& to) {
    const Registry registry{layout().root};
    if (!visitor_)
        throw Refusal("a guest has no name to change; connect with an ssh key");
    if (registry.is_reserved(to))
        throw Refusal("the name ", to, " is reserved");
    const std::vector<std::string> keys = registry.keys_of(from);
    const auto is_own = [&](const Seats::Occupant& each) {
        return each.process != ::getpid() && std::ranges::count(keys, each.key) > 0;
    };
    if (live_run_of(from) || std::ranges::any_of(Seats{layout().root}.occupants(), is_own))
        throw Refusal(
            "leave any run for the menu, and close your other connections, before you change your name");
    admission_.allow_renaming(from, venue_.now());
    rename_member(*this, from, to, [&] { admission_.count_renaming(to, venue_.now()); });
    log(layout().root, "renamed", from, to);
}

int rename_member(store::Folder& folder, const std::string& from, const std::string& to,
                  const std::function<void()>& once_named) {
    const Registry registry{folder.layout().root};
    registry.rename(from, to);
    once_named();
    const int runs = store::rename_player(folder, from, to);
    ContestFiles{folder}.replace_name(from, to);
    if (lower(to) != lower(from))
        registry.release(from);
    return runs;
}

void PublicFolder::on_unsaved(const std::string& trouble) {
    log(layout().root, "refused", visitor_.value_or("-"), trouble);
    // No screen catches this, as it would an Error.
    throw std::runtime_error(concat("this host cannot save your run just now (", trouble,
                                    "); it is kept as you last saw it, so come back in a while"));
}

league::Secrets PublicFolder::secrets() {
    return secrets_from(visitor_, *this, venue_.now());
}

league::Secrets secrets_from(const std::optional<std::string>& visitor, store::Folder& folder, Moment now) {
    std::vector<GameSeed> seeds;
    for (const Moment day : {now, now - league::daily_grace}) {
        for (const bool gauntlet : {false, true}) {
            try {
                seeds.push_back(read_secret(folder.layout(), league::daily_of(day, gauntlet, "")));
            } catch (const Error&) {
                continue; // No secret has been drawn for that daily.
            }
        }
    }
    return {visitor, seeds, [&folder](const std::string& id) { return ContestFiles{folder}.is_open(id); }};
}

std::string PublicFolder::read(const std::string& id, std::size_t offset) {
    std::string text = Folder::read(id, offset);
    if (offset == 0 && !text.empty()) // A reader always starts with the header.
        if (const Header header = read_header(text); !contests_.may_watch(header))
            secrets().allow_reading(header);
    return text;
}

void PublicFolder::allow_coach(const Header& header) {
    if (secrets().seals(header))
        throw Refusal("the coach says nothing about a ", header.origin == Origin::contest ? "race" : "daily",
                      " until it closes");
    for (const std::string& id :
         visitor_ ? bookmarked(*visitor_, "", concat('.', header.seed, '.')) : std::vector<std::string>{})
        if (const Run other = own_run(id); id != header.id && !other.practice() && !other.over())
            throw Refusal(
                "you have a ranked run on this seed; finish it or give it up before you take advice");
}

std::vector<league::CoachedRun> PublicFolder::coached_runs(const std::string& player, int most) {
    std::vector<league::CoachedRun> runs = Folder::coached_runs(player, most);
    std::erase_if(runs,
                  [hidden = secrets()](const league::CoachedRun& run) { return hidden.seals(run.header); });
    return runs;
}

void PublicFolder::keep_assessment(const std::string& id, const std::string& text) {
    try {
        allow_storing(layout().root);
    } catch (const Error&) {
        return; // The disk's reserve is for runs.
    }
    Folder::keep_assessment(id, text);
}

league::Profile PublicFolder::profile(const std::string& player) {
    league::Profile profile = Folder::profile(player);
    secrets().withhold_from(profile.bests);
    secrets().withhold_from(profile.latest);
    return profile;
}

league::Scores PublicFolder::scores(const league::ScoreQuery& query) {
    league::Scores scores = Folder::scores(query);
    secrets().withhold_from(scores);
    return scores;
}

} // namespace brough::host
