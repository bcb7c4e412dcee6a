//! Guest lists: typed, CSV and xlsx.

use std::io::{Cursor, Write};

use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::choose::{one_in, pick, splice, splice_text, within};
use crate::{guest_list, limits, names};

const LISTS: &[&str] = &[
    "Bunco night\n\n1. Inés Ortiz\n(2) Jo O'Hara - can't come\n• LENA MCCOY, Jr.\nTotal: 3",
    "To: \"Ortiz, Inés\" <i@example.org>; Chen, Mei <m@example.org>\nCc: Lena (555) 010-2233",
    "Coming: Ida, Grace, and 美玲\nNot coming:\n**Una** (maybe)",
    "sep=;\nFirst name;Surname;RSVP;Declined\nInés;Ortiz;yes;\n\"Jo\nBeth\";O'Hara;no;x\n;;;",
    "Name,E-mail,Will you attend?\n\"Lee, Ida\",i@example.org,Yes\n,u@example.org,No\n_Una_,,",
    "Ida\tLee\tAttending\nUna\tRoy\tNo\nGrace\t\tYes",
    "| Player | Paid |\n|---|---|\n| Ida | 5 |",
];
const LIST_WORDS: &[&str] =
    &["Name", ",Last name", "RSVP", " and ", ", Jr", " <a@b.c>", ", no", "Total", "\n1. ", "mc"];

const LINKS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PARTS: [(&str, &str); 7] = [
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="r1" Type="LINKS/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
    ),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="r1" Type="LINKS/worksheet" Target="/xl/sheet1.xml"/></Relationships>"#,
    ),
    (
        "xl/workbook.xml",
        r#"<?xml version="1.0" encoding="UTF-8"?><workbook><workbookPr date1904="1"/><sheets><sheet name="A" r:id="r1"/><sheet name="B" state="hidden" r:id="r1"/></sheets><definedName name="n">A!$A$1</definedName></workbook>"#,
    ),
    (
        "xl/theme/theme1.xml",
        r#"<a:theme><a:clrScheme><a:dk1><a:sysClr lastClr="000000"/></a:dk1><a:lt1><a:srgbClr val="FF00AA"/></a:lt1></a:clrScheme></a:theme>"#,
    ),
    (
        "xl/styles.xml",
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]d\-mmm;&quot;x&quot;[h]"/></numFmts><fonts><font><sz val="11"/><color theme="1" tint="0.5"/><name val="Arial"/><family val="2"/></font></fonts><fills><fill><patternFill patternType="solid"><fgColor rgb="FF00AA11"/><bgColor indexed="64"/></patternFill></fill></fills><borders><border><left style="thin"><color rgb="123456"/></left></border></borders><cellXfs><xf numFmtId="0"/><xf numFmtId="164" fontId="0" fillId="0" borderId="0"><alignment indent="1" textRotation="90"/></xf></cellXfs></styleSheet>"#,
    ),
    (
        "xl/sharedStrings.xml",
        r#"<sst uniqueCount="2"><si><t>Name</t></si><si><r><t xml:space="preserve">In_x00E9_s </t></r><r><t>O&#39;Hara</t></r><rPh><t>x</t></rPh></si></sst>"#,
    ),
    (
        "xl/sheet1.xml",
        r#"<worksheet><dimension ref="A1:C3"/><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>RSVP</t></is></c></row><row r="2"><c r="A2" t="s"><v>1</v></c><c t="b"><v>1</v></c><c s="1"><v>45000.5</v></c></row><row><c t="str"><f>A1</f><v>Una</v></c><c t="e"><v>#N/A</v></c><c t="d"><v>2020-01-01</v></c></row></sheetData></worksheet>"#,
    ),
];
const XML_WORDS: &[&str] = &[
    "<row>",
    "</row>",
    "<c>",
    "<c r=\"XFD1048576\"/>",
    "<v/>",
    "<si/>",
    "<![CDATA[",
    "<!--",
    "&#x110000;",
    "&amp;",
    "_xD800_",
    "_x",
    "[[[",
    "]",
    "ZZZZZZZ",
];

fn read(file: &[u8]) -> usize {
    let Ok(roster) = guest_list::read(file) else { return 0 };
    assert!(roster.names.len() <= limits::GUESTS);
    for name in &roster.names {
        assert!(names::clean(name).is_ok(), "{name:?} would be refused at the door");
    }
    1
}

/// A small workbook, with each part as `change` leaves it.
fn workbook(method: CompressionMethod, mut change: impl FnMut(&str, String) -> String) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in PARTS {
        archive.start_file(path, SimpleFileOptions::default().compression_method(method)).unwrap();
        archive.write_all(change(path, xml.replace("LINKS", LINKS)).as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn text() {
    fuzz!(120, || {
        let list = pick(LISTS);
        let list = splice_text(list, LIST_WORDS);
        let mut file = match within(0..8) {
            0 => list.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => list.into_bytes(),
        };
        if one_in(6) {
            file = splice(file, &[]);
        }
        read(&file)
    });
}

#[test]
fn xml_in_a_workbook() {
    fuzz!(100, || {
        let (victim, _) = pick(&PARTS);
        read(&workbook(CompressionMethod::Stored, |path, xml| {
            if path == victim { splice_text(&xml, XML_WORDS) } else { xml }
        }))
    });
}

#[test]
fn a_number_format_with_endless_brackets_is_refused() {
    for bracket in ["[", "&#91;"] {
        let spoil = |_: &str, xml: String| xml.replace("[h]", &bracket.repeat(256));
        assert_eq!(read(&workbook(CompressionMethod::Stored, spoil)), 0);
    }
}

#[test]
fn bytes_of_a_workbook() {
    let whole = workbook(CompressionMethod::Deflated, |_, xml| xml);
    assert_eq!(guest_list::read(&whole).unwrap().names, ["Inés O'Hara", "Una"]);
    fuzz!(300, || read(&splice(whole.clone(), &[])));
}
