#include "brough/host/public_folder.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/log.hpp"
#include "brough/host/registry.hpp"
#include "brough/league/access.hpp"
#include "brough/league/ranking.hpp"

#include <csignal>
#include <thread>

#include <unistd.h>

namespace brough::host {
namespace {

using namespace journal;
using namespace std::chrono_literals;

std::string_view kind_of_sealed(const Header& header) {
    return header.origin == Origin::contest ? "race" : "daily";
}

} // namespace

/// Asks the process that is playing a run of the visitor's to leave, and kills it if it does not. Its journal
/// is safe either way.
void PublicFolder::evict(const std::string& run) {
    const std::string lock = store::Layout::lock_of({.player_id = player().id, .id = run});
    for (const int signal : {SIGUSR1, SIGKILL}) {
        const auto holder = layout().live().holder(lock);
        if (!holder || *holder <= 0 || *holder == ::getpid())
            return;
        ::kill(*holder, signal);
        for (int tries = 0; tries < 100 && layout().live().holder(lock) == holder; ++tries)
            std::this_thread::sleep_for(5ms);
    }
}

Session PublicFolder::begin(Header header, KeptFrom kept_from) {
    std::string obstacle = is_guest() ? "a guest's runs are not kept; connect with an ssh key" : "";
    if (const int most = admission_.limits().runs; !is_guest() && runs_by(player()) >= most)
        obstacle = concat("you have reached this host's limit of ", counted(most, "stored run"));
    header = as_own(std::move(header));
    // An unrecorded run would let a player learn the maps without using up their only try.
    if (!obstacle.empty() && league::is_only_attempt(header))
        throw Refusal("this host's ", name(header.origin), " must be recorded, but ", obstacle);
    if (!obstacle.empty())
        return {Run{header}, no_recorder(obstacle), kept_from};
    if (header.opponent !=
        Opponent::visitor) { // Each side of such a duel was admitted when they asked for it.
        admission_.admit_run(player(), [&] {
            if (header.origin == Origin::contest)
                contests_.note_start(header.contest);
        });
    }
    if (league::is_only_attempt(header))
        evict(header.id);
    return Folder::begin(std::move(header), kept_from);
}

Session PublicFolder::resume(const std::string& id) {
    evict(id);
    return Folder::resume(id);
}

void PublicFolder::rename(const std::string& name) {
    const Registry registry{*this};
    const league::Player before = player();
    allow_renaming();
    if (registry.is_reserved(name))
        throw Refusal("the name ", name, " is reserved");
    admission_.admit_renaming(before, [&] { registry.rename(before, name); });
    log(layout().root, "renamed", before.name, viewer().player().name);
}

void PublicFolder::keep_options(const std::vector<Setting>& changes) {
    if (is_guest())
        return;
    allow_storing(layout().root);
    Folder::keep_options(changes);
}

std::string PublicFolder::progress() {
    return is_guest() ? guest_progress_ : Folder::progress();
}

void PublicFolder::add_progress(std::string_view lines) {
    if (is_guest()) {
        guest_progress_ += lines;
        return;
    }
    allow_storing(layout().root);
    Folder::add_progress(lines);
}

void PublicFolder::on_finished(const Summary& run) {
    Summary named = run;
    try {
        const Referee referee{*this};
        named.header.player = viewer().player().name;
        log_finish(layout().root, named);
        if (run.header.origin == Origin::contest) {
            referee.table().note_result(run);
            referee.end_if_played(referee.table().find(run.header.contest));
        }
    } catch (const Error& error) { // The contest still ends when its time is up.
        log(layout().root, "refused", named.header.player, error.what());
    }
}

void PublicFolder::on_unsaved(const std::string& trouble) {
    log(layout().root, "refused", player().name, trouble);
    // No screen catches this, as it would an Error.
    throw std::runtime_error(concat("this host cannot save your run just now (", trouble,
                                    "); it is kept as you last saw it, so come back in a while"));
}

void PublicFolder::allow_reading(const Header& header) {
    if (!league::is_sealed(header) || header.player_id == player().id)
        return;
    if (header.origin != Origin::contest || !contests_.find(header.contest).can_be_watched())
        throw Refusal("other players' runs of a ", kind_of_sealed(header), " stay sealed until it closes");
}

void PublicFolder::allow_coach(const Header& header) {
    Header present = header;
    viewer().present(present, true);
    if (present.seed.hidden)
        throw Refusal("the coach says nothing about a ", kind_of_sealed(header), " until it closes");
    for (const Summary& other : unfinished_on(header.seed))
        if (other.header.id != header.id && !other.practice)
            throw Refusal(
                "you have a ranked run on this seed; finish it or give it up before you take advice");
}

void PublicFolder::keep_assessment(const std::string& id, const std::string& text) {
    try {
        allow_storing(layout().root);
    } catch (const Error&) {
        return; // The disk's reserve is for runs.
    }
    Folder::keep_assessment(id, text);
}

} // namespace brough::host
