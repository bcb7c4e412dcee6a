//! Money, counted in whole cents.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An amount in hundredths of the currency's unit. Serializes as that whole number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cents(pub u64);

impl Cents {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// The amount as people write it.
    ///
    /// ```
    /// use bunco_engine::Cents;
    ///
    /// assert_eq!(Cents(750).format("USD"), "$7.50");
    /// assert_eq!(Cents(1_500_000).format("GBP"), "£15,000");
    /// assert_eq!(Cents(2000).format("SEK"), "20 SEK");
    /// ```
    pub fn format(self, currency: &str) -> String {
        let mut number = (self.0 / 100).to_string();
        for comma in (1..number.len()).rev().skip(2).step_by(3) {
            number.insert(comma, ',');
        }
        if !self.0.is_multiple_of(100) {
            number = format!("{number}.{:02}", self.0 % 100);
        }
        match currency {
            "USD" | "CAD" | "AUD" | "NZD" | "MXN" => format!("${number}"),
            "EUR" => format!("€{number}"),
            "GBP" => format!("£{number}"),
            "JPY" => format!("¥{number}"),
            "INR" => format!("₹{number}"),
            code => format!("{number} {code}"),
        }
    }

    /// Serializes as a rules file has it: `5` or `7.5`.
    pub(crate) fn serialize_units<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(100) {
            to.serialize_u64(self.0 / 100)
        } else {
            to.serialize_f64(self.0 as f64 / 100.0)
        }
    }

    pub(crate) fn deserialize_units<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        f64::deserialize(from).map(Self::from_units)
    }

    pub(crate) fn serialize_any_units<S: Serializer>(
        amount: &Option<Self>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        amount.unwrap_or_default().serialize_units(to)
    }

    pub(crate) fn deserialize_any_units<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<Self>, D::Error> {
        Self::deserialize_units(from).map(Some)
    }

    /// The nearest whole number of cents.
    pub(crate) fn from_units(units: f64) -> Self {
        Self((units * 100.0).round() as u64)
    }
}

impl Add for Cents {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Cents {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Cents {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
