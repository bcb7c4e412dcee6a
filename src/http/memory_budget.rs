//! A limit on the memory that large uploads and downloads take together.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::{ApiError, ApiResult};
use crate::protocol::Problem;

pub struct MemoryBudget(Arc<Semaphore>);

impl MemoryBudget {
    pub fn new(bytes: usize) -> Self {
        Self(Semaphore::new(bytes).into())
    }

    /// The same bytes, counted against the budget until the last of them is dropped.
    pub fn count(&self, bytes: Vec<u8>) -> ApiResult<Bytes> {
        Ok(Bytes::from_owner(Counted { _room: self.reserve(bytes.len())?, bytes }))
    }

    /// Reserves memory only as the bytes come, so that a stalled upload blocks no other.
    pub async fn receive(
        &self,
        body: Body,
        most: usize,
        too_large: fn() -> Problem,
    ) -> ApiResult<(Vec<u8>, OwnedSemaphorePermit)> {
        let (mut file, mut room) = (Vec::new(), self.reserve(0)?);
        let mut pieces = body.into_data_stream();
        while let Some(piece) = pieces.next().await {
            let piece = piece.map_err(|_| ApiError::cut_short())?;
            if file.len() + piece.len() > most {
                return Err(ApiError::too_large(too_large().message));
            }
            room.merge(self.reserve(piece.len())?);
            file.extend_from_slice(&piece);
        }
        Ok((file, room))
    }

    fn reserve(&self, bytes: usize) -> ApiResult<OwnedSemaphorePermit> {
        let room = Arc::clone(&self.0).try_acquire_many_owned(bytes.try_into().unwrap_or(u32::MAX));
        room.map_err(|_| ApiError::busy())
    }
}

struct Counted {
    bytes: Vec<u8>,
    _room: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_comes_back_once_the_last_byte_has_gone() {
        let budget = MemoryBudget::new(10);
        let unsent = budget.count(vec![0; 8]).ok().unwrap().split_off(7);
        assert!(budget.count(vec![0; 3]).is_err());
        drop(unsent);
        assert!(budget.count(vec![0; 10]).is_ok());
    }
}
