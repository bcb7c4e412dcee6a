//! One WebSocket: a hello, then commands in and views out.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::response::Response;
use governor::clock::Clock;
use governor::{Quota, RateLimiter};
use hyper::upgrade::OnUpgrade;
use tokio::time::{self, Instant};

use super::error::ApiResult;
use super::guard::Caller;
use super::websocket::{self, Closed, WebSocket};
use super::{App, Server};
use crate::keys::PartyId;
use crate::live::Link;
use crate::metrics::{Counted, METRICS};
use crate::party::{Credentials, Patcher};
use crate::protocol::{ClientMessage, Farewell, Notice, Problem, Topic};
use crate::{clock, limits, page};

const MESSAGE_RATE: Quota =
    Quota::per_second(NonZeroU32::new(limits::MESSAGES_PER_SECOND).unwrap());

pub async fn upgrade(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    request: Request,
) -> ApiResult<Response> {
    let (response, upgrade) = websocket::accept(request)?;
    let id = PartyId::parse(&id);
    // Boxed, or every socket would keep room for its opening all night.
    let opening = Box::pin(open(Arc::clone(&server), caller, id, upgrade));
    let parties = Arc::clone(&server.parties);
    server.tasks.spawn(async move {
        let _counted = Counted::on(&METRICS.sockets);
        let Some((mut socket, link)) = opening.await else { return };
        if let Some(((link, patcher), id)) = link.zip(id) {
            let _ = relay(&link, patcher, &mut socket, &|| parties.now_at(id)).await;
            link.disconnect().await;
        }
        let _ = time::timeout(limits::HELLO_TIMEOUT, Box::pin(close(&mut socket))).await;
    });
    Ok(response)
}

/// The time on the party's clock.
type Now<'a> = &'a (dyn Fn() -> clock::Millis + Sync);

async fn close(socket: &mut WebSocket) {
    if socket.is_overrun {
        let message = format!("A message can be up to {} KB.", limits::MESSAGE_BYTES / 1024);
        let _ =
            tell(socket, Notice::Refused { id: None, problem: Problem::new("too_large", message) })
                .await;
        let _ = tell(socket, Notice::Bye { reason: Farewell::TooLarge }).await;
    }
    socket.close().await;
}

/// The socket, and its link to the party if its hello was good.
async fn open(
    server: Arc<Server>,
    caller: Caller,
    id: Option<PartyId>,
    upgrade: OnUpgrade,
) -> Option<(Box<WebSocket>, Option<(Link, Option<Box<Patcher>>)>)> {
    let mut socket = Box::new(WebSocket::open(upgrade).await?);
    let link = time::timeout(limits::HELLO_TIMEOUT, greet(&server, &caller, id, &mut socket)).await;
    Some((socket, link.ok().and_then(Result::ok)))
}

async fn greet(
    server: &Server,
    caller: &Caller,
    id: Option<PartyId>,
    socket: &mut WebSocket,
) -> Result<(Link, Option<Box<Patcher>>), Closed> {
    let now = match id {
        Some(id) => {
            // Its clock is known only once it is in memory.
            let _ = server.parties.ask(id, |_| ()).await;
            server.parties.now_at(id)
        }
        None => clock::now(),
    };
    tell(socket, Notice::Welcome { build: (*page::BUILD).into(), now }).await?;
    let problem = loop {
        match socket.next().await?.as_deref().map(ClientMessage::read) {
            Some(Ok(ClientMessage::Hello(hello))) => match (id, Credentials::of(&hello)) {
                (Some(id), Ok(who)) => {
                    let patcher = (hello.patches == Some(true)).then(Box::default);
                    return Ok((enter(server, caller, id, who, hello.topics).await?, patcher));
                }
                (None, Ok(_)) => break None,
                (_, Err(problem)) => break Some(problem),
            },
            Some(Ok(_)) => {
                break Some(Problem::new("bad_message", "The first message must be a hello."));
            }
            Some(Err((_, problem))) => break Some(problem),
            None => {}
        }
    };
    if let Some(problem) = problem {
        tell(socket, Notice::Refused { id: None, problem }).await?;
    }
    tell(socket, Notice::Bye { reason: Farewell::NotFound }).await?;
    Err(Closed)
}

/// A wrong code counts against the address here as it does over HTTP. Tokens always get in.
async fn enter(
    server: &Server,
    caller: &Caller,
    id: PartyId,
    who: Credentials,
    topics: Vec<Topic>,
) -> Result<Link, Closed> {
    let guesses = &server.rates.wrong_codes;
    let asking = who.clone();
    if let Ok(Some(right)) = server.parties.ask(id, move |party| party.judge_code(&asking)).await {
        guesses.check(caller.address).map_err(|_| Closed)?;
        if !right {
            guesses.missed(caller.address);
        }
    }
    Ok(server.parties.connect(id, who, topics).await)
}

async fn relay(
    link: &Link,
    mut patcher: Option<Box<Patcher>>,
    socket: &mut WebSocket,
    now: Now<'_>,
) -> Result<(), Closed> {
    let rate = RateLimiter::direct(MESSAGE_RATE);
    let mut heard = Instant::now();
    // Counted from each socket's own start, so that a room's heartbeats do not fall together.
    let beat = limits::SILENCE / 3;
    let mut heartbeat = time::interval_at(heard + beat, beat);
    loop {
        tokio::select! {
            outgoing = link.outbox.take() => {
                socket.send(outgoing.frames(patcher.as_deref_mut())).await?;
                if outgoing.closed {
                    return Err(Closed);
                }
            }
            message = socket.next() => {
                heard = Instant::now();
                while let Err(until) = rate.check() {
                    time::sleep(until.wait_time_from(rate.clock().now())).await;
                }
                if let Some(json) = message? {
                    Box::pin(pass_on(&json, link, socket, now)).await?;
                }
            }
            _ = heartbeat.tick() => match heard.elapsed() {
                silence if silence >= limits::SILENCE => return Err(Closed),
                // Browsers answer this even in a tab whose timers are asleep.
                silence if silence >= beat => socket.ping().await?,
                _ => {}
            },
        }
    }
}

async fn pass_on(
    json: &[u8],
    link: &Link,
    socket: &mut WebSocket,
    now: Now<'_>,
) -> Result<(), Closed> {
    let refuse =
        |id, message: String| Notice::Refused { id, problem: Problem::new("bad_message", message) };
    let message = match ClientMessage::read(json) {
        Ok(message) => message,
        Err((id, problem)) => return tell(socket, Notice::Refused { id, problem }).await,
    };
    match message {
        ClientMessage::Command { id, .. } if id.len() > limits::COMMAND_ID_BYTES => {
            let message =
                format!("A command's id is at most {} characters.", limits::COMMAND_ID_BYTES);
            tell(socket, refuse(Some(id), message)).await?;
        }
        ClientMessage::Command { id, action } => link.command(id, action, json.len()).await,
        ClientMessage::Follow { topics } => link.follow(topics).await,
        ClientMessage::React { reaction } => link.react(reaction).await,
        ClientMessage::Ping => tell(socket, Notice::Pong { now: now() }).await?,
        ClientMessage::Hello(_) => {
            tell(socket, refuse(None, "A socket says hello once.".into())).await?
        }
    }
    Ok(())
}

async fn tell(socket: &mut WebSocket, notice: Notice) -> Result<(), Closed> {
    socket.send(serde_json::to_string(&notice)).await
}
