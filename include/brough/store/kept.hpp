// The kept database holds all that the journals cannot say: who is who, and what a host has open.
#pragma once

#include "brough/store/layout.hpp"
#include "brough/store/sqlite.hpp"

namespace brough::store {

/// A connection to the kept database.
using Kept = std::shared_ptr<Database>;

/// The versions of the kept database. Each step of the way can be cut short, and is then taken again.
enum KeptVersion : std::uint8_t {
    has_no_tables,
    has_host_tables, ///< What a host of 2.0.0 or earlier kept in files has been taken in, but not its
                     ///< players.
    is_current,
};

/// True if nothing has ever been kept in a data folder.
bool is_unused(const Layout& layout);

Database open_kept(const Path& path);
/// Returns a database in memory that stands in for that of an unused folder.
Database empty_kept();
void make_kept_tables(Database& database);

/// Replaces the whole copy with a new one. If the kept database is damaged, the old copy stays.
void make_whole_copy(Database& kept, const Layout& layout);
/// Puts the whole copy in the place of a kept database that has gone. Returns false if there is no copy.
bool recover_from_copy(const Layout& layout);

} // namespace brough::store
