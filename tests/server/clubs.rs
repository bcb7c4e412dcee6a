//! Clubs through their routes: what each link may do, and results coming back by themselves.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

/// In every detail, so that one search finds any of them.
const MARK: &str = "hush-hush";
/// The id of a club's first added night.
const NIGHT: u32 = 0;

pub struct Club {
    pub id: String,
    token: String,
    /// Ann's, who hosts, then Bea's, Cy's, Dee's, and those of the subs Pat and Roz.
    links: Vec<String>,
}

impl Club {
    pub async fn new(server: &Server) -> Self {
        let token = token();
        let rules = json!({"sets": 1, "targets": [1], "stake": 5, "keep_each": 1, "teams": "always",
                           "prizes": [{"for": "most_wins", "share": 1}]});
        let new =
            json!({"token": token, "name": "Divas", "zone": "America/Chicago", "rules": rules});
        let (status, made) = server.post("/api/v1/clubs", new.clone()).await;
        assert_eq!((status, &made), (201, &server.post("/api/v1/clubs", new).await.1));
        let mut club = Self { id: made["club"].as_str().unwrap().into(), token, links: Vec::new() };
        let person = |name: &str| json!({"name": name, "details": {"phone": MARK, "note": MARK, "sub": name > "P"}});
        let people = ["Ann", "Bea", "Cy", "Dee", "Pat", "Roz"].map(person);
        club.must(server, json!({"type": "add_people", "people": people})).await;
        let view =
            club.must(server, json!({"type": "add_night", "when": "2199-01-01T19:00"})).await;
        let link = |person: &Value| person["private"]["token"].as_str().unwrap().into();
        club.links = view["people"].as_array().unwrap().iter().map(link).collect();
        club
    }

    async fn call(
        &self,
        server: &Server,
        method: Method,
        route: &str,
        token: &str,
        body: Value,
    ) -> (u16, Value) {
        let request = server.request(method, &format!("/api/v1/clubs/{}{route}", self.id));
        answer(request.bearer_auth(token).json(&body)).await
    }

    async fn act(&self, server: &Server, link: &str, action: Value) -> (u16, Value) {
        self.call(server, Method::POST, "/commands", link, json!({"id": token(), "action": action}))
            .await
    }

    async fn must(&self, server: &Server, action: Value) -> Value {
        let (status, view) = self.act(server, &self.token, action).await;
        assert_eq!(status, 200, "{view}");
        view
    }

    async fn view(&self, server: &Server, link: &str) -> (u16, Value) {
        self.call(server, Method::GET, "", link, Value::Null).await
    }

    pub async fn ask(&self, server: &Server, question: Value) -> Value {
        self.call(server, Method::POST, "/questions", &self.token, question).await.1
    }

    /// Ann opens the night's party and plays it to its end.
    pub async fn play(&self, server: &Server) -> (Party, Client) {
        let rules = self.view(server, &self.links[0]).await.1["rules"].take();
        let party = server
            .create(
                json!({"kind": "real_dice", "rules": rules, "guests": ["Ann", "Bea", "Cy", "Dee"]}),
            )
            .await;
        assert_eq!(self.act(server, &self.links[0], link_to(&party)).await.0, 200);
        let mut host = server.host(&party).await;
        let result = json!({"type": "score", "round": 0, "table": 0, "change": {"type": "report", "winners": [0, 2]}});
        for action in [
            json!({"type": "check_in_all"}),
            json!({"type": "start"}),
            json!({"type": "next", "round": 0}),
            result,
        ] {
            host.must(action).await;
        }
        host.must(json!({"type": "next", "round": host.view["room"]["round"]})).await;
        while host.sync().await["room"]["phase"] == "prizes" {
            let shown = host.view["results"]["prizes"].as_array().map_or(0, Vec::len);
            host.must(json!({"type": "reveal", "shown": shown})).await;
        }
        assert_eq!(host.view["room"]["phase"], "finished");
        (party, host)
    }

    /// What each of the four has won.
    pub async fn winnings(&self, server: &Server) -> Vec<u64> {
        let mut all = Vec::new();
        for person in 0..4 {
            let page = self.ask(server, json!({"type": "person", "person": person})).await;
            assert_eq!(page["totals"]["nights"], 1, "{page}");
            all.push(page["totals"]["winnings"].as_u64().unwrap());
        }
        all
    }
}

fn link_to(party: &Party) -> Value {
    json!({"type": "link_party", "night": NIGHT, "party": party.id, "code": party.code, "token": party.token})
}

/// Who may, besides an organizer.
#[derive(PartialEq, PartialOrd, Clone, Copy)]
enum Also {
    Nobody,
    /// She hosts, and every request below is about her.
    Ann,
    Anyone,
}

