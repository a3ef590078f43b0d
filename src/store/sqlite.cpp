#include "brough/store/sqlite.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <ctime>
#include <thread>
#include <utility>

#include <sqlite3.h>
#include <unistd.h>

namespace brough::store {
namespace {

std::string file_of(sqlite3* database) {
    const char* path = sqlite3_db_filename(database, "main");
    return path == nullptr ? "a database" : path;
}

[[noreturn]] void fail_for_damage(sqlite3* database, std::string_view fault) {
    throw DamagedDatabase(concat(file_of(database), " is damaged (", fault, ')'));
}

void check_code(sqlite3* database, int code) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return;
    // The SQL is fixed, so a plain SQLITE_ERROR means that a table or a column has gone.
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        fail_for_damage(database, sqlite3_errmsg(database));
    if (code == SQLITE_BUSY)
        throw BusyDatabase("another program has locked ", file_of(database), "; try again in a moment");
    const std::string message = concat("cannot use ", file_of(database), ": ", sqlite3_errmsg(database));
    if (code == SQLITE_FULL)
        throw FullDisk(message);
    throw Error(message);
}

/// By default SQLite takes 20 pages for each connection, and 64 KiB for each statement that it may have to
/// undo. This has it take them as they are needed. It works only before the first connection.
bool make_frugal() {
    return sqlite3_config(SQLITE_CONFIG_PAGECACHE, nullptr, 0, 0) == SQLITE_OK &&
           sqlite3_config(SQLITE_CONFIG_STMTJRNL_SPILL, -1) == SQLITE_OK;
}

} // namespace

void Statement::Finalize::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Statement::Statement(sqlite3* database, std::string_view sql) : database_(database) {
    sqlite3_stmt* prepared = nullptr;
    check_code(database,
               sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    statement_.reset(prepared);
}

void Statement::bind(int index, std::int64_t value) {
    check_code(database_, sqlite3_bind_int64(statement_.get(), index, value));
}

void Statement::bind(int index, std::string_view value) {
    const char* text = value.empty() ? "" : value.data(); // A null pointer would bind NULL.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how SQLite defines SQLITE_TRANSIENT
    check_code(database_, sqlite3_bind_text(statement_.get(), index, text, length(value), SQLITE_TRANSIENT));
}

bool Statement::next() {
    const int code = sqlite3_step(statement_.get());
    check_code(database_, code);
    return code == SQLITE_ROW;
}

std::vector<std::string> Statement::columns() const {
    std::vector<std::string> names;
    while (length(names) < sqlite3_column_count(statement_.get()))
        names.emplace_back(sqlite3_column_name(statement_.get(), length(names)));
    return names;
}

void Statement::read(int column, journal::Moment& value) const {
    value = journal::Moment{journal::Moment::duration{integer(column)}};
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

void Statement::fail_damaged() const {
    fail_for_damage(database_, "it holds a value that cannot be right");
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string Statement::text(int column) const {
    const unsigned char* text = sqlite3_column_text(statement_.get(), column);
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

void Database::Close::operator()(sqlite3* database) const {
    sqlite3_close_v2(database);
}

int Database::Waiter::on_busy(void* waiter, int tries) {
    Waiter& self = *static_cast<Waiter*>(waiter);
    const auto now = std::chrono::steady_clock::now();
    if (tries == 0)
        self.began = now;
    if (const Stamp stamp = stamp_of(self.path); std::exchange(self.seen, stamp) != stamp || tries == 0)
        self.last_change = now;
    if (now - self.last_change >= self.patience || now - self.began >= 10 * self.patience)
        return 0;
    std::this_thread::sleep_for(std::chrono::milliseconds{std::min(tries + 1, 10)});
    return 1;
}

Database::Database(const Path& path, Patience patience)
    : waiter_(std::make_unique<Waiter>(Waiter{path, patience})) {
    [[maybe_unused]] static const bool is_frugal = make_frugal();
    sqlite3* opened = nullptr;
    const int code = sqlite3_open(path.c_str(), &opened);
    database_.reset(opened);
    check_code(opened, code);
    sqlite3_busy_handler(opened, Waiter::on_busy, waiter_.get());
}

bool Database::stands() const {
    int has_moved = 0;
    sqlite3_file_control(database_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return has_moved == 0;
}

void Database::release_memory() {
    sqlite3_db_release_memory(database_.get());
}

void Database::run_script(const std::string& sql) {
    check_code(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::transact(const std::string& begin, const std::function<void()>& work) {
    if (sqlite3_get_autocommit(database_.get()) == 0)
        return work();
    run_script(begin);
    try {
        work();
        run_script("COMMIT");
    } catch (...) {
        sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

int Database::version(int newest) {
    const int version = first<int>("PRAGMA user_version").value();
    if (version > newest)
        throw Error(file_of(database_.get()), " is version ", version,
                    ", which is newer than this brough knows; upgrade brough");
    return version;
}

void Database::check() {
    if (const std::string verdict = first<std::string>("PRAGMA integrity_check(1)").value(); verdict != "ok")
        fail_for_damage(database_.get(), trim(split(verdict, '\n').back()));
}

void Database::copy_to(Database& other) {
    reading([&] {
        check();
        sqlite3_backup* backup = sqlite3_backup_init(other.database_.get(), "main", database_.get(), "main");
        sqlite3_backup_step(backup, -1);
        sqlite3_backup_finish(backup);
        check_code(other.database_.get(), sqlite3_errcode(other.database_.get()));
    });
}

Path set_aside(const Path& database) {
    Path aside = concat(database.string(), ".damaged-", std::time(nullptr), '-', ::getpid());
    if (::rename(database.c_str(), aside.c_str()) != 0 && errno != ENOENT)
        fail("rename", database);
    discard(database.string() + "-journal");
    return aside;
}

int Database::changes() const {
    return sqlite3_changes(database_.get());
}

} // namespace brough::store
