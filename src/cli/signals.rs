//! Being asked to stop.

use std::io;

/// Listens from the moment it is called, so that an early signal is not missed.
#[cfg(unix)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use futures_util::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};
    // SAFETY: it installs no handler. Only this tells whether `nohup` has asked us to outlive the terminal.
    #[allow(unsafe_code)]
    let is_detached = unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } == libc::SIG_IGN;
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter();
    let kinds = kinds.chain((!is_detached).then(SignalKind::hangup));
    let mut signals = kinds.map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        select_all(signals.iter_mut().map(|it| Box::pin(it.recv()))).await;
    })
}

#[cfg(windows)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