fn requests() -> Vec<(&'static str, Value, Also)> {
    // One body has the fields of every action and question.
    let sorting = json!({"by": "wins", "per_night": false, "with_subs": false});
    let body = json!({
        "night": NIGHT, "a": NIGHT, "b": NIGHT, "person": 0, "people": [], "name": "Pat", "role": "member",
        "hosts": true, "details": {"phone": MARK}, "left": false, "schedule": null, "rules": {}, "token": token(),
        "settings": {"name": "Divas", "zone": "UTC", "assume_yes": false, "offer_hours": null}, "organizer": 5,
        "when": "2199-01-01T19:00", "date": "2199-01-01T19:00", "dates": [], "can": true, "ask_again": false,
        "skipped": false, "place": "", "note": "", "tables": 1, "reply": "yes", "party": "0", "code": null,
        "outcome": null, "sorting": sorting, "season": 0, "kind": "dues", "cents": 1234, "entry": 9, "most": 9,
        "topic": {"about": "link", "person": 1}, "page": "x",
    });
    let kinds = [
        ("/commands", "reply vote name_sub describe link_party", Also::Ann),
        (
            "/commands",
            "set_settings set_rules add_organizer remove_organizer saved_link add_people edit_person set_left \
             raise_sub sent_link set_schedule add_night move_night skip_night set_hostess swap_hostesses \
             set_tables sent_invitation open_vote close_vote ask take_back_offer seat told set_results identify \
             end_season reopen_season enter reverse erase_details",
            Also::Nobody,
        ),
        ("/questions", "season person results calendar", Also::Anyone),
        ("/questions", "message ledger ledger_csv file", Also::Nobody),
        ("/commands", "replace_link", Also::Nobody),
    ];
    let mut all = Vec::new();
    for (route, names, also) in kinds {
        for name in names.split_whitespace() {
            let mut body = body.clone();
            body["type"] = json!(name);
            all.push((
                route,
                if route == "/commands" { json!({"id": name, "action": body}) } else { body },
                also,
            ));
        }
    }
    all
}

#[tokio::test]
async fn each_link_can_do_only_what_its_role_may() {
    let server = Server::frozen();
    let (club, other) = (Club::new(&server).await, Club::new(&server).await);
    club.must(&server, json!({"type": "set_left", "person": 2, "left": true})).await;
    let view = club.must(&server, json!({"type": "replace_link", "person": 3})).await;
    let feed = view["feed"].as_str().unwrap();
    let strangers =
        [&other.token, &other.links[0], &club.links[2], &club.links[3], feed, "short", ""];
    let people = [
        (&club.links[0], Also::Ann),
        (&club.links[1], Also::Anyone),
        (&club.links[4], Also::Anyone),
    ];

    for (route, body, also) in requests() {
        for token in strangers {
            assert_eq!(
                club.call(&server, Method::POST, route, token, body.clone()).await.0,
                404,
                "{body}"
            );
        }
        for (token, needs) in people {
            let (status, answer) =
                club.call(&server, Method::POST, route, token, body.clone()).await;
            assert_eq!(status == 403, also < needs, "{body}: {answer}");
            assert!(!answer.to_string().contains(MARK), "{body}");
        }
        let (status, answer) =
            club.call(&server, Method::POST, route, &club.token, body.clone()).await;
        assert!(
            status != 403 && !answer.to_string().contains("cannot be read"),
            "{body}: {answer}"
        );
    }

    for (token, status) in strangers.map(|it| (it, 404)).into_iter().chain([(&*club.links[1], 403)])
    {
        assert_eq!(club.view(&server, token).await.0 == 200, status == 403);
        assert_eq!(club.call(&server, Method::DELETE, "", token, Value::Null).await.0, status);
    }
    let (_, beas) = club.view(&server, &club.links[1]).await;
    assert_eq!((&beas["people"][0]["owes"], &beas["people"][1]["owes"]), (&Value::Null, &json!(0)));
    assert!(
        [MARK, &club.links[4], "1234"]
            .iter()
            .all(|secret| !beas["people"].to_string().contains(secret))
    );
    let anns_page = json!({"type": "person", "person": 0});
    assert_eq!(
        club.call(&server, Method::POST, "/questions", &club.links[1], anns_page).await.1["entries"],
        Value::Null
    );

    for (token, status) in
        [(feed, 200), (beas["feed"].as_str().unwrap(), 200), (&club.links[1], 404)]
    {
        assert_eq!(
            server.get(&format!("/api/v1/clubs/{}/feeds/{token}/bunco.ics", club.id)).await.0,
            status
        );
        assert_eq!(
            server.get(&format!("/api/v1/clubs/{}/feeds/{token}/bunco.ics", other.id)).await.0,
            404
        );
    }
    assert_eq!(club.call(&server, Method::DELETE, "", &club.token, Value::Null).await.0, 204);
    assert_eq!(club.view(&server, &club.token).await.0, 404);
    assert_eq!(other.view(&server, &other.token).await.0, 200);
}

