#pragma once

#include "brough/core/text.hpp"
#include "brough/journal/header.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/file.hpp"

namespace brough::store {

/// Where things are in a data folder. The database, the bookmarks and the aliases can be remade from `runs/`.
struct Layout {
    Path root;

    static constexpr std::string_view extension = ".brough";

    /// Makes a folder inside the data folder. If the data folder is missing, it is made private, as XDG asks.
    void make(const Path& folder) const {
        make_folder(root, 0700);
        make_folder(folder);
    }

    /// True if a host has served this folder.
    bool is_hosted() const { return is_present(root / "ssh") || is_present(root / "seats"); }

    Path runs() const { return root / "runs"; }
    Path journal(const std::string& id) const { return runs() / concat(id, extension); }
    /// For each journal that is stored under an unusual name, this folder has a file that gives that name.
    Path aliases() const { return root / "aliases"; }
    /// This file holds the new id of a daily whose player has been renamed.
    Path renamed(const std::string& old_id) const { return root / "renamed" / old_id; }
    /// This folder has an empty file for each run that the operator has taken off the leaderboards.
    Path struck() const { return root / "struck"; }
    Path database() const { return root / "scores.db"; }

    /// This folder has the lock of each run that is being played. A file here that nobody holds marks a
    /// crash, after which the run may be over but not yet scored.
    Path live() const { return root / "live"; }
    Path lock(const std::string& id) const { return live() / id; }

    /// This folder has a bookmark, an empty file, for each unfinished run. Finding them then never lists
    /// `runs/`.
    Path bookmarks() const { return root / "unfinished"; }
    Path bookmarks(const std::string& player) const { return bookmarks() / file_name_for(player); }
    /// This file exists if every unfinished run has a bookmark. The dot keeps its name apart from any
    /// player's.
    Path bookmarks_complete() const { return bookmarks() / ".all"; }
    static std::string bookmark_prefix(const journal::Header& header) {
        return concat(league::course(header), '.', header.seed, '.');
    }
    Path bookmark(const journal::Header& header) const {
        return bookmarks(header.player) / (bookmark_prefix(header) + header.id);
    }
    static std::string id_in(const std::string& bookmark) { return bookmark.substr(bookmark.rfind('.') + 1); }

    /// Returns a player's files with one extension, and last the one to write to, which may not exist yet.
    /// There are several only if an earlier release kept two spellings of the name apart.
    std::vector<Path> files_of(const std::string& player, std::string_view ending) const;

    std::vector<Path> progress_files(const std::string& player) const { return files_of(player, ".puzzles"); }
    Path progress(const std::string& player) const { return progress_files(player).back(); }
    /// This file holds the choices that a player has made on the options screen.
    Path preferences(const std::string& player) const { return files_of(player, ".toml").back(); }
};

} // namespace brough::store
