//! Words that tell a name from what is written around it. They only ever steer a guess.

use super::phrases::Phrases;

/// Words of a sentence or a title, which are in next to nobody's name.
pub static PROSE: Phrases = Phrases::new(
    "hello, hi, hey, dear all, greetings, everyone, everybody, ladies, girls, gals, folks, friends,
    thanks, thank, please, regards, sincerely, cheers, xoxo, hugs, welcome, reminder, the, at,
    from, for, of, is, are, was, we, you all, see you, your, our, us, me, it, its, this, that,
    here, heres, there, who, whos, what, dont, have, be, if, tonight, tomorrow, sent, get outlook,
    forwarded, original message, wrote, bunco, bunko, guests, list, roster, rsvp, rsvps, sign up,
    signup, exported, party, night, social, club, fundraiser, potluck, luncheon, updated, http,
    https, www, good morning, good afternoon, good evening, doors open, tbd, tba, vacant,
    open seat, bring, remember, thx, see ya, join us, call me, text me, save the date, adult,
    adults, kids, children, weve, morning all, happy rolling, ps",
);
/// Those of `PROSE` that can follow the first word of a name: "Kim So Hi", "Nguyen The Anh".
pub static SYLLABLES: Phrases = Phrases::new("be, hi, me, the, us");
/// Those that are surnames after a known first name.
pub static SURNAMES: Phrases = Phrases::new("list, night");
/// Those of `FIRST_NAMES` that are often surnames too.
pub static EITHER_NAMES: Phrases = Phrases::new("grace, hope, john, joy, kay, lynn, may, rose");
pub static GREETINGS: Phrases =
    Phrases::new("hello, hi, hey, dear, good morning, good afternoon, good evening");
pub static CLOSINGS: Phrases = Phrases::new(
    "thanks, thank you, many thanks, love, best, best wishes, regards, best regards, kind regards,
    warmly, fondly, sincerely, cheers, hugs, xo, xoxo, blessings, take care, see you, thx, see ya",
);
/// Words that begin a remark typed straight after a name.
pub static REMARKS: Phrases = Phrases::new(
    "yes, yep, nope, maybe, not, cant, cannot, wont, isnt, is, said, says, declined, declines,
    regrets, cancelled, canceled, confirmed, attending, coming, unsure, tentative, unable, paid,
    pd, unpaid, owes, bringing, brings, needs, sub, subbing, substitute, plus, with, table,
    hosting, hostess, are",
);
/// The same, though with a capital each can be part of a name.
pub static REMARKS_OR_NAMES: Phrases =
    Phrases::new("no, in, out, will, can, may, has, going, away, sick, y, n, new, late");
pub static CONTACT_LABELS: Phrases = Phrases::new(
    "cell, cellphone, mobile, mob, home, work, office, landline, phone, ph, tel, telephone, number,
    text, call, email, e mail, mail, at, or, on",
);
pub static COMPANIONS: Phrases = Phrases::new(
    "guest, a guest, friend, a friend, her friend, husband, her husband, hubby, wife, spouse,
    partner, sister, her sister, daughter, mom, mother, neighbor, plus one",
);
pub static PARTICLES: Phrases = Phrases::new(
    "van, von, der, den, de, del, della, di, da, dos, du, la, las, le, los, st, bin, al, el, ter, y",
);
pub static TITLES: Phrases = Phrases::new("mr, mrs, ms, dr, st, prof, rev, fr, wm");
pub static SUFFIXES: Phrases = Phrases::new("jr, sr, ii, iii, iv, md, phd, rn, esq");
pub static BLANKS: Phrases = Phrases::new(
    "n a, none, nobody, no one, blank, empty, unknown, open, open spot, available, just me",
);
pub static MONTHS: Phrases = Phrases::new(
    "january, february, march, april, may, june, july, august, september, october, november,
    december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec",
);
pub static WEEKDAYS: Phrases =
    Phrases::new("monday, tuesday, wednesday, thursday, friday, saturday, sunday");
pub static STREETS: Phrases =
    Phrases::new("street, st, avenue, ave, road, rd, lane, ln, drive, dr, court, ct, blvd, way");
pub static DISHES: Phrases = Phrases::new(
    "dip, dips, salad, salads, chips, salsa, guacamole, hummus, cheese, crackers, cookies,
    brownies, cake, cupcakes, cheesecake, pie, bars, fudge, cobbler, dessert, desserts, fruit,
    veggies, veggie, tray, platter, wine, soda, punch, lemonade, tea, coffee, drinks, ice,
    napkins, plates, cups, snacks, snack, appetizer, appetizers, meatballs, wings, chili, soup,
    casserole, lasagna, pasta, pizza, quiche, tacos, nachos, sandwiches, sliders, eggs, bread,
    rolls, muffins, nuts, popcorn, pretzels, chocolate, chicken, beef, fish, shrimp, beans,
    potatoes, coleslaw, vegetarian, vegan, gluten, prizes, guac, treats, coke, pinot, merlot,
    chardonnay, prosecco, sangria, margaritas, beer, water",
);
/// Common ones that are seldom surnames, to tell a column of guests from a column of last names.
pub static FIRST_NAMES: Phrases = Phrases::new(
    "alice, amanda, amy, andrea, angela, anita, ann, anna, anne, annie, april, audrey, ava, barb,
    barbara, bea, becky, beth, betsy, betty, bev, beverly, bill, bob, bonnie, brandy, brenda,
    candy, carla, carmen, carol, carolyn, cathy, cherry, cheryl, cindy, claire, clara, connie,
    cookie, cora, cynthia, dana, darlene, dave, david, dawn, deb, debbie, deborah, debra, dee,
    denise, diana, diane, donna, dora, doris, dorothy, dot, edith, edna, eileen, elaine, eleanor,
    elizabeth, ella, ellen, emily, emma, erin, esther, ethel, eva, eve, evelyn, faith, fay, faye,
    flo, fran, frances, gail, gina, ginger, ginny, gloria, grace, greta, gwen, hannah, hazel,
    heather, heidi, helen, holly, honey, hope, ida, irene, iris, ivy, jackie, jan, jane, janet,
    janice, jean, jen, jennifer, jenny, jessica, jill, jim, jo, joan, joanne, joe, john, joy,
    joyce, judith, judy, julia, julie, june, karen, kate, kathleen, kathy, katie, kay, laura,
    lena, linda, lisa, liz, lois, lori, lorraine, louise, lucy, lydia, lynn, mabel, mae, marcia,
    margaret, marge, maria, marie, marilyn, martha, mary, maureen, may, meg, melissa, mia,
    michelle, mike, molly, nan, nancy, nina, nora, norma, olga, olive, olivia, opal, pam, pamela,
    pat, patricia, patty, paula, pearl, peg, peggy, phyllis, rachel, rebecca, rita, rosa, rose,
    ruby, ruth, sally, sandra, sandy, sara, sarah, sharon, sheila, sherry, shirley, sue, susan,
    sylvia, teresa, tess, theresa, tina, tom, vera, vicki, virginia, wanda, wendy, yvonne, zoe",
);
