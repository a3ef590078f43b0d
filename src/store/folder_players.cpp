// This file has the parts of Folder that say who is who, and that keep a player's own files.

#include "brough/core/error.hpp"
#include "brough/core/unicode.hpp"
#include "brough/store/folder.hpp"
#include "brough/store/old_layout.hpp"
#include "brough/store/settings_file.hpp"

#include <thread>

namespace brough::store {
namespace {

using namespace journal;

constexpr std::size_t largest_progress = 4 << 20;

bool has_whole_id(const league::Player& player) {
    return length(player.id) > short_id_digits;
}

/// Takes the lock of a run. A duel with a player who has gone ends within moments, so it is waited for.
std::unique_ptr<Lock> lock_to_edit(const Layout& layout, const Header& run) {
    std::unique_ptr<Lock> lock = layout.live().take(Layout::lock_of(run));
    for (int tries = 0; !lock && run.opponent == Opponent::visitor && tries < 300; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
        lock = layout.live().take(Layout::lock_of(run));
    }
    return lock;
}

} // namespace

Kept Folder::kept() {
    if (kept_ && kept_->stands())
        return kept_;
    return is_unused(layout_) ? std::make_shared<Database>(empty_kept()) : kept_for_writing();
}

Kept Folder::kept_for_writing() {
    if (kept_ && kept_->stands())
        return kept_;
    try {
        return open_kept_database();
    } catch (const DamagedDatabase& damage) {
        if (layout_.is_hosted()) // It would undo the latest changes, so that is for the operator to ask.
            throw;
        mend_kept_database(damage);
        return open_kept_database();
    }
}

Kept Folder::open_kept_database() {
    const bool is_first_use = is_unused(layout_);
    layout_.make_root();
    if (!is_present(layout_.kept_database()))
        recover_from_copy(layout_);
    auto database = std::make_shared<Database>(open_kept(layout_.kept_database()));
    if (database->version(KeptVersion::is_current) == KeptVersion::has_no_tables) {
        database->writing([&] {
            if (database->version(KeptVersion::is_current) != KeptVersion::has_no_tables)
                return;
            make_kept_tables(*database);
            take_in_host_files(layout_, database);
            database->set_version(is_first_use ? KeptVersion::is_current : KeptVersion::has_host_tables);
        });
    }
    kept_ = database;
    try {
        if (database->version(KeptVersion::is_current) == KeptVersion::has_host_tables)
            take_in(database);
    } catch (const Error&) {
        kept_.reset(); // The next use must try again.
        throw;
    }
    return database;
}

void Folder::take_in(const Kept& kept) {
    refill_index(); // It enrols the journals' players.
    kept->writing([&] { take_in_players(layout_, kept); });
    kept->writing([&] {
        move_old_files(layout_);
        kept->set_version(KeptVersion::is_current);
    });
    player_.reset(); // It was looked up before the logins were known.
}

void Folder::mend_kept_database(const DamagedDatabase& damage) {
    kept_.reset();
    const Path aside = set_aside(layout_.kept_database());
    warn(concat(damage.fault(), "; it was set aside as ", aside.string(),
                recover_from_copy(layout_) ? ", and its last whole copy has taken its place"
                                           : ", and its players were found in the journals"));
}

league::Player Folder::find_player(const Kept& kept) const {
    Players players{kept};
    const std::string& text = identity_.text;
    if (identity_.by == Identity::By::id)
        return players.find(text).value_or(league::Player{.name = "guest"});
    // Once a player has been found, they are followed through any change of name in another window.
    if (player_ && has_whole_id(*player_))
        return players.find(player_->id).value_or(*player_);
    const auto found = identity_.by == Identity::By::login ? players.of_login(text) : players.named(text);
    return found ? *found : players.newcomer(text);
}

const league::Player& Folder::player() {
    try {
        if (!player_ && (identity_.by == Identity::By::id || !is_unused(layout_)))
            player_ = find_player(kept());
    } catch (const Error& error) {
        if (identity_.by == Identity::By::id)
            throw;
        warn(error.what()); // A folder that cannot be read must not stop play.
    }
    return player_ ? *player_ : player_.emplace(league::Player{short_id_for(identity_.text), identity_.text});
}

void Folder::become(const league::Player& visitor) {
    identity_ = {visitor.id, Identity::By::id};
    player_ = visitor;
}

const league::Player& Folder::enrolled_player() {
    if (!has_whole_id(player())) {
        const Kept database = kept_for_writing();
        const league::Player found = find_player(database);
        player_ = has_whole_id(found) ? found : Players{database}.enrol(found.name);
    }
    // A name that is given in another letter case is the same player's, who now spells it so.
    const std::string& given = identity_.text;
    if (identity_.by == Identity::By::name && player().name != given &&
        folded(player().name) == folded(given)) {
        Players{kept_for_writing()}.rename(player(), given);
        player_ = {player().id, given};
    }
    return player();
}

Viewer Folder::viewer() {
    const Kept database = kept();
    const Viewer::Standpoint at_host = identity_.by == Identity::By::id ? Viewer::Standpoint::host_visitor
                                                                        : Viewer::Standpoint::host_operator;
    return {database, player_.emplace(find_player(database)),
            layout_.is_hosted() ? at_host : Viewer::Standpoint::home, now()};
}

league::Player Folder::player_named(const std::string& name) {
    if (const auto player = Players{kept()}.named(name))
        return *player;
    throw Refusal("there is no finished run by ", quote(name));
}

void Folder::allow_renaming() {
    if (identity_.by == Identity::By::name)
        throw Refusal("your name is set by --name or by the settings file, so change it there");
    if (player().id.empty())
        throw Refusal("a guest has no name to change; connect with an ssh key");
}

void Folder::rename(const std::string& name) {
    allow_renaming();
    if (!is_player_name(name))
        throw Refusal("a name is 1 to ", longest_name, " bytes, with no control character");
    const Kept database = kept_for_writing();
    const league::Player own = enrolled_player();
    Players players{database};
    database->writing([&] {
        players.rename(own, name);
        if (identity_.by == Identity::By::login)
            players.give_login(identity_.text, own);
    });
    player_ = {own.id, name};
}

void Folder::keep_options(const std::vector<Setting>& changes) {
    const Path path = layout_.options(enrolled_player().id);
    layout_.make(path.parent_path());
    update_settings(path, changes);
}

std::string Folder::progress() {
    const Path path = layout_.progress(player().id);
    return is_present(path) ? std::string{without_bom(read_file(path, largest_progress))} : "";
}

void Folder::add_progress(std::string_view lines) {
    const Path path = layout_.progress(enrolled_player().id);
    layout_.make(path.parent_path());
    if (static_cast<std::size_t>(stamp_of(path).size) + lines.size() >= largest_progress)
        throw Error(path.string(), " is full: the limit is ", largest_progress >> 20U, " MiB");
    append_lines(path, lines);
}

/// The name is freed last, so that this can be done again if it is cut short.
int Folder::erase(const league::Player& player) {
    const Kept database = kept_for_writing();
    Players players{database};
    enter_changed_runs(everyone); // Taking a run's lock would lose the trace of a crash.
    int runs = 0;
    for (const std::string& file : list_folder(layout_.runs())) {
        const Path path = layout_.runs() / file;
        Header header;
        try {
            header = read_header(read_start(path, longest_header));
        } catch (const Error&) {
            continue; // It cannot be told whose file that is.
        }
        players.identify(header);
        if (header.player_id == player.id) {
            database->change("DELETE FROM strikes WHERE run = ? AND ? = ''", header.id, header.contest);
            discard(path);
            ++runs;
        } else if (header.rival_id == player.id) {
            header.rival = league::removed_name;
            if (const auto lock = lock_to_edit(layout_, header))
                replace_file(path, with_names(read_file(path, largest_journal), header));
        }
    }
    discard(layout_.options(player.id));
    discard(layout_.progress(player.id));
    use_index([&](ScoreIndex& index) { index.erase(player); }, std::chrono::seconds{20});
    players.remove(player);
    return runs;
}

} // namespace brough::store
