//! The words of the results: how the game ended, its medal, and how the player ranks.

use engine::{Medal, Task};
use profile::{Profile, Recording, Saved};
use session::{Daily, DailyStatus};
use ui::theme::{BODY, CORAL, DIM, GAP, GOLD, NOTE, SKY, STRONG, TextStyle};
use ui::{Align2, Cut};

use super::for_two::LeadChart;
use super::{Play, race_verdict};
use crate::game::result_text;
use crate::parts::name_field::name_field;
use crate::parts::sheet::{LINE_HEIGHT, Sheet};
use crate::{Context, View, WindowGame, goals};

const PRACTICE: &str =
    "A practice game earns no medal and no high score: it was rewound, slowed or helped.";

pub(super) type Line = (String, TextStyle);

impl<W: WindowGame> Play<W> {
    /// Returns the lines on the race, the Daily and the score's place in its list.
    pub(super) fn result_lines(&self, cx: &Context) -> Vec<Line> {
        let mut lines = race_verdict::lines::<W>(&self.session);
        if !self.session.timeline().is_practice() {
            lines.extend(self.session.daily(&cx.profile).map(daily_verdict));
        }
        lines.extend(self.standing(&cx.profile));
        lines
    }

    fn missed_medal(&self) -> Option<(Medal, Task)> {
        let has_goals = !self.session.timeline().is_practice() && W::PACE.seats().is_none();
        self.session.ladder().next().filter(|_| has_goals)
    }

    /// Returns the height that [`describe_result`](Self::describe_result) needs.
    pub(super) fn words_height(&self, lines: &[Line], cx: &mut Context) -> f32 {
        let line_count = lines.len() + usize::from(self.missed_medal().is_some());
        let head = Sheet::head_height(&self.facts(), &mut cx.ui.canvas);
        let foot = if self.has_foot() { GAP + cx.ui.canvas.button_height() } else { 0.0 };
        head + line_count as f32 * LINE_HEIGHT + foot
    }

    /// Returns whether the results end with the player's name, or with a note on practice. A game
    /// between two people enters no score list, and so needs neither.
    fn has_foot(&self) -> bool {
        W::PACE.seats().is_none() || self.session.opponent().is_some()
    }

    pub(super) fn describe_result(
        &mut self,
        sheet: &mut Sheet,
        lines: Vec<Line>,
        chart: Option<&LeadChart>,
        cx: &mut Context,
    ) {
        let outcome = self.ui.view.outcome(self.session.game());
        let canvas = &mut cx.ui.canvas;
        sheet.headline(outcome.headline, canvas);
        sheet.figure(&outcome, W::ABOUT.color, canvas);
        sheet.facts(&self.facts(), canvas);
        if let Some(chart) = chart {
            chart.draw(sheet.words.cut_top(LeadChart::HEIGHT), canvas);
        }
        if let Some((medal, task)) = self.missed_medal() {
            sheet.goal(medal, &goals::missed(medal, task), canvas);
        }
        for (text, style) in lines {
            sheet.line(&text, style, canvas);
        }

        if !self.has_foot() {
            return;
        }
        let foot = sheet.words.cut_bottom(canvas.button_height());
        if self.session.timeline().is_practice() {
            canvas.paragraph(foot, Align2::LEFT_BOTTOM, PRACTICE, NOTE);
        } else if name_field(foot, cx) {
            self.session.sign(&mut cx.profile);
        }
    }

    /// Returns the line on the score's place in its list. The line names a place only once the
    /// score is stored.
    fn standing(&self, profile: &Profile) -> Option<Line> {
        let recording = self.session.recording()?;
        if let Some(warning) = saving_warning(recording, profile) {
            return Some(warning);
        }
        // Random levels differ too much for their scores to be compared.
        if self.session.is_random_level() {
            return None;
        }
        let own_replay = recording.name(profile);
        let mut scores = profile.scores(self.session.score_list());
        let best_other = scores.find(|entry| Some(&entry.replay) != own_replay.as_ref());
        let best_other = best_other.map(|entry| result_text::<W>(entry.score, entry.tiebreak));
        Some(match (recording.rank(profile), best_other) {
            (None, best) => (format!("The best here is {}", best?), BODY),
            (Some(_), None) => ("Your first score here".into(), BODY),
            (Some(1), Some(old)) => (format!("A new best! It was {old}"), STRONG.colored(GOLD)),
            (Some(rank), Some(best)) => (format!("Number {rank}. The best is {best}"), BODY),
        })
    }
}

/// Returns a warning that says what is not stored yet, for a score that has a place in its list.
fn saving_warning(recording: &Recording, profile: &Profile) -> Option<Line> {
    let rank = recording.rank(profile)?;
    let is_failing = profile.trouble().is_some();
    let warning = match recording.saved(profile) {
        Saved::Not if !is_failing => return Some(("Saving…".into(), BODY.colored(DIM))),
        _ if !is_failing => return None,
        Saved::Not => "Not saved yet. Still trying…".into(),
        Saved::ScoreOnly => format!("Number {rank}, but its replay is not saved"),
        _ if profile.is_progress_saved() => return None,
        _ => format!("Number {rank}, but medals are not saved"),
    };
    Some((warning, STRONG.colored(CORAL)))
}

fn daily_verdict(Daily { day, status }: Daily) -> Line {
    match status {
        DailyStatus::Counts => (format!("This counts for the Daily of {day}"), BODY.colored(SKY)),
        DailyStatus::AlreadyPlayed => {
            ("The Daily counts only your first finished try".into(), NOTE)
        }
        DailyStatus::TooLate => (format!("The Daily of {day} no longer counts"), NOTE),
    }
}
