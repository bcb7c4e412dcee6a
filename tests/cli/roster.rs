//! `bunco roster`

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::bunco;

const GUESTS: [&str; 3] = ["Inés Ortiz", "Jo Beth O'Hara", "Lena Marsh-McCoy"];

fn read(list: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&bunco("roster - --json", list).ok()).unwrap()
}

/// An xlsx file with a sheet for each text, whose cells are separated by bars.
fn workbook(sheets: &[&str]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: String| {
        archive.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let link = |id: usize, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="r{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut links) = (String::new(), String::new());
    for (n, sheet) in sheets.iter().enumerate() {
        let cell = |text: &str| match text {
            "" => "<c/>".into(),
            _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
        };
        let row =
            |line: &str| format!("<row>{}</row>", line.split('|').map(cell).collect::<String>());
        let rows: String = sheet.lines().map(row).collect();
        let path = format!("worksheets/sheet{n}.xml");
        add(&format!("xl/{path}"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
        listed += &format!(r#"<sheet name="Page {n}" sheetId="{n}" r:id="r{n}"/>"#);
        links += &link(n, "worksheet", &path);
    }
    let root = link(0, "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add("xl/workbook.xml", format!("<workbook><sheets>{listed}</sheets></workbook>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_shape_of_list_gives_the_same_names() {
    for list in [
        "Inés Ortiz\nJo Beth O'Hara\nLena Marsh-McCoy",
        "Inés Ortiz, Jo Beth O'Hara, and Lena Marsh-McCoy",
        "Fall social\nOctober 9\n\n1. Inés Ortiz\n(2) Jo Beth O'Hara \n • Lena Marsh-McCoy",
        "Name\nINÉS ORTIZ\njo beth o'hara\nLENA MARSH-MCCOY\nTotal: 3",
        "```\n**Inés Ortiz** <i@example.org> Jo Beth O'Hara <j@example.org>\nLena Marsh-McCoy\n```",
        "**Name**,Paid\n**Inés Ortiz**,no\n_Jo Beth_ `O'Hara`,yes\n***Lena Marsh-McCoy***,no",
        "Name;Paid\n\u{1b}[1;32mInés\u{1b}[0m Ortiz;no\n__Jo Beth O'Hara__;\nLena Marsh-McCoy\u{1b}[K;no",
        "* *Inés Ortiz*\n*Jo Beth O'Hara*\n*Lena Marsh-McCoy",
        "Ortiz, Inés\nO'Hara, Jo Beth\nMarsh-McCoy, Lena",
        "Inés Ortiz <i@example.org>, Jo Beth O'Hara <j@example.org> Lena Marsh-McCoy",
        "Head table\nInés Ortiz\nJo Beth O'Hara\n\nTable 2: Lena Marsh-McCoy",
        "Inés Ortiz (555) 010-2233\nJo Beth O'Hara, jo@example.org\nLena Marsh-McCoy - 555.010.9876",
        "To: \"Ortiz, Inés\" <i@example.org>, Jo Beth O'Hara<j@example.org>\nCc: Lena Marsh-McCoy",
        "Ortiz, Inés <i@example.org>; O'Hara, Jo Beth <j@example.org>; Marsh-McCoy, Lena",
        "Paid,SURNAME,first_name\nno,Ortiz,Inés\n,,\nyes,O'Hara,Jo Beth\nno,Marsh-McCoy,Lena\n,Total,3",
        "sep=;\nFall social;\n\nTeam name;Player\nA;Ortiz, Inés\nB;O'Hara, Jo Beth\nC;Lena Marsh-McCoy",
        "Inés\tOrtiz\t5550102233\nJo Beth\tO'Hara\t\nLena\tMarsh-McCoy\t5550109876",
        "| Your name | Guests |\n|---|---|\n| Inés Ortiz | 1 |\n| Jo Beth O'Hara | 0 |\n| Lena Marsh-McCoy | 0 |",
    ] {
        assert_eq!(read(list)["names"], json!(GUESTS), "{list}");
    }
}

#[test]
fn labelled_lines_of_equal_length_are_not_taken_for_columns() {
    let seated = read("Table 1: Ida, Una, Pia\nTable 2: Eva, Ava, Mia");
    assert_eq!(seated["names"], json!(["Ida", "Una", "Pia", "Eva", "Ava", "Mia"]));
    assert_eq!(read("Coming: Ida, Una\nNot coming: Eva, Ava")["names"], json!(["Ida", "Una"]));
}

#[test]
fn every_encoding_gives_the_same_names() {
    let list = format!("Name\r\n{}\r\n", GUESTS.join("\r\n"));
    let marked = format!("\u{feff}{list}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = list.chars().map(|c| c as u8).collect();
    for file in [marked.into_bytes(), utf16, latin] {
        assert_eq!(bunco("roster -", file).ok(), GUESTS.join("\n") + "\n");
    }
}

#[test]
fn those_who_declined_are_left_out_and_reported() {
    for list in [
        "Will you attend?,Name\nYes,Ida\n\"Sorry, can't make it\",Una\nNo reply,Grace No",
        "Name;Declined;Plus one coming?\nIda;;no\nUna;x\nGrace No;",
        "Ida\n\nUna - can't come\nGrace No (maybe)",
        "Coming: Ida, Grace No\nNot coming:\nUna",
        "Ida\tAttending\n\nUna\tNo\nGrace No\tYes",
    ] {
        let roster = read(list);
        assert_eq!(roster["names"], json!(["Ida", "Grace No"]), "{list}");
        assert_eq!(roster["left_out"], json!([{"line": 3, "name": "Una", "reason": "not coming"}]));
    }
    let run = bunco("roster -", "Ida\nUna (no)");
    assert_eq!((&*run.out, &*run.err), ("Ida\n", "Left out Una (line 2): not coming.\n"));
}

#[test]
fn addresses_and_numbers_are_never_kept_and_names_stay_text() {
    let roster =
        read("Ida <ida@example.org>; una@example.org\n+1 555 010 2233\n=1+1\n美玲\nA\u{1b}l");
    assert_eq!(roster["names"], json!(["Ida", "=1+1", "美玲", "Al"]));
    assert_eq!(roster["left_out"].as_array().unwrap().len(), 2);
    assert!(!roster.to_string().contains(['@', '5']));
}

#[test]
fn a_guess_is_owned_up_to() {
    for (list, note) in [
        ("Ida Lee,yes\nUna Roy,no", "has no heading"),
        ("Name,May RSVP,June RSVP\nIda,yes,no\nUna,no,yes", "disagree"),
        ("Lee, Ida\nvan der Berg, Una", "last name, then first name"),
        ("Ida\nIda", "more than once: Ida"),
        ("Name,RSVP\nIda,yes\nUna,", "not yet a clear yes: Una"),
    ] {
        let roster = read(list);
        assert_eq!(roster["names"].as_array().unwrap().len(), 2, "{list}");
        assert!(roster["notes"][0].as_str().unwrap().contains(note), "{roster}");
    }
}

#[test]
fn details_are_given_only_when_asked_for() {
    let list = "Lee,Ida,555-010-2233\nRoy,Una,";
    assert!(!read(list).to_string().contains("555"));
    let full = bunco("roster - --details --columns last,first,phone", list).ok();
    let full: Value = serde_json::from_str(&full).unwrap();
    let ida = json!({"name": "Ida Lee", "details": {"phone": "555-010-2233"}});
    assert_eq!(full["lines"][0]["guests"], json!([ida]));
}

#[test]
fn two_columns_of_names_are_both_read() {
    assert_eq!(read("Player,Member\nIda,Una")["names"], json!(["Ida", "Una"]));
}

#[test]
fn a_workbook_is_read_like_its_text() {
    let guests = "Fall social\n\n|RSVP|Guest\n|yes|Inés Ortiz\n|no|Una\n|yes|Lee, Ida";
    let roster = read(workbook(&["Budget|Cost\nWine|40", guests]));
    assert_eq!(roster["names"], json!(["Inés Ortiz", "Ida Lee"]));
    assert_eq!(roster["left_out"][0]["line"], 5);
    assert!(roster["notes"][0].as_str().unwrap().contains("Page 1"));
    assert_eq!(read(workbook(&["Lee, Ida\nUna"]))["names"], json!(["Ida Lee", "Una"]));
}

#[test]
fn a_list_that_cannot_be_read_is_refused_with_the_cause() {
    let wide = format!("{}x\n", "|".repeat(199));
    for (file, cause) in [
        (b" \n".to_vec(), "no names"),
        (b"%PDF-1.7".to_vec(), "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), "a picture"),
        (b"Name,Notes\nIda,\"late\nUna,".to_vec(), "line 2 is never closed"),
        (",".repeat(20_000).into_bytes(), "no names"),
        ("Ida,".repeat(2001).into_bytes(), "more than 2000 names"),
        (workbook(&["Ida"])[..200].to_vec(), "damaged"),
        ("Ida\n".repeat(10_001).into_bytes(), "more than 10000 rows"),
        (workbook(&[&wide.repeat(1501)]), "too large"),
    ] {
        let complaint = bunco("roster -", file).refused();
        assert!(complaint.contains(cause), "{cause}: {complaint}");
    }
}
