//! A wrapper that keeps the server answering, whatever a handler does, and ends it when it should.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::task::{Context, Poll};

use futures::FutureExt;
use futures::future::{self, BoxFuture};
use serde_json::json;
use tokio::sync::mpsc::UnboundedSender;
use tower::Service;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

pub(super) struct Guard<S> {
    inner: S,
    /// Takes the exit status.
    exit: UnboundedSender<i32>,
    is_shut_down: bool,
}

impl<S> Guard<S> {
    pub(super) fn new(inner: S, exit: UnboundedSender<i32>) -> Guard<S> {
        Guard { inner, exit, is_shut_down: false }
    }
}

impl<S> Service<Request> for Guard<S>
where
    S: Service<Request, Response = Option<Response>>,
    S::Error: Send + 'static,
    S::Future: Send + 'static,
{
    type Response = Option<Response>;
    type Error = S::Error;
    type Future = BoxFuture<'static, Result<Option<Response>, S::Error>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, mut request: Request) -> Self::Future {
        let id = request.id().cloned();
        let answer =
            |id: Option<Id>, error: Error| Ok(id.map(|id| Response::from_error(id, error)));
        let rebuilt = |request: &Request| {
            let builder = Request::build(request.method().to_owned());
            id.clone().into_iter().fold(builder, |builder, id| builder.id(id))
        };
        match request.method() {
            super::UNREADABLE => {
                let response =
                    request.params().and_then(|params| serde_json::from_value(params.clone()).ok());
                return future::ready(Ok(response)).boxed();
            }
            // tower-lsp would not answer at all.
            method if method.starts_with("$/") && id.is_some() => {
                return future::ready(answer(id, Error::method_not_found())).boxed();
            }
            "initialize" => {
                let editor = request.params().and_then(|params| params["processId"].as_i64());
                editor.into_iter().for_each(|editor| exit_with(editor, self.exit.clone()));
            }
            // tower-lsp refuses `null` or `{}` as the parameters of these two.
            "shutdown" => (self.is_shut_down, request) = (true, rebuilt(&request).finish()),
            "exit" => {
                _ = self.exit.send(i32::from(!self.is_shut_down));
                request = rebuilt(&request).finish();
            }
            method
                if method.starts_with("sudoku/")
                    && request.params().is_none_or(|params| params.is_null()) =>
            {
                request = rebuilt(&request).params(json!({})).finish();
            }
            _ => {}
        }
        match catch_unwind(AssertUnwindSafe(|| self.inner.call(request))) {
            Ok(reply) => {
                let reply = AssertUnwindSafe(reply).catch_unwind();
                reply
                    .map(move |reply| reply.unwrap_or_else(|_| answer(id, Error::internal_error())))
                    .boxed()
            }
            Err(_) => future::ready(answer(id, Error::internal_error())).boxed(),
        }
    }
}

/// Ends the server with the editor, even if something else holds our input open. It waits without
/// polling. An id that names no process is from another machine or container, and is let be.
#[cfg(target_os = "linux")]
fn exit_with(editor: i64, exit: UnboundedSender<i32>) {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Pid, PidfdFlags, pidfd_open};

    let pid = i32::try_from(editor).ok().filter(|&pid| pid > 0).and_then(Pid::from_raw);
    let Some(process) = pid.and_then(|pid| pidfd_open(pid, PidfdFlags::empty()).ok()) else {
        return;
    };
    std::thread::spawn(move || {
        if rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&process, PollFlags::IN)], None))
            .is_ok()
        {
            _ = exit.send(1);
        }
    });
}

/// Elsewhere, the end of our input is the sign that the editor has gone.
#[cfg(not(target_os = "linux"))]
fn exit_with(_editor: i64, _exit: UnboundedSender<i32>) {}

#[cfg(test)]
mod tests {
    use tower_lsp::jsonrpc::ErrorCode;

    use super::*;

    struct Panicky;

    impl Service<Request> for Panicky {
        type Response = Option<Response>;
        type Error = ();
        type Future = BoxFuture<'static, Result<Option<Response>, ()>>;

        fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), ()>> {
            Poll::Ready(Ok(()))
        }

        fn call(&mut self, request: Request) -> Self::Future {
            assert_ne!(request.method(), "early");
            async move {
                assert_ne!(request.method(), "late");
                Ok(Some(Response::from_ok(Id::Number(1), json!("fine"))))
            }
            .boxed()
        }
    }

    #[tokio::test]
    async fn a_panic_is_answered_and_serving_goes_on() {
        let mut guard = Guard::new(Panicky, tokio::sync::mpsc::unbounded_channel().0);
        for (method, code) in [
            ("early", Some(ErrorCode::InternalError)),
            ("late", Some(ErrorCode::InternalError)),
            ("next", None),
        ] {
            let response =
                guard.call(Request::build(method).id(1).finish()).await.unwrap().unwrap();
            assert_eq!(response.error().map(|error| error.code), code);
        }
    }
}
