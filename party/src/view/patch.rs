//! Sending only what has changed in a large part, to a socket that asked for that.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use super::Part;

/// Anything shorter is sent whole, which costs less than comparing it.
const SMALL: usize = 1_024;

#[derive(Serialize)]
#[serde(untagged)]
enum Edit<'a> {
    Set(Vec<&'a str>, &'a RawValue),
    Splice(Vec<&'a str>, usize, usize, Vec<&'a RawValue>),
}

/// Remembers what one socket has been sent.
#[derive(Default)]
pub struct Patcher([Option<Arc<str>>; Part::ALL.len()]);

impl Patcher {
    /// As [`Part::view`], with a `patch` in place of any parts that it makes shorter.
    pub fn view(&mut self, parts: &[Option<Arc<str>>; Part::ALL.len()]) -> Option<String> {
        let (mut whole, mut patch) = (parts.clone(), Vec::new());
        for ((part, slot), sent) in Part::ALL.into_iter().zip(&mut whole).zip(&mut self.0) {
            let Some(new) = slot.clone() else { continue };
            // A table changes with each roll, and its part never grows.
            let is_large = new.len() > SMALL && part != Part::Table;
            let old = std::mem::replace(sent, is_large.then(|| Arc::clone(&new)));
            let mut edits = Vec::new();
            if let Some(old) = old.as_deref().filter(|_| is_large)
                && compare(vec![part.name()], old, &new, &mut edits).is_some()
            {
                let edits: Vec<_> =
                    edits.iter().filter_map(|it| serde_json::to_string(it).ok()).collect();
                // With no edits it was asked for again, and the asker may have let it go.
                if (1..new.len()).contains(&edits.iter().map(String::len).sum()) {
                    patch.extend(edits);
                    *slot = None;
                }
            }
        }
        let view = Part::view(&whole);
        if patch.is_empty() {
            return view;
        }
        let start =
            view.as_deref().and_then(|it| it.strip_suffix('}')).unwrap_or(r#"{"type":"view""#);
        Some(format!(r#"{start},"patch":[{}]}}"#, patch.join(",")))
    }
}

/// None unless both are lists, or both are objects with the same keys.
fn compare<'a>(
    path: Vec<&'a str>,
    old: &'a str,
    new: &'a str,
    edits: &mut Vec<Edit<'a>>,
) -> Option<()> {
    if new.starts_with('[') {
        let items = |json| serde_json::from_str::<Vec<&RawValue>>(json).ok();
        compare_lists(&path, &items(old)?, &items(new)?, edits);
        return Some(());
    }
    let fields = |json| serde_json::from_str::<BTreeMap<&str, &RawValue>>(json).ok();
    let (old, new) = (fields(old)?, fields(new)?);
    old.keys().all(|key| new.contains_key(key)).then_some(())?;
    for (key, value) in new {
        let (was, path) = (old.get(key).map_or("", |it| it.get()), [&path[..], &[key]].concat());
        let is_done = was == value.get()
            || value.get().len() > SMALL / 8
                && compare(path.clone(), was, value.get(), edits).is_some();
        edits.extend((!is_done).then_some(Edit::Set(path, value)));
    }
    Some(())
}

/// Items change in place and are added at the end, or else one run of them has come or gone.
fn compare_lists<'a>(
    path: &[&'a str],
    old: &[&'a RawValue],
    new: &[&'a RawValue],
    edits: &mut Vec<Edit<'a>>,
) {
    let same = |(a, b): &(&&RawValue, &&RawValue)| a.get() == b.get();
    let ending = old.iter().rev().zip(new.iter().rev()).take_while(same).count();
    let (old, new) = (&old[..old.len() - ending], &new[..new.len() - ending]);
    let shared = old.len().min(new.len());
    let changed = (0..shared).filter(|&at| old[at].get() != new[at].get());
    edits.extend(changed.map(|at| Edit::Splice(path.into(), at, 1, vec![new[at]])));
    if old.len() != new.len() {
        edits.push(Edit::Splice(path.into(), shared, old.len() - shared, new[shared..].into()));
    }
}
