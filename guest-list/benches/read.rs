//! Times the reading of the longest list allowed: `cargo bench -p bunco-guest-list`.

use std::time::{Duration, Instant};

use bunco_guest_list::{limits::GUESTS, read_in_full};

const TARGET: Duration = Duration::from_millis(200);

fn main() {
    for (shape, top, row) in [
        ("typed", "", "Ida NAME 555-010-2233 - bringing dip\n"),
        ("CSV", "First,Last,RSVP,Email,Paid,Notes\n", "Ida,NAME,Yes,NAME@example.org,no,dip\n"),
        ("vCard", "", "BEGIN:VCARD\nVERSION:3.0\nFN:Ida NAME\nTEL:555-010-2233\nEND:VCARD\n"),
    ] {
        let letter = |n: usize| char::from(b'a' + (n % 26) as u8);
        let name = |n: usize| format!("Mar{}{}{}", letter(n), letter(n / 26), letter(n / 676));
        let rows = (0..GUESTS).map(|n| row.replace("NAME", &name(n)));
        let file: String = [top.to_owned()].into_iter().chain(rows).collect();
        let start = Instant::now();
        let list = read_in_full(file.as_bytes(), &Default::default()).unwrap();
        let took = start.elapsed();
        println!("{GUESTS} guests, {shape}: {took:.0?}");
        assert_eq!(list.lines.iter().map(|line| line.guests.len()).sum::<usize>(), GUESTS);
        assert!(took < TARGET || cfg!(debug_assertions));
    }
}
