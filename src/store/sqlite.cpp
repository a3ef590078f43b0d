#include "brough/store/sqlite.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <sqlite3.h>

namespace brough::store {
namespace {

void check_code(sqlite3* database, int code) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return;
    const std::string message = concat("the score database: ", sqlite3_errmsg(database));
    // The SQL is fixed, so a plain SQLITE_ERROR means that a table or a column has gone.
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        throw DamagedDatabase(message);
    if (code == SQLITE_BUSY)
        throw BusyDatabase(message);
    if (code == SQLITE_FULL)
        throw FullDisk(message);
    throw Error(message);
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

std::int64_t Statement::big_integer(int column) const {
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

Database Database::in_memory(std::string_view bytes) {
    Database memory{":memory:"};
    if (auto* copy = static_cast<unsigned char*>(bytes.empty() ? nullptr : sqlite3_malloc64(bytes.size()))) {
        std::ranges::copy(bytes, copy);
        check_code(memory.database_.get(),
                   sqlite3_deserialize(memory.database_.get(), "main", copy, std::ssize(bytes),
                                       std::ssize(bytes),
                                       SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    }
    return memory;
}

Database::Database(const Path& path, Patience patience)
    : waiter_(std::make_unique<Waiter>(Waiter{path, patience})) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open(path.c_str(), &opened);
    database_.reset(opened);
    check_code(opened, code);
    sqlite3_busy_handler(opened, Waiter::on_busy, waiter_.get());
}

void Database::run_script(const std::string& sql) {
    check_code(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

int Database::changes() const {
    return sqlite3_changes(database_.get());
}

} // namespace brough::store
