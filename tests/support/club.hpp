#pragma once

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/player.hpp"
#include "brough/host/public_folder.hpp"
#include "brough/host/registry.hpp"
#include "brough/view/runs/contest_view.hpp"
#include "support/fake_console.hpp"
#include "support/process.hpp"

#include <map>

namespace brough::test {

/// A host's folder with three visitors, and no sshd.
class Club {
public:
    Club() {
        store::make_folder(data.path() / "locks");
        for (const char* name : {"ada", "bob", "cy"}) {
            host::Registry{folder}.claim(name, name);
            visitors_.try_emplace(name, data.path(), folder.player_named(name).id, host::Limits{}, "here",
                                  [this] { return now; });
        }
    }

    host::PublicFolder& as(const std::string& name) { return visitors_.at(name); }
    league::Contests& contests(const std::string& name) { return *as(name).contests(); }

    /// Begins a visitor's run, and plays so many turns of it.
    journal::Session play(const std::string& name, const std::string& contest, std::size_t turns) {
        journal::Header header = contests(name).header_for(contest);
        header.started = now;
        journal::Session session = as(name).begin(header, journal::KeptFrom::start);
        if (turns == 0)
            return session;
        const journal::Run model = bot::run_of(bot::rival_numbered(3), {.seed = header.seed});
        for (const std::string& action : std::span{model.actions()}.first(turns))
            session.play(action, now);
        return session;
    }
    void finish(const std::string& name, const std::string& contest, std::size_t turns) {
        play(name, contest, turns).abandon(now);
    }

    void pass(journal::Moment::duration time) {
        now += time;
        host::Referee{folder}.keep_time();
    }

    std::string live_race(const Words& racers) {
        std::vector<std::shared_ptr<void>> places;
        for (const std::string& name : racers)
            places.push_back(contests(name).wait({}));
        contests(racers.back()).start_live_race();
        pass(std::chrono::seconds{4});
        return contests(racers.front()).current().back().id;
    }

    std::string result(const std::string& name, const std::string& id) {
        const league::Contest contest = contests(name).find(id);
        return view::result_of(contest, contests(name).standings(contest));
    }
    std::string tally(const std::string& name, const std::string& other) {
        const auto [won, drawn, lost] = contests(name).tally_with(as(other).player());
        return concat(won, '-', drawn, '-', lost);
    }

    /// Has a player of screens come as one of the visitors.
    void admit(Player& player, const std::string& name) {
        player.venue.where = league::Place::host;
        player.venue.starts_at = now;
        player.visitor = &as(name);
    }

    TempFolder data;
    journal::Moment now = journal::midnight_of("2027-03-01") + std::chrono::hours{12};
    store::Folder folder{data.path(), {}, [this] { return now; }};

private:
    std::map<std::string, host::PublicFolder> visitors_;
};

} // namespace brough::test
