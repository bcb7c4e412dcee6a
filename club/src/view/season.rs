//! Standings, records, one person's history, and one night's results.

use bunco_party::protocol::{NightOutcome, OutcomeLine, Problem};

use crate::log::{Line, Medal, Season, Status};
use crate::protocol::{
    Crowning, Measure, NightResults, PersonId, PersonPage, PersonsNight, PodiumPlace, Record,
    ResultsRow, SeasonName, SeasonView, Sorting, Standing, Totals,
};
use crate::state::night::Night;
use crate::state::{Caller, Club, Ranked};
use crate::words;

/// The highest figure above zero, and everyone who has it.
pub(super) fn best(
    all: impl Iterator<Item = (PersonId, u64)> + Clone,
) -> Option<(u64, Vec<PersonId>)> {
    let most = all.clone().map(|(_, figure)| figure).max().filter(|&most| most > 0)?;
    let mut holders: Vec<_> = all.filter(|&(_, figure)| figure == most).map(|(id, _)| id).collect();
    holders.sort();
    holders.dedup();
    Some((most, holders))
}

impl Club {
    pub(super) fn figure(&self, by: Measure, total: u64) -> String {
        words::score(Sorting { by, ..Sorting::default() }, total, 1, &self.rules.currency)
    }

    /// A season goes by the years of its nights.
    pub(super) fn season_name(&self, season: usize) -> SeasonName {
        let (nights, ended) = (self.played(Some(season)), self.seasons.get(season));
        let last = ended.map_or(self.today, |it| it.through).year();
        let name = match nights.first().map(|night| night.when.year()) {
            _ if ended.is_none() => "This season".into(),
            Some(first) if first < last => format!("{first}–{:02}", last % 100),
            _ => last.to_string(),
        };
        SeasonName { name, crowning: ended.map(|it| self.crowning(it)) }
    }

    fn crowning(&self, &Season { sorting, ref podium, .. }: &Season) -> Crowning {
        let place = |tied: &[Medal]| PodiumPlace {
            place: tied[0].place,
            people: tied.iter().map(|medal| medal.person).collect(),
            score: words::score(sorting, tied[0].total, tied[0].nights, &self.rules.currency),
        };
        Crowning {
            sorting,
            podium: podium.chunk_by(|a, b| a.place == b.place).map(place).collect(),
        }
    }

    pub(super) fn season(&self, season: Option<usize>, sorting: Sorting) -> SeasonView {
        let nights = self.played(season);
        let row = |Ranked { place, person, totals }| {
            let score =
                words::score(sorting, totals.of(sorting.by), totals.nights, &self.rules.currency);
            Standing { place, person, score, totals }
        };
        let standings: Vec<_> = self.standings(&nights, sorting).into_iter().map(row).collect();
        let mut counted: Vec<_> = standings.iter().map(|row| row.person).collect();
        counted.sort();
        let lines = nights.iter().flat_map(|night| night.players());
        let lines = lines.filter(|(id, _)| counted.binary_search(id).is_ok());
        let lines: Vec<_> = lines.map(|(id, line)| (id, Totals::default().plus(line))).collect();
        let record = |(title, by)| {
            let (most, holders) = best(lines.iter().map(|&(id, totals)| (id, totals.of(by))))?;
            Some(Record { title, figure: self.figure(by, most), holders })
        };
        let records = [
            ("Most wins in a night", Measure::Wins),
            ("Most Buncos in a night", Measure::Buncos),
            ("Most won in a night", Measure::Winnings),
        ];
        let records = records.into_iter().filter_map(record).collect();
        SeasonView { nights: nights.len(), standings, records }
    }

    pub(super) fn person_page(&self, caller: Caller, id: PersonId) -> Result<PersonPage, Problem> {
        self.person(id)?;
        let played = self.played(None).into_iter().rev();
        let lines =
            played.filter_map(|night| Some((night, night.players().find(|it| it.0 == id)?.1)));
        let lines: Vec<_> = lines.collect();
        let row = |&(night, line): &(&Night, &Line)| PersonsNight {
            night: night.id,
            day: words::short_day(night.when.date()),
            place: line.place,
            totals: Totals::default().plus(line),
        };
        let has_hosted = |it: &&Night| {
            it.hostess == Some(id) && it.status == Status::On && it.is_past(self.today)
        };
        let seasons = self.seasons.iter().enumerate();
        let won =
            seasons.filter(|(_, it)| it.podium.iter().any(|m| (m.place, m.person) == (1, id)));
        Ok(PersonPage {
            totals: lines.iter().fold(Totals::default(), |totals, (_, line)| totals.plus(line)),
            hosted: self.nights.values().filter(has_hosted).count(),
            crowns: won.map(|(season, _)| self.season_name(season).name).collect(),
            nights: lines.iter().map(row).collect(),
            entries: caller.speaks_for(id).then(|| self.account_of(id)),
        })
    }

    pub(super) fn night_results(
        &self,
        caller: Caller,
        night: &Night,
    ) -> Result<NightResults, Problem> {
        let none = || Problem::new("no_results", "That night has no results yet.");
        let results = night.results.as_ref().ok_or_else(none)?;
        let row = |line: &Line| ResultsRow {
            name: line.name.clone(),
            person: line.person,
            place: line.place,
            totals: Totals::default().plus(line),
        };
        let mut rows: Vec<_> = results.lines.iter().filter(|line| line.played).map(row).collect();
        rows.sort_by_key(|row| row.place.unwrap_or(u32::MAX));
        let line = |line: &Line| OutcomeLine {
            name: line.name.clone(),
            unnamed: line.person.is_none(),
            played: line.played,
            place: line.place,
            wins: line.wins,
            buncos: line.buncos,
            won: line.won.into(),
            in_pot: line.in_pot,
            owes: line.owes,
        };
        let outcome = caller.is_organizer().then(|| NightOutcome {
            party: results.party.clone(),
            finished_at: self.zone().instant(night.when).max(0).cast_unsigned(),
            currency: self.rules.currency.clone(),
            stake: results.stake.into(),
            unwon: results.unwon.into(),
            lines: results.lines.iter().map(line).collect(),
        });
        Ok(NightResults { outcome, other_currency: results.other_currency, rows })
    }
}
