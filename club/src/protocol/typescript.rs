//! Keeps the page's types in step with these.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::*;

const HEAD: &str = "\
// Generated from club/src/protocol by `BUNCO_BLESS=1 cargo test -p bunco-club are_current`.

import type { GuestDetails, NightOutcome, Rules, RulesDraft } from './protocol';

";

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let Self(config, by_name) = self;
        let text = || format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(config));
        if T::output_path().is_some() && by_name.insert(T::ident(config), text()).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_typescript_types_are_current() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    <(NewClub, Command, Question, ClubView)>::visit_generics(&mut all);
    <(Message, SeasonView, PersonPage, NightResults, LedgerView)>::visit_generics(&mut all);
    let fresh = HEAD.to_owned() + &all.1.into_values().collect::<Vec<_>>().join("\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/src/lib/club-protocol.ts");
    if std::env::var_os("BUNCO_BLESS").is_some() {
        std::fs::write(path, &fresh).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == fresh, "{path} is stale: see its first line");
}
