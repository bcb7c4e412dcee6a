//! The keyboard, and the pauses that let a person follow the game.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use bunco_engine::Face;

use crate::cli::style::{BOLD, FAINT, paint};

/// Only a line's first word matters, so no more than this is kept.
const LINE_BYTES: u64 = 64;

/// Moves up over the prompt and its answer, and clears them.
const ERASE_PROMPT: &str = "\x1b[1A\x1b[2K";

/// What a line of input asks for. Wherever a roll is due, anything but `Quit` rolls.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Roll,
    Pick(Face),
    Call,
    Quit,
}

impl Reply {
    fn parse(line: &[u8]) -> Self {
        match line.trim_ascii().to_ascii_lowercase().as_slice() {
            b"q" | b"quit" | b"exit" => Self::Quit,
            [b'b', ..] => Self::Call,
            &[digit] => Face::new(digit.wrapping_sub(b'0')).map_or(Self::Roll, Self::Pick),
            _ => Self::Roll,
        }
    }
}

pub struct Console {
    replies: Receiver<Reply>,
    /// A line that came before it was asked for.
    early: Option<Reply>,
    /// Whether someone is watching and typing, as opposed to a pipe at either end.
    live: bool,
}

impl Console {
    pub fn new() -> Self {
        let (sender, replies) = sync_channel(1);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            let mut line = Vec::new();
            while let Ok(1..) = input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line) {
                let is_whole = line.ends_with(b"\n") || input.skip_until(b'\n').is_ok();
                if !is_whole || sender.send(Reply::parse(&line)).is_err() {
                    break;
                }
                line.clear();
            }
        });
        Self { replies, early: None, live: io::stdin().is_terminal() && io::stdout().is_terminal() }
    }

    /// Waits a moment on a terminal. Typing ahead cuts it short.
    pub fn pause(&mut self, length: Duration) {
        if self.live && self.early.is_none() {
            self.early = self.replies.recv_timeout(length).ok();
        }
    }

    /// The next line. The end of input is `Quit`.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Reply> {
        if let Some(reply) = self.early.take().or_else(|| self.replies.try_recv().ok()) {
            return Ok(reply);
        }
        self.show(&paint(FAINT, prompt))?;
        let Ok(reply) = self.replies.recv() else {
            return self.show("\n").map(|()| Reply::Quit);
        };
        self.show(ERASE_PROMPT)?;
        Ok(reply)
    }

    /// Asks for a wild round's target. In a pipe, a line that picks nothing is kept for its roll.
    pub fn ask_for_target(&mut self) -> io::Result<Reply> {
        // An Enter that hurried the last round along should not throw the pick away.
        self.early.take_if(|reply| self.live && *reply == Reply::Roll);
        let reply = self.ask("  Wild round! Pick 1 to 6, or press Enter for any: ")?;
        if !self.live && matches!(reply, Reply::Roll | Reply::Call) {
            self.early = Some(reply);
        }
        Ok(reply)
    }

    /// Whether a Bunco is called in time. A pipe has no reflexes to test, so it always is.
    pub fn hears_call(&mut self, limit: Duration) -> io::Result<bool> {
        if !self.live {
            return Ok(true);
        }
        self.show(&paint(BOLD, "  Quick, call it! Type b and press Enter: "))?;
        let deadline = Instant::now() + limit;
        loop {
            match self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Reply::Call) => return Ok(true),
                Ok(Reply::Quit) => {
                    self.early = Some(Reply::Quit);
                    return Ok(false);
                }
                Ok(_) => self.show("  Type b first: ")?,
                Err(_) => return self.show("\n").map(|()| false),
            }
        }
    }

    fn show(&self, prompt: &str) -> io::Result<()> {
        if self.live {
            let mut out = anstream::stdout().lock();
            out.write_all(prompt.as_bytes())?;
            out.flush()?;
        }
        Ok(())
    }
}
