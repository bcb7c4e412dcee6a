//! One device's socket, and the view that it keeps.

use std::collections::VecDeque;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::{Party, Server, token};

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client {
    pub token: String,
    pub view: Value,
    /// Every message so far, as it came.
    pub heard: Vec<String>,
    notices: VecDeque<Value>,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

impl Client {
    pub async fn open(server: &Server, party: &Party, mut hello: Value) -> Self {
        let url = party.socket_url(server);
        let (socket, _) =
            tokio_tungstenite::connect_async_with_config(url, None, true).await.unwrap();
        let token = hello["token"].as_str().unwrap_or_default().into();
        let mut client =
            Self { token, view: json!({}), heard: Vec::new(), notices: VecDeque::new(), socket };
        hello["type"] = json!("hello");
        client.send(hello).await;
        client
    }

    pub async fn connect(server: &Server, party: &Party, token: &str) -> Self {
        let topics = ["people", "seating", "board", "standings", "desk"];
        let mut client = Self::open(
            server,
            party,
            json!({"token": token, "code": party.code, "topics": topics}),
        )
        .await;
        client.until(|view| view["me"].is_object()).await;
        client
    }

    pub fn guest(&self) -> Value {
        self.view["me"]["guest"].clone()
    }

    pub async fn send(&mut self, message: Value) {
        self.send_frame(Message::text(message.to_string())).await;
    }

    pub async fn send_frame(&mut self, frame: Message) {
        self.socket.send(frame).await.unwrap();
    }

    /// False if the socket has closed.
    pub async fn offer(&mut self, message: Value) -> bool {
        self.socket.send(Message::text(message.to_string())).await.is_ok()
    }

    /// False once the socket has closed.
    pub async fn read(&mut self) -> bool {
        let next = tokio::time::timeout(PATIENCE, self.socket.next()).await;
        match next.unwrap_or_else(|_| panic!("nothing came; the view is {}", self.view)) {
            Some(Ok(Message::Text(text))) => {
                self.heard.push(text.to_string());
                match serde_json::from_str(&text).unwrap() {
                    Value::Object(parts) if parts["type"] == "view" => {
                        self.view.as_object_mut().unwrap().extend(parts)
                    }
                    notice => self.notices.push_back(notice),
                }
                true
            }
            Some(Ok(Message::Close(_)) | Err(_)) | None => false,
            Some(Ok(_)) => true,
        }
    }

    pub async fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &Value {
        while !holds(&self.view) {
            assert!(self.read().await, "the socket closed: {:?}", self.notices);
        }
        &self.view
    }

    pub async fn until_phase(&mut self, phase: &str) -> &Value {
        self.until(|view| view["room"]["phase"] == phase).await
    }

    pub async fn notice(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.notices.iter().position(&is_it) {
                return self.notices.remove(index).unwrap();
            }
            assert!(self.read().await, "the socket closed: {:?}", self.notices);
        }
    }

    /// "done" or the refusal's code, or None if the socket closes first.
    pub async fn try_act(&mut self, id: &str, action: &Value) -> Option<String> {
        self.offer(json!({"type": "command", "id": id, "action": action})).await;
        loop {
            if let Some(index) = self.notices.iter().position(|notice| notice["id"] == id) {
                let answer = self.notices.remove(index)?;
                return Some(answer["problem"]["code"].as_str().unwrap_or("done").into());
            }
            self.read().await.then_some(())?;
        }
    }

    /// The reason given, once the socket has closed.
    pub async fn farewell(mut self) -> Value {
        let bye = self.notice(|notice| notice["type"] == "bye").await;
        while self.read().await {}
        bye["reason"].clone()
    }

    /// "done", or the refusal's code.
    pub async fn act_as(&mut self, id: &str, action: Value) -> String {
        let answer = self.try_act(id, &action).await;
        answer.unwrap_or_else(|| panic!("the socket closed: {:?}", self.notices))
    }

    pub async fn act(&mut self, action: Value) -> String {
        self.act_as(&token(), action).await
    }

    pub async fn must(&mut self, action: Value) {
        assert_eq!(self.act(action.clone()).await, "done", "{action}");
    }

    /// Catches up with all that the party has announced.
    pub async fn sync(&mut self) -> &Value {
        self.act(json!({"type": "call", "round": 9999})).await;
        &self.view
    }

    pub async fn set_waits(&mut self, wait: Option<u16>, countdown: Option<u16>) {
        let settings = json!({"speed": "normal", "wait_seconds": wait, "countdown_seconds": countdown, "quiet_phones": false});
        self.must(json!({"type": "set_settings", "settings": settings})).await;
    }

    /// The roll that her table is waiting for.
    pub fn roll(&self) -> Value {
        json!({"type": "roll", "round": self.view["room"]["round"], "turn": self.view["table"]["turn"]})
    }

    /// Presses whatever is hers to press, until `done`.
    pub async fn play_until(&mut self, done: impl Fn(&Value) -> bool) {
        loop {
            let view = self.until(|view| done(view) || next_press(view).is_some()).await;
            match next_press(view).filter(|_| !done(view)) {
                Some(action) => drop(self.act(action).await),
                None => return,
            }
        }
    }
}

pub fn next_press(view: &Value) -> Option<Value> {
    let (me, round) = (&view["me"], &view["room"]["round"]);
    match view["room"]["phase"].as_str()? {
        "playing" if me["call_by"].is_number() => Some(json!({"type": "call", "round": round})),
        "playing" if is_her_turn(view) => {
            Some(json!({"type": "roll", "round": round, "turn": view["table"]["turn"]}))
        }
        "picking" if me["can_pick"] == true => {
            Some(json!({"type": "pick", "round": round, "target": 4}))
        }
        "between" if me["ready"] == false => Some(json!({"type": "ready", "round": round})),
        _ => None,
    }
}

pub fn is_her_turn(view: &Value) -> bool {
    view["table"]["roller"].is_number() && view["table"]["roller"] == view["me"]["guest"]
}

pub fn in_phase(phase: &'static str) -> impl Fn(&Value) -> bool + Copy {
    move |view| view["room"]["phase"] == phase
}

pub async fn all_play_until(guests: &mut [Client], done: impl Fn(&Value) -> bool + Copy) {
    futures_util::future::join_all(guests.iter_mut().map(|guest| guest.play_until(done))).await;
}

/// Whoever's turn it is at the first guest's table, and someone else there.
pub async fn roller_and_other(guests: &mut [Client]) -> (&mut Client, &mut Client) {
    for guest in guests.iter_mut() {
        guest.sync().await;
    }
    let roller = guests.iter().position(|guest| is_her_turn(&guest.view)).unwrap();
    let table = &guests[roller].view["table"]["table"];
    let beside =
        |guest: &Client| guest.view["table"]["table"] == *table && !is_her_turn(&guest.view);
    let other = guests.iter().position(beside).unwrap();
    let [roller, other] = guests.get_disjoint_mut([roller, other]).unwrap();
    (roller, other)
}
