//! Bunco with no server: `bunco-party` as three WebAssembly modules for the page's workers.
//!
//! A request is a line of JSON, `{"name": {...}}`, and then any file or log that goes with it. The
//! answer is `{"Ok": ...}` or `{"Err": problem}`. The page and its modules are always of one build,
//! so none of this is a stable interface. `web/src/lib/backend/device/` is the other side.

pub mod figures;
pub mod files;
pub mod game;

use bunco_party::protocol::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

pub type Answer = Result<Box<RawValue>, Problem>;

pub fn json(value: impl Serialize) -> Answer {
    to_raw_value(&value).map_err(|error| Problem::caused_by("internal", error))
}

pub fn serve<T: DeserializeOwned>(
    request: &[u8],
    answer: impl FnOnce(T, &[u8]) -> Answer,
) -> Vec<u8> {
    let mut parts = request.splitn(2, |&byte| byte == b'\n');
    let answer = serde_json::from_slice(parts.next().unwrap_or_default())
        .map_err(|error| Problem::bad_request(format!("The request cannot be read: {error}.")))
        .and_then(|call| answer(call, parts.next().unwrap_or_default()));
    serde_json::to_vec(&answer).expect("a problem has string keys")
}

/// Gives a module its exports. The worker writes a request where `reserve` says, then reads as many
/// bytes as `call` returns from `answer`.
#[macro_export]
macro_rules! export {
    ($answer:path $(, $more:expr)*) => {
        thread_local! {
            static BUFFER: std::cell::RefCell<Vec<u8>> = const { std::cell::RefCell::new(Vec::new()) };
        }

        #[unsafe(no_mangle)]
        extern "C" fn reserve(bytes: usize) -> *mut u8 {
            BUFFER.set(vec![0; bytes]);
            BUFFER.with_borrow_mut(Vec::as_mut_ptr)
        }

        #[unsafe(no_mangle)]
        extern "C" fn call() -> usize {
            BUFFER.set($answer(&BUFFER.take() $(, $more)*));
            BUFFER.with_borrow(Vec::len)
        }

        #[unsafe(no_mangle)]
        extern "C" fn answer() -> *const u8 {
            BUFFER.with_borrow(Vec::as_ptr)
        }
    };
}
