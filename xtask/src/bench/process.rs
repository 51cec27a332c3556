//! What Linux tells of a running process.

use std::fs;
use std::path::Path;

use anyhow::Context;

/// `field` is `VmRSS:` for the resident memory, or `VmHWM:` for its peak.
pub(super) fn megabytes(pid: u32, field: &str) -> anyhow::Result<f64> {
    Ok(status_field(format!("/proc/{pid}/status").as_ref(), field)? as f64 * 1024.0 / 1e6)
}

pub(super) fn wake_ups(pid: u32) -> anyhow::Result<u64> {
    let threads = fs::read_dir(format!("/proc/{pid}/task"))?;
    threads
        .map(|thread| status_field(&thread?.path().join("status"), "voluntary_ctxt_switches:"))
        .sum()
}

fn status_field(path: &Path, name: &str) -> anyhow::Result<u64> {
    let status =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.with_context(|| format!("{} has no {name}", path.display()))?.parse()?)
}
