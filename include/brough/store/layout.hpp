#pragma once

#include "brough/core/text.hpp"
#include "brough/journal/header.hpp"
#include "brough/store/lock.hpp"

namespace brough::store {

/// Where things are in a data folder.
struct Layout {
    Path root;

    static constexpr std::string_view extension = ".brough";

    /// Makes the data folder if it is missing. It is then private, as XDG asks.
    void make_root() const { make_folder(root, 0700); }
    void make(const Path& folder) const {
        make_root();
        make_folder(folder);
    }

    /// True if a host has served this folder.
    bool is_hosted() const { return is_present(root / "ssh") || is_present(root / "locks"); }

    Path runs() const { return root / "runs"; }
    Path journal(const std::string& id) const { return runs() / concat(id, extension); }

    /// This database says who is who and what is open. Nothing else can take its place.
    Path kept_database() const { return root / "players.db"; }
    /// A host keeps a recent copy of that database, which is always whole.
    Path whole_copy() const { return root / "players-copy.db"; }
    /// This database can be thrown away, and made again from the journals.
    Path index() const { return root / "scores.db"; }

    /// Each run that is being played has a lock here. One that nobody holds marks a crash, after which the
    /// index may be behind the run's journal.
    Locks live() const { return Locks{root / "live"}; }
    /// A run's lock also names its player, so their runs in play are found without reading any journal.
    static std::string lock_of(const journal::Header& run) {
        return concat(run.id, '.', journal::short_id_in(id_of_player(run)));
    }
    static std::string run_in(const std::string& lock) { return lock.substr(0, lock.find('.')); }

    /// Returns one of a host's other sets of locks.
    Locks locks(const Path& kind) const { return Locks{root / "locks" / kind}; }
    /// This folder has the pipe of each visitor who is waiting for a duel.
    Path links() const { return root / "locks" / "links"; }

    Path players() const { return root / "players"; }
    Path progress(std::string_view player_id) const {
        return players() / (journal::short_id_in(player_id) + ".progress");
    }
    /// This file holds the choices that a player has made on the options screen.
    Path options(std::string_view player_id) const {
        return players() / (journal::short_id_in(player_id) + ".options.toml");
    }
};

} // namespace brough::store
