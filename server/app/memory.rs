//! Living within a cap on the address space, as `ulimit -v` sets.

/// glibc sets aside 64 MiB of addresses for each thread's own heap, used or not. Under a cap, the
/// threads share one heap instead, which is slower only when they are all busy.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
pub(crate) fn share_heap_if_capped() {
    use rustix::process::{Resource, getrlimit};
    if getrlimit(Resource::As).current.is_some() {
        // SAFETY: this only sets a number in the allocator, and no other thread has started.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn share_heap_if_capped() {}
