//! The ways in which the server is ended from outside. Each lets it save its games first.

use std::time::Duration;

use serde_json::Value;

use super::inbox::{Arrival, Inbox};

/// Time to read the edits that were sent just before a signal.
const LAST_EDITS: Duration = Duration::from_millis(100);

#[cfg(unix)]
pub(super) fn stop_on_signals(inbox: &Inbox) {
    use tokio::signal::unix::{SignalKind, signal};

    for kind in [SignalKind::terminate(), SignalKind::hangup(), SignalKind::interrupt()] {
        // Without a handler, the signal ends the process at once, as it would have anyway.
        let Ok(mut signals) = signal(kind) else { continue };
        let inbox = inbox.clone();
        tokio::spawn(async move {
            signals.recv().await;
            tokio::time::sleep(LAST_EDITS).await;
            inbox.send(Arrival::End(128 + kind.as_raw_value()));
        });
    }
}

#[cfg(not(unix))]
pub(super) fn stop_on_signals(inbox: &Inbox) {
    let inbox = inbox.clone();
    tokio::spawn(async move {
        if tokio::signal::ctrl_c().await.is_ok() {
            tokio::time::sleep(LAST_EDITS).await;
            inbox.send(Arrival::End(1));
        }
    });
}

/// Ends the server with the editor that `initialize` names, even if something else holds our
/// input open. It waits without polling. An id that names no process is from another machine or
/// container, and is let be.
#[cfg(target_os = "linux")]
pub(super) fn stop_with_editor(inbox: &Inbox, initialize: Option<&Value>) {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Pid, PidfdFlags, pidfd_open};

    let id = initialize.and_then(|params| params["processId"].as_i64()?.try_into().ok());
    let pid = id.filter(|&id: &i32| id > 0).and_then(Pid::from_raw);
    let Some(process) = pid.and_then(|pid| pidfd_open(pid, PidfdFlags::empty()).ok()) else {
        return;
    };
    let inbox = inbox.clone();
    std::thread::spawn(move || {
        let ended = || poll(&mut [PollFd::new(&process, PollFlags::IN)], None);
        if rustix::io::retry_on_intr(ended).is_ok() {
            inbox.send(Arrival::End(1));
        }
    });
}

/// Elsewhere, the end of our input is the sign that the editor has gone.
#[cfg(not(target_os = "linux"))]
pub(super) fn stop_with_editor(_: &Inbox, _initialize: Option<&Value>) {}
