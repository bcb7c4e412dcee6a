//! A WebSocket that holds almost no memory between messages.

use std::future::poll_fn;
use std::task::ready;

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use super::connection::Connection;
use super::error::{ApiError, ApiResult};
use crate::limits;

/// Holds a command or two, and grows for more. The default of 128 KiB would dwarf all else.
const READ_BUFFER: usize = 512;

/// The socket is finished with, for whatever reason.
pub struct Closed;

/// The answer that agrees to a WebSocket, and what `WebSocket::open` takes once that is sent.
pub fn accept(mut request: Request) -> ApiResult<(Response, OnUpgrade)> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|_| ApiError::bad_request("This address takes only a WebSocket."))?;
    Ok((response, hyper::upgrade::on(&mut request)))
}

pub struct WebSocket {
    socket: WebSocketStream<Connection>,
    /// It has read all there was, so it need not be asked again until more arrives.
    is_drained: bool,
    owes_pong: bool,
    /// A message was over the limit, and the rest of it is still coming.
    pub is_overrun: bool,
}

impl WebSocket {
    pub async fn open(upgrade: OnUpgrade) -> Option<Self> {
        let parts = upgrade.await.ok()?.downcast::<TokioIo<Connection>>().ok()?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_message_size(Some(limits::MESSAGE_BYTES))
            .max_frame_size(Some(limits::MESSAGE_BYTES));
        let (stream, early) = (parts.io.into_inner(), parts.read_buf.to_vec());
        let socket =
            WebSocketStream::from_partially_read(stream, early, Role::Server, Some(config)).await;
        Some(Self { socket, is_drained: false, owes_pong: false, is_overrun: false })
    }

    /// None for a frame that only shows the other end is alive. Safe to cancel.
    pub async fn next(&mut self) -> Result<Option<Bytes>, Closed> {
        self.answer_ping().await?;
        let message = poll_fn(|context| {
            if self.is_drained {
                ready!(self.socket.get_ref().poll_readable(context));
            }
            let message = self.socket.poll_next_unpin(context);
            self.is_drained = message.is_pending();
            message
        });
        match message.await {
            Some(Ok(Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Ping(_))) => {
                self.owes_pong = true;
                Ok(None)
            }
            Some(Err(Error::Capacity(_))) => {
                self.is_overrun = true;
                Err(Closed)
            }
            None | Some(Err(_) | Ok(Message::Close(_))) => Err(Closed),
            Some(Ok(message)) => Ok(Some(message.into_data())),
        }
    }

    /// Sends them all in one write, past tungstenite's own buffer, which would stay as large as
    /// the largest view for the rest of the night.
    pub async fn send(&mut self, texts: impl IntoIterator<Item = String>) -> Result<(), Closed> {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        let mut frames = Vec::new();
        for text in texts {
            // With room for the `done` that often follows.
            frames.reserve(text.len() + 128);
            header.format(text.len() as u64, &mut frames).map_err(|_| Closed)?;
            frames.extend_from_slice(text.as_bytes());
        }
        self.answer_ping().await?;
        self.socket.get_mut().write_all(&frames).await.map_err(|_| Closed)
    }

    /// Before any other write, which must not split it, and any read, so that pongs cannot pile up.
    async fn answer_ping(&mut self) -> Result<(), Closed> {
        if self.owes_pong {
            self.socket.flush().await.map_err(|_| Closed)?;
            self.owes_pong = false;
        }
        Ok(())
    }

    pub async fn ping(&mut self) -> Result<(), Closed> {
        self.socket.send(Message::Ping(Bytes::new())).await.map_err(|_| Closed)
    }

    pub async fn close(&mut self) {
        let too_large = CloseFrame { code: CloseCode::Size, reason: "".into() };
        let _ = self.socket.close(self.is_overrun.then_some(too_large)).await;
        // Hanging up on unread commands sends a reset, which may overtake the goodbye.
        if self.is_overrun {
            let stream = self.socket.get_mut();
            let _ = stream.shutdown().await;
            let _ =
                tokio::io::copy(&mut stream.take(limits::OVERRUN_BYTES), &mut tokio::io::sink())
                    .await;
        } else {
            self.socket.by_ref().take(limits::UNANSWERED_COMMANDS).count().await;
        }
    }
}
