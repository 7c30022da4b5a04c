use std::fmt::{self, Display};

/// What a [`Conformance`](super::Conformance) check found. Print it to read it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// One for each number that the check can measure.
    pub readings: Vec<Reading>,
}

/// One declared number beside what really happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Its path in the [`Setup`](crate::model::Setup), such as `kits[0].body.run_speed`.
    pub field: String,
    /// The character and strike that it belongs to, if any.
    pub owner: String,
    /// How they compare.
    pub verdict: Verdict,
    /// What the setup says. For a range, its value at the power or loft of a typical sample.
    /// NaN if there are no samples.
    pub declared: f32,
    /// What happened: the median sample, or for a reach the furthest contact.
    pub measured: f32,
    /// The unit of both.
    pub unit: &'static str,
    /// How many samples that rests on.
    pub samples: usize,
    /// What a difference does to play.
    pub effect: &'static str,
}

/// How a declaration compares with play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Near enough for the bots.
    Agrees,
    /// Far enough off to make them miss.
    Differs,
    /// It has not happened often enough to tell.
    Unseen,
}

impl Report {
    /// The readings with this verdict.
    pub fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Reading> {
        self.readings.iter().filter(move |reading| reading.verdict == verdict)
    }

    /// Whether something was measured and nothing differs.
    pub fn conforms(&self) -> bool {
        self.with(Verdict::Differs).next().is_none() && self.with(Verdict::Agrees).next().is_some()
    }
}

impl Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { field, owner, declared, measured, unit, samples, effect, .. } = self;
        f.write_str(field)?;
        if !owner.is_empty() {
            write!(f, " ({owner})")?;
        }
        if self.verdict == Verdict::Unseen {
            return write!(f, ": too few samples ({samples}).");
        }
        let gap = if unit.is_empty() { "" } else { " " };
        write!(
            f,
            ": declared {declared:.2}{gap}{unit}, measured {measured:.2} ({samples} samples)."
        )?;
        if self.verdict == Verdict::Differs { write!(f, " {effect}.") } else { Ok(()) }
    }
}

/// Lists what differs. The alternate form, `{:#}`, lists every reading.
impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let order = [Verdict::Differs, Verdict::Agrees, Verdict::Unseen];
        let [differ, agree, unseen] = order.map(|verdict| self.with(verdict).count());
        write!(
            f,
            "Declarations: {differ} wrong, {agree} right, {unseen} not seen enough to tell."
        )?;
        let listed = &order[..if f.alternate() { order.len() } else { 1 }];
        listed
            .iter()
            .flat_map(|&verdict| self.with(verdict))
            .try_for_each(|one| write!(f, "\n  {one}"))
    }
}