#[tokio::test]
async fn opening_a_link_changes_nothing_but_her_browser_remembers_it() {
    let server = Server::frozen();
    let club = Club::new(&server).await;
    let before = club.ask(&server, json!({"type": "file"})).await;
    let open = || server.request(Method::GET, &format!("/api/v1/clubs/{}", club.id));
    let organizers = open().bearer_auth(&club.token).send().await.unwrap();
    assert!(!organizers.headers().contains_key("set-cookie"));
    let members = open().bearer_auth(&club.links[1]).send().await.unwrap();
    let cookie = members.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
    assert_eq!(answer(open().header("cookie", format!("other=1; {cookie}"))).await.1["me"], 1);
    assert_eq!(club.ask(&server, json!({"type": "file"})).await, before);
}

async fn a_night_comes_back(servers: [&Server; 2]) {
    let [first, second] = servers;
    let club = Club::new(first).await;
    for person in 0..3 {
        club.must(
            first,
            json!({"type": "reply", "night": NIGHT, "person": person, "reply": "yes"}),
        )
        .await;
    }
    club.must(first, json!({"type": "ask", "night": NIGHT, "people": [4, 5]})).await;
    let yes = |server, sub: usize| {
        club.act(
            server,
            &club.links[sub],
            json!({"type": "reply", "night": NIGHT, "person": sub, "reply": "yes"}),
        )
    };
    let (pats, rozs) = tokio::join!(yes(first, 4), yes(second, 5));
    let mut told =
        [pats, rozs].map(|(_, view)| view["nights"][0]["replies"]["mine"]["status"].to_string());
    told.sort();
    assert!(told[0].contains("first in line") && told[1].contains("You’re coming"), "{told:?}");

    let strangers = Party { token: token(), ..first.create(json!({"kind": "real_dice"})).await };
    assert_eq!(club.act(first, &club.token, link_to(&strangers)).await.0, 404);
    let (party, mut host) = club.play(first).await;
    assert_eq!(club.winnings(second).await.iter().sum::<u64>(), 1600);
    let ledger = json!({"type": "ledger", "most": 99});
    assert_eq!(club.ask(second, ledger.clone()).await["fund"], host.view["results"]["pot"]["kept"]);
    let version = club.view(first, &club.token).await.1["version"].take();
    host.must(json!({"type": "lock", "on": true})).await;
    assert_eq!(club.view(second, &club.token).await.1["version"], version);

    // Nobody looks at the club between this correction and the party's deletion.
    host.must(json!({"type": "name_winners", "prize": 0, "winners": [3]})).await;
    let delete = first.request(Method::DELETE, &format!("/api/v1/parties/{}", party.id));
    assert_eq!(answer(delete.bearer_auth(&party.token)).await.0, 204);
    assert_eq!(club.winnings(second).await, [0, 0, 0, 1600]);
    assert_eq!(club.view(first, &club.token).await.1["nights"][0]["party"], Value::Null);

    let (file, token) = (club.ask(first, json!({"type": "file"})).await, token());
    let upload = second.request(Method::POST, "/api/v1/clubs/file").bearer_auth(&token);
    let (_, made) = answer(upload.body(file.as_str().unwrap().to_owned())).await;
    let copy = Club { id: made["club"].as_str().unwrap().into(), token, links: Vec::new() };
    assert_eq!(copy.ask(first, ledger.clone()).await, club.ask(first, ledger).await);
    assert_eq!(
        copy.view(first, &copy.token).await.1["people"][0]["private"]["details"]["phone"],
        MARK
    );
    assert_eq!(copy.view(first, &club.token).await.0, 404);
    assert_eq!(copy.call(first, Method::DELETE, "", &copy.token, Value::Null).await.0, 204);
    assert_eq!(copy.view(second, &copy.token).await.0, 404);
}

#[tokio::test]
async fn a_night_comes_back_on_sqlite() {
    let server = Server::frozen();
    a_night_comes_back([&server; 2]).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_night_comes_back_through_two_servers_on_postgres() {
    let cluster = crate::postgres::Cluster::new();
    let url = cluster.new_database();
    let [first, second] =
        [(); 2].map(|()| Server::with(&["--database", &url, "--time-scale", "1000"]));
    a_night_comes_back([&first, &second]).await;
}

#[tokio::test]
async fn new_clubs_are_limited() {
    let server = Server::frozen();
    for number in 0..=60 {
        let (status, _) = server
            .post("/api/v1/clubs", json!({"token": token(), "name": "", "zone": "UTC"}))
            .await;
        assert_eq!(status, if number < 60 { 400 } else { 429 });
    }
}
