//! Keeps the page's types in step with these. `BUNCO_BLESS=1 cargo test -p bunco-party typescript` rewrites them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bunco_engine::rules::Count;
use ts_rs::{Config, TS, TypeVisitor};

use super::*;
use crate::tests::assert_generated;

/// Everything a socket has been told. A `view` message carries the parts that changed; the first
/// has them all, except topics that are not followed.
#[derive(TS)]
#[expect(dead_code, reason = "the server splices views from parts encoded once")]
struct View {
    party: PartyView,
    room: Room,
    pulse: Pulse,
    me: Me,
    table: Option<TableView>,
    /// With real dice, in place of `table`: the sheet this device keeps, or that of her own table.
    sheet: Option<SheetView>,
    card: Option<Card>,
    results: Option<Results>,
    /// The server cannot save just now, so play waits. It recovers by itself.
    stalled: bool,
    #[ts(optional)]
    people: Option<People>,
    #[ts(optional)]
    seating: Option<Vec<TablePlan>>,
    #[ts(optional)]
    board: Option<Vec<BoardTable>>,
    #[ts(optional)]
    standings: Option<Vec<Standing>>,
    #[ts(optional)]
    desk: Option<Desk>,
    #[ts(optional)]
    door: Option<Vec<DoorGuest>>,
    #[ts(optional)]
    sheets: Option<Vec<SheetView>>,
    /// A data URL of a PNG or a JPEG.
    #[ts(optional)]
    picture: Option<Option<String>>,
}

/// By hand, because its keys are the engine's counts.
impl TS for CardTotals {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &Config) -> String {
        "CardTotals".into()
    }

    fn inline(_: &Config) -> String {
        let mark = |count: &Count| if count.is_always_kept() { "" } else { "?" };
        let keys = Count::ALL.iter().map(|it| format!("{}{}: number, ", it.word(), mark(it)));
        format!("{{ {}}}", keys.collect::<String>())
    }

    fn inline_flattened(config: &Config) -> String {
        Self::inline(config)
    }

    fn decl(config: &Config) -> String {
        format!("type CardTotals = {};", Self::inline(config))
    }

    fn output_path() -> Option<PathBuf> {
        Some("CardTotals.ts".into())
    }
}

/// By hand, because the server takes any JSON here in order to say what is wrong with it.
impl TS for RulesDraft {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &Config) -> String {
        "RulesDraft".into()
    }

    fn inline(_: &Config) -> String {
        "Unchecked<Rules> & { preset?: string }".into()
    }

    fn decl(config: &Config) -> String {
        format!("type RulesDraft = {};", Self::inline(config))
    }

    fn output_path() -> Option<PathBuf> {
        Some("RulesDraft.ts".into())
    }
}

const UNCHECKED: &str = "\
/** Any key may be left out, and what was typed for a number may not be one. */
export type Unchecked<T> = T extends number ? T | string \
: T extends Array<infer Item> ? ReadonlyArray<Unchecked<Item>> \
: T extends object ? { [Key in keyof T]?: Unchecked<T[Key]> } : T;
";

const EDIT: &str = "\
/** At a path in the view: a new value, or in a list where to start, how many go and what comes. */
export type Edit = [path: string[], value: unknown] | [path: string[], at: number, gone: number, items: unknown[]];
";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_typescript_types_are_current() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    <(ClientMessage, Notice, View, NewParty, ScoredRoll, PartyLink, ServerInfo)>::visit_generics(
        &mut all,
    );

    <(GuestToCheck, CheckedGuest)>::visit_generics(&mut all);
    <(Odds, RaceOdds, CasinoOdds, NightPlan, RulesChoices)>::visit_generics(&mut all);
    <(PresetView, CheckedRules, QrCode, ResultsPage, RoundLog, Roster)>::visit_generics(&mut all);
    <(GuestList, ListOptions, NightOutcome, Job)>::visit_generics(&mut all);

    let declarations: Vec<_> = all.by_name.into_values().collect();
    let fresh = format!(
        "// Generated from party/src/protocol by `BUNCO_BLESS=1 cargo test -p bunco-party typescript`.\n\n{}\n\
         {UNCHECKED}\n\
         export type ServerMessage = Notice | ({{ type: \"view\", patch?: Edit[] }} & Partial<View>);\n\n{EDIT}",
        declarations.join("\n")
    );
    assert_generated("src/lib/protocol.ts", &fresh);
}
