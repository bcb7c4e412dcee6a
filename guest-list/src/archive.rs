//! Looks into an xlsx file for what calamine does not tell: its true size, and its hidden rows.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use super::workbook::damaged;
use super::{Result, RosterError};
use crate::limits;

/// About what calamine keeps for a style, besides its text.
const ENTRY_BYTES: u64 = 200;

/// Unpacks everything to nowhere, since the sizes that an archive declares may be untrue.
pub fn check_size(file: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let (mut left, mut copies) = (limits::UNPACKED_BYTES, Copies::default());
    for index in 0..archive.len() {
        let mut part = BufReader::new(archive.by_index(index).map_err(damaged)?.take(left + 1));
        copies.count(&mut part)?;
        io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        left = part.get_ref().limit().checked_sub(1).ok_or(RosterError::HugeWorkbook)?;
    }
    let copied = copies.entries * (ENTRY_BYTES + copies.longest);
    if copied > limits::STYLE_BYTES { Err(RosterError::HugeWorkbook) } else { Ok(()) }
}

/// The numbers of a sheet's rows that are hidden or filtered out.
pub fn hidden_rows(file: &[u8], sheet: &str) -> Option<HashSet<usize>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).ok()?;
    let mut each = |path: &str, name: &str, visit: &mut dyn FnMut(&BytesStart)| {
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(path).ok()?));
        let mut buffer = Vec::new();
        loop {
            match xml.read_event_into(&mut buffer).ok()? {
                Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => {
                    visit(&tag)
                }
                Event::Eof => return Some(()),
                _ => {}
            }
            buffer.clear();
        }
    };
    let (mut id, mut target) = (None, None);
    each("xl/workbook.xml", "sheet", &mut |tag| {
        if attribute(tag, "name").as_deref() == Some(sheet) {
            id = attribute(tag, "id");
        }
    })?;
    each("xl/_rels/workbook.xml.rels", "Relationship", &mut |tag| {
        if attribute(tag, "Id") == id {
            target = attribute(tag, "Target");
        }
    })?;
    let target = target?;
    let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
    let (mut hidden, mut line) = (HashSet::new(), 0_usize);
    each(&path, "row", &mut |tag| {
        line = attribute(tag, "r").and_then(|r| r.parse().ok()).unwrap_or(line.saturating_add(1));
        if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
            hidden.insert(line);
        }
    })?;
    Some(hidden)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found = all
        .with_checks(false)
        .map_while(Result::ok)
        .find(|it| it.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

/// calamine gives every style its own copy of a font's name and a number format, and every sheet
/// its own copy of a path.
#[derive(Default)]
struct Copies {
    entries: u64,
    longest: u64,
}

impl Copies {
    /// Reads as calamine does, and so stops where it would, such as at once in a picture.
    fn count(&mut self, part: impl BufRead) -> Result<()> {
        let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(part), Vec::new());
        xml.config_mut().check_end_names = false;
        xml.config_mut().expand_empty_elements = true;
        loop {
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag)) => match tag.local_name().as_ref() {
                    "xf" | "font" | "fill" | "border" | "sheet" => self.entries += 1,
                    // calamine counts a format's brackets in one byte, and an entity could be one.
                    "numFmt" if tag.matches(['[', '&']).count() > u8::MAX.into() => {
                        return Err(damaged(()));
                    }
                    "name" | "numFmt" | "Relationship" => {
                        self.longest = self.longest.max(tag.len() as u64);
                    }
                    _ => {}
                },
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => {}
            }
            buffer.clear();
        }
    }
}
