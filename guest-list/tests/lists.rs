//! Lists as people have them.

use std::io::{Cursor, Write};

use bunco_guest_list::{read, read_in_full};
use bunco_party::protocol::{
    ColumnKind, CommaMeaning, GuestDetails, GuestList, LeftOutCode, ListOptions, ListedGuest,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use zip::write::{SimpleFileOptions, ZipWriter};

fn full(list: &str) -> GuestList {
    read_in_full(list.as_bytes(), &ListOptions::default()).unwrap()
}

fn guests(list: GuestList) -> Vec<ListedGuest> {
    list.lines.into_iter().flat_map(|line| line.guests).collect()
}

fn names(list: GuestList) -> String {
    guests(list).into_iter().map(|guest| guest.name).collect::<Vec<_>>().join("|")
}

fn all_give(expected: &str, lists: &[&str]) {
    let found = lists.iter().map(|list| (list, names(full(list))));
    let wrong: Vec<_> = found.filter(|(_, names)| names != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_is_typed_around_names_is_not_taken_for_them() {
    all_give(
        "Ida Lee|Una Roy",
        &[
            "Hi girls!\n\nIda Lee\nUna Roy\n\nWe start at 7 sharp.\nThanks,\nMarge",
            "Friday, March 5\n12 Elm Street\nIda Lee\nUna Roy\nDinner is at six\nGet Outlook for iOS",
            "Ida Lee: brownies\nUna Roy is bringing wine and cheese",
            "Ida Lee, bringing dip\nUna Roy [owes $5]\nTotal: 2",
            "Ida Lee mobile: (555) 010-2233\nUna Roy 555.010.9876 (work)",
            "Name: Ida Lee\nEmail: ida@example.org\n\nName: Una Roy\nRSVP: yes\nName: Pia Fox\nRSVP: no",
            "Guest: Ida Lee; Cell: 555-010-2233\nGuest: Una Roy; Cell: 555-010-9876",
            "Co-host: Ida Lee\nSnacks: Una Roy",
            "YES (2)\nIda Lee\nUna Roy\nCan't make it\nPia Fox",
            "Ida Lee YES\nPia Fox No\nEva Ash can't come\nUna Roy ✅\nMia Orr ❌",
            "1. Ida Lee\n2. Una Roy\n3.\n4.",
            "Ida Lee & Una Roy",
            "Signed up\nIda Lee\nUna Roy\n\nSorry, can't come:\nPia Fox",
            "RSVP Yes\nIda Lee\nUna Roy\nRSVP No\nPia Fox",
            "Ida Lee plus Una Roy",
            "Hi Marge, we've got Ida Lee, and also Una Roy so far",
            "From: Pia Fox <p@example.org>\nSubject: Bunco\n\nPat,\n\nIda Lee\nUna Roy\n--\nPia",
            "On Tue, Mar 2, 2027 at 9:14 AM Pia Fox wrote:\n> Ida Lee\n> Una Roy\n> P.S. Wear pink",
            "[3/2/27, 9:14 AM] Ida Lee: I'm in\n[3/2/27, 9:15 AM] Una Roy: Yes!",
            "Last name: Lee\nFirst name: Ida\nLast name: Roy\nFirst name: Una\nBirthday: May 9",
            "First name: Ida, Last name: Lee\nFirst name: Una, Last name: Roy",
            "Name - Ida Lee, Cell - 555-010-2233\nName - Una Roy, Cell - 555-010-9876",
            "Ida Lee\n12 Oak St\nPeoria, AZ 85345\nUna Roy, 9 Elm Ct, Sun City, AZ 85351",
            "Hostess Ida Lee\nUna Roy-brownies\n3. open",
            "Ida Lee, yes\nPia Fox, no\nUna Roy, yes",
            "Ida Lee - not going to bring food\nPia Fox (no - surgery)\nUna Roy / paid",
            "Ida Lee and Una Roy are coming. Dee can't make it.",
            "Ida Lee Y\nPia Fox N\nUna Roy Y",
            "Ida Lee, 12 Oak St, 555-010-2233\nUna Roy, 140 Elm Ave, 555-010-9876",
            "Lee, Ida <i@example.org>, Roy, Una <u@example.org>",
            "Ida Lee +1\nUna Roy and guest\nIDA LEE",
        ],
    );
    all_give(
        "Ann|Bea|Carol|Dee",
        &[
            "Here's who's coming: Ann, Bea, Carol, and Dee.",
            "So far we have Ann, Bea, Carol and Dee. See you there!",
            "Ann, Bea\nCarol, Dee",
        ],
    );
    all_give("Al Lee|Jo Lee", &["Al and Jo Lee", "First,Last\nAl & Jo,Lee"]);
    let twelve = "Ida, Una, Pia, Eva\nAva, Mia, Zia, Lea\nBea, Gia, Ria, Tia";
    all_give(&twelve.replace(", ", "|").replace('\n', "|"), &[twelve, &twelve.replace(' ', "")]);
}

#[test]
fn columns_are_told_by_their_headings_and_contents() {
    all_give(
        "Ida Lee|Una Roy",
        &[
            "Regulars,Subs\nIda Lee,Una Roy",
            "Ida,Lee,Dip\nUna,Roy,Fruit salad",
            "Purchaser,Attendee first name,Attendee last name\nPia Fox,Ida,Lee\nPia Fox,Una,Roy",
            "Name,Spouse\nIda Lee,Una Roy",
            "Player 1 First,Player 1 Last,Player 2 First,Player 2 Last\nIda,Lee,Una,Roy",
            "Given name,Family name,Full name\n,,Ida Lee\nUna,Roy,Una Roy",
            "Date,Home of\nMay 4,Ida Lee\nJune 1,Una Roy",
            "Who is playing?,Can you join us?\nIda Lee,Can't wait\nPia Fox,Afraid not\nUna Roy,I'm in",
            "Name,Bringing a guest?,Attending\nIda Lee,no,Wouldn't miss it\nUna Roy,no,y\nPia Fox,,Away",
            "No.,Name,Coming,Not coming\n1,Ida Lee,✓,\n2,Pia Fox,,✓\n3,Una Roy,✓,",
            "Name,Reply\nIda Lee,no\nPia Fox,yes\nIda Lee,yes\nUna Roy,yes\nPia Fox,no",
            "Name,Comment\nIda Lee,Total novice\nUna Roy,\nTotal,2",
            "Head table,Table 2\nIda Lee,\nTable 3,Table 4\n,Una Roy",
            "Players,Paid\nIda Lee and Una Roy,yes",
            "1,Ida Lee\n2,Una Roy\n3,\n4,\n5,",
            "Name,Y,N\nIda Lee,√,\nPia Fox,,*\nUna Roy,1,",
            "Name,Guest response,Kids coming\nIda Lee,Going - not bringing Bob,0\nPia Fox,No,0\n\
             Una Roy,Not bringing a guest but I'm coming,2",
            "Name,Available to host?,Can you come early to set up?\nIda Lee,No,No\nUna Roy,No,Yes",
            "Name for your name tag,RSVP\nIda Lee,Yes\nUna Roy,Yes",
            "Attendee: First Name,Attendee: Last Name\nIda,Lee\nUna,Roy",
            "Red Table,Table 2 (Kitchen)\nIda Lee,Una Roy",
            "Names,Paid\nIda Lee/Una Roy,20\nSum,20",
            "Coming,Not coming\nIda Lee,Pia Fox\nUna Roy,",
        ],
    );
}

#[test]
fn names_that_look_like_other_words_are_guests() {
    let all = "May|June|Hope|Candy|Ginger Fish|Mary Jo|Sue Night|Nguyen Thi Be|Kim So Hi|李美";
    let sheet = format!("Name,Paid\n{},y", all.replace('|', ",y\n"));
    all_give(all, &[&all.replace('|', "\n"), &all.replace('|', ", "), &sheet]);
    all_give(
        "May|Ginger",
        &["May - Pinot Grigio\nGinger: Diet Coke", "Names,Paid\n\"May, Ginger\",y"],
    );
    all_give("May Lee|June Day", &["May,Lee\nJune,Day", "Lee, May; Day, June"]);
    all_give(
        "Ann Van Dyke|Al Fox Jr.",
        &["Van Dyke, Ann\nAl Fox, Jr.", "Van Dyke, Ann; Fox, Jr., Al <a@example.org>"],
    );
}

#[test]
fn text_that_is_left_out_gives_away_no_note_or_address() {
    let list = "Ida Lee\n12 Oak St\nPeoria, AZ 85345\nThe Roys - diabetic\nThe Foxes, diabetic";
    let roster = read(list.as_bytes()).unwrap();
    assert_eq!(roster.left_out.len(), 4);
    let said = format!("{roster:?}");
    assert!(["Oak", "Peoria", "diabetic"].iter().all(|it| !said.contains(it)), "{said}");
}

#[test]
fn details_are_kept_and_reach_only_the_full_list() {
    let text = |text: &str| Some(text.to_owned());
    let details = GuestDetails {
        phone: text("(555) 010-2233"),
        email: text("ida@example.org"),
        note: text("bringing dip"),
        tickets: Some(4),
        table: text("2"),
        sub: true,
    };
    for list in [
        "Name,Cell,E-mail,Paid,Qty,Table,Sub?,Notes\n\
         Ida Lee,(555) 010-2233,ida@example.org,$20,4,2,x,bringing dip",
        "Table 2\nIda Lee +3 <ida@example.org> (555) 010-2233 (sub, paid) - bringing dip",
    ] {
        assert!(full(list).lines[1].doubt.as_ref().unwrap().contains("tickets"));
        let payment = list.contains("$20").then(|| "$20".into());
        let ida = ListedGuest {
            name: "Ida Lee".into(),
            paid: Some(true),
            payment,
            details: details.clone(),
        };
        assert_eq!(guests(full(list)), [ida]);
        let roster = format!("{:?}", read(list.as_bytes()).unwrap());
        assert!(["555", "@", "dip"].iter().all(|it| !roster.contains(it)), "{roster}");
    }
}

#[test]
fn the_host_can_overrule_every_guess() {
    let told = |list: &str, options| names(read_in_full(list.as_bytes(), &options).unwrap());
    let comma = |comma| ListOptions { comma: Some(comma), ..ListOptions::default() };
    let list = "Ida, Lee\nEva, Roy";
    assert_eq!(told(list, comma(CommaMeaning::BetweenGuests)), "Ida|Lee|Eva|Roy");
    assert_eq!(told(list, comma(CommaMeaning::SurnameFirst)), "Lee Ida|Roy Eva");
    assert_eq!(told(list, comma(CommaMeaning::BetweenColumns)), "Ida Lee|Eva Roy");
    let columns = Some(vec![ColumnKind::Reply, ColumnKind::Name]);
    let options = ListOptions { columns, has_headings: Some(true), comma: None };
    assert_eq!(told("Viene,Nombre\nno,Ida\nyes,Una", options), "Una");
}

#[test]
fn a_repeated_name_is_one_guest_unless_her_address_differs() {
    let list = full("Mary O'Neil\nMary O’Neil\nAnn <a@example.org>\nAnn <b@example.org>");
    assert_eq!(list.lines[1].left_out[0].code, LeftOutCode::Repeated);
    assert!(list.lines[1].doubt.is_some() && list.lines[3].doubt.is_some());
    assert_eq!(names(list), "Mary O'Neil|Ann|Ann");
    all_give("Ida", &["Name,RSVP\nZoe\u{308} Roy,yes\nIda,yes\nZoe\u{308} Roy,no"]);
}

#[test]
fn contact_cards_of_every_version_are_read() {
    let list = full(
        "BEGIN:VCARD\r\nVERSION:3.0\r\nN:Lee;Ida;;;\r\nFN:Ida\r\n  Lee\r\n\
         item1.EMAIL;type=INTERNET:ida@example.org\r\nPHOTO;ENCODING=b:/9j/4A\r\n AQSk==\r\n\
         END:VCARD\r\n\
         BEGIN:VCARD\nVERSION:2.1\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Ortiz;=49=6E=C3=\n\
         =A9=73;;;=\n\nTEL;CELL:555-010-2233\nPHOTO;ENCODING=BASE64;JPEG:/9j/\n 4A==\n\nEND:VCARD\n\
         BEGIN:VCARD\nVERSION:4.0\nFN:Roy\\, Una\nTEL;VALUE=uri:tel:+1-555-010-9876\nEND:VCARD\n\
         BEGIN:VCARD\nVERSION:3.0\nTEL:555-010-0000\nEND:VCARD",
    );
    assert_eq!(list.lines[3].left_out[0].code, LeftOutCode::NoName);
    let shown: Vec<_> = list.lines.iter().map(|line| &*line.text).take(3).collect();
    assert_eq!(
        shown,
        ["Ida Lee ida@example.org", "Inés Ortiz 555-010-2233", "Una Roy +1-555-010-9876"]
    );
    assert_eq!(names(list), "Ida Lee|Inés Ortiz|Una Roy");
}

#[test]
fn a_hidden_row_is_left_out_and_reported() {
    let row =
        |more, name| format!(r#"<row{more}><c t="inlineStr"><is><t>{name}</t></is></c></row>"#);
    let link = |kind, target| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let rows = row("", "Name") + &row(r#" hidden="1""#, "Pia") + &row("", "Ida");
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "s.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#.into(),
        ),
        ("xl/s.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ] {
        archive.start_file(path, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    let roster = read(&archive.finish().unwrap().into_inner()).unwrap();
    assert_eq!(roster.names, ["Ida"]);
    assert_eq!((roster.left_out[0].line, roster.left_out[0].reason), (2, "in a hidden row"));
}

#[test]
fn a_refusal_names_the_limit_that_was_passed() {
    let wide = format!("{}Ida\n", "Ida,".repeat(25)).repeat(8_999);
    let (commas, blank_rows) = (",".repeat(50_000), ",,\n".repeat(10_001));
    let headings = ("Timestamp,First Name,Last Name,Email".into(), "no names");
    for (list, cause) in
        [(wide, "more than 2000 names"), (commas, "no names"), (blank_rows, "no names"), headings]
    {
        let message = read(list.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

/// A name is a guest, is left out with a reason, or is pointed to by a doubt or a column's choice.
#[test]
fn no_name_disappears_unreported() {
    #[rustfmt::skip]
    const SHAPES: &[&str] = &[
        "@", "@, @", "@,@,@", "@ and @", "@; @", "@\t@", "1. @", "@ - @", "@ (@)", "@: @", "Subs: @, @",
        "Not coming", "@ no", "@,yes", "@ +1", "Thanks,", "Hi @!", "Total: @", "@ is bringing @", "",
        "@ 555-010-2233 @", "Name,RSVP", "First,Last,Notes", "Buyer,Guest", "Table 1,Table 2",
        "\"@, @\",no", "We hope that @ can come, and @ too", "Note: @", "@, with @", "Phone: @",
        "First name: @", "Last name: @", "From: @", "Hostess @", "@ plus @", "@/@", "@,", "--",
        "[9:14 AM] @: yes", "@, 12 Oak St, @, AZ 85345", "@ is coming. @ is not",
    ];
    let commas =
        [CommaMeaning::BetweenGuests, CommaMeaning::SurnameFirst, CommaMeaning::BetweenColumns];
    for seed in 0..1500 {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let (mut text, mut planted) = (String::new(), Vec::new());
        for line in 1..=rng.random_range(1..7) {
            for (at, piece) in SHAPES.choose(&mut rng).unwrap().split('@').enumerate() {
                if at > 0 {
                    let name = format!("Qu{}ra", char::from(b'a' + planted.len() as u8));
                    text += &name;
                    text += ["", " Lee"].choose(&mut rng).unwrap();
                    planted.push((line, name));
                }
                text += piece;
            }
            text.push('\n');
        }
        let comma = commas.get(rng.random_range(0..8)).copied();
        let list = read_in_full(text.as_bytes(), &ListOptions { comma, ..ListOptions::default() });
        for (number, name) in planted {
            let list = list.as_ref().unwrap();
            let line = list.lines.iter().find(|line| line.line == number).expect(&text);
            let mut all = line.guests.iter().chain(line.left_out.iter().map(|it| &it.guest));
            let is_flagged = line.doubt.is_some() || line.guests.is_empty();
            let is_aside =
                |kind: &ColumnKind| matches!(kind, ColumnKind::Ignore | ColumnKind::Note);
            let in_a_column = list.sheet.as_ref().is_some_and(|sheet| {
                let cells = sheet.rows.iter().flat_map(|row| row.iter().zip(&sheet.columns));
                cells.into_iter().any(|(cell, kind)| cell.contains(&name) && is_aside(kind))
            });
            let reported = all.any(|guest| guest.name.contains(&name))
                || (is_flagged && line.text.contains(&name))
                || in_a_column;
            assert!(reported, "seed {seed}: {name} in\n{text}\n{line:?}");
        }
    }
}
