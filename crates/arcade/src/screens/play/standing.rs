//! The words of the results: how the game ended, its medal, and where that leaves the player.

use std::cmp::Ordering;

use profile::{Entry, Saved};
use ui::theme::{BODY, CORAL, DIM, GOLD, GREEN, INK, NOTE, SKY, STRONG, TextStyle};
use ui::{Align2, Cut};

use super::Play;
use crate::game::{result_text, seed_to_show};
use crate::screens::name_field::name_field;
use crate::screens::sheet::Sheet;
use crate::{Action, Context, View, WindowGame, goals};

impl<W: WindowGame> Play<W> {
    pub(super) fn describe_result(&mut self, sheet: &mut Sheet, cx: &mut Context) {
        let is_practice = self.playback.timeline.is_practice();
        let outcome = self.playback.view.outcome(self.playback.game());
        let canvas = &mut cx.ui.canvas;
        sheet.headline(outcome.headline, canvas);
        sheet.figure(outcome.figure, outcome.unit(), W::ABOUT.color, canvas);
        sheet.facts(&outcome.facts, seed_to_show::<W>(self.playback.timeline.setup()), canvas);

        if let Some((wanted, task)) = self.ladder().next().filter(|_| !is_practice) {
            sheet.goal(wanted, &goals::missed(wanted, task), canvas);
        }
        if let Some((text, style)) = self.race_verdict().filter(|_| !is_practice) {
            sheet.line(&text, style, canvas);
        }
        if let Some(daily) = self.daily.filter(|_| !is_practice) {
            let style = if daily.counts(&cx.profile) { BODY.colored(SKY) } else { NOTE };
            sheet.line(&daily.verdict(&cx.profile), style, canvas);
        }
        if let Some((text, style)) = self.standing(cx) {
            sheet.line(&text, style, &mut cx.ui.canvas);
        }
        self.sign_or_advise(sheet, cx);
    }

    fn race_verdict(&self) -> Option<(String, TextStyle)> {
        let rival = self.rival.as_ref()?;
        let (verdict, color) = match rival.compare(self.playback.game()) {
            Ordering::Greater => ("Race won!", GREEN),
            Ordering::Equal => ("A dead heat.", INK),
            Ordering::Less => ("Race lost.", CORAL),
        };
        Some((format!("{verdict} {}: {}", rival.name, rival.result()), STRONG.colored(color)))
    }

    /// The score's place and the record to beat. A place is claimed only once it is stored.
    fn standing(&self, cx: &Context) -> Option<(String, TextStyle)> {
        let profile = &cx.profile;
        let recording = self.saver.recording.as_ref()?;
        let own_replay = recording.name(profile);
        let is_other = |entry: &&Entry| Some(&entry.replay) != own_replay.as_ref();
        let record = profile.scores(&self.saver.board).find(is_other);
        let record = record.map(|entry| result_text::<W>(entry.score, entry.tiebreak));
        let Some(rank) = recording.rank(profile) else {
            return Some((
                format!("The best here is {}", record.filter(|_| self.has_record())?),
                BODY,
            ));
        };

        let is_failing = profile.trouble().is_some();
        let is_medal_lost = is_failing && !profile.is_progress_saved();
        Some(match (recording.saved(profile), record) {
            (Saved::Not, _) if is_failing => {
                ("Not saved yet. Still trying…".into(), STRONG.colored(CORAL))
            }
            (Saved::Not, _) => ("Saving…".into(), BODY.colored(DIM)),
            (Saved::ScoreOnly, _) if is_failing => {
                (format!("Number {rank}, but its replay is not saved"), STRONG.colored(CORAL))
            }
            _ if is_medal_lost => {
                (format!("Number {rank}, but medals are not saved"), STRONG.colored(CORAL))
            }
            _ if !self.has_record() => return None,
            (_, None) => ("Your first score here".into(), BODY),
            (_, Some(old)) if rank == 1 => {
                (format!("A new best! It was {old}"), STRONG.colored(GOLD))
            }
            (_, Some(best)) => (format!("Number {rank}. The best is {best}"), BODY),
        })
    }

    /// Random levels differ too much for one to hold a record.
    fn has_record(&self) -> bool {
        W::LEVELS.is_none_or(|levels| !levels.is_random(self.playback.timeline.setup()))
    }

    /// The name that the score has in its list, or else why it has no place there.
    fn sign_or_advise(&mut self, sheet: &mut Sheet, cx: &mut Context) {
        let foot = sheet.words.cut_bottom(cx.ui.canvas.button_height());
        let advice = if let Some(recording) = &mut self.saver.recording
            && recording.rank(&cx.profile).is_some()
        {
            if name_field(foot, cx) {
                recording.sign(&mut cx.profile);
            }
            return;
        } else if self.playback.timeline.is_practice() {
            "A practice game earns no medal and no high score: it was rewound, slowed or helped."
                .into()
        } else if !cx.ui.input.is_touch && W::LEVELS.is_none() {
            format!("Hold {} to rewind and go on as practice.", cx.bindings.hint(Action::Rewind))
        } else {
            return;
        };
        cx.ui.canvas.paragraph(foot, Align2::LEFT_BOTTOM, &advice, NOTE);
    }
}
