#pragma once

namespace brough::host {

/// True if system calls can be filtered on this kernel and processor.
bool can_filter_calls();

/// Leaves this process only the system calls that a game needs. Every other fails with ENOSYS. Returns false,
/// with errno set, if it cannot.
bool filter_calls();

} // namespace brough::host
