//! Connects one game to the screens that are written for every game.

use std::any::Any;
use std::marker::PhantomData;

use engine::seats::Skill;
use engine::{Ranked, Recordable, Replay, ReplayError};
use profile::{Board, Folder, Profile};
use session::{Pace, Preparation, Scorer, Seats, Session, SuspendedGame};

use crate::catalog::ShowDemo;
use crate::game::{SetupOf, game_time, list_title, result_text, rules};
use crate::live::{Followed, LiveGame};
use crate::parts::demo::demo;
use crate::words::GameTime;
use crate::{
    About, AnyGame, Clip, ClipError, Context, NewGame, Opened, Origin, Purpose, Screen, Span,
    Start, WindowGame, play, replay,
};

/// Makes a game's entry in a [`Catalog`](crate::Catalog): `Listed::<MyGame>::GAME`.
pub struct Listed<W>(PhantomData<W>);

impl<W: WindowGame> Listed<W> {
    /// The game's entry.
    pub const GAME: &'static dyn AnyGame = &Self(PhantomData);
}

impl<W: WindowGame> AnyGame for Listed<W> {
    fn name(&self) -> &'static str {
        W::Game::NAME
    }

    fn about(&self) -> About {
        W::ABOUT
    }

    fn tiebreak(&self) -> &'static str {
        W::Game::TIEBREAK
    }

    fn latest_rules(&self) -> u32 {
        W::Game::latest_rules()
    }

    fn list_title(&self, list: &Board) -> String {
        list_title::<W>(list)
    }

    fn length(&self, ticks: u32) -> Option<GameTime> {
        W::PACE.levels().is_none().then(|| game_time::<W>(ticks))
    }

    fn result_text(&self, score: u32, tiebreak: u32) -> String {
        result_text::<W>(score, tiebreak)
    }

    fn short_result(&self, score: u32, tiebreak: u32) -> String {
        W::PACE.levels().map_or(score.to_string(), |_| result_text::<W>(score, tiebreak))
    }

    fn progress_text(&self, profile: &Profile) -> Option<String> {
        if W::PACE.seats().is_some() {
            let beaten = self
                .own_lists()
                .into_iter()
                .rfind(|list| profile.progress().medal(list).is_some())?;
            return Some(format!("beat the {}", self.list_title(&beaten)));
        }
        let Some(levels) = W::PACE.levels() else {
            return Some(format!("best {}", profile.scores(&self.usual_list()).next()?.score));
        };
        let lists = levels.built_in_lists();
        let won = lists.iter().filter_map(|list| profile.progress().medal(list)).count();
        (won > 0).then(|| format!("{won} of {} {}s", lists.len(), levels.noun))
    }

    fn own_lists(&self) -> Vec<Board> {
        match W::PACE {
            Pace::Level(levels) => levels.built_in_lists(),
            Pace::ForTwo(_) => Skill::ALL.map(|skill| Board::new(self.name(), skill.name())).into(),
            Pace::RealTime | Pace::Turns { .. } => vec![self.usual_list()],
        }
    }

    fn scorer(&self) -> Scorer {
        Scorer::of::<W::Game>()
    }

    fn demo(&self, seed: u64) -> Option<ShowDemo> {
        W::Game::named(W::ABOUT.demo_mode, self.latest_rules(), seed).map(demo::<W>)
    }

    fn play_by_rules(&self, mode: &str, rules: u32, seed: u64) -> Option<Box<dyn Screen>> {
        Some(NewGame::<W>::new(W::Game::named(mode, rules, seed)?).start())
    }

    fn play_setup(&self, setup: &dyn Any, start: Start) -> Option<Box<dyn Screen>> {
        let setup = setup.downcast_ref::<SetupOf<W>>()?;
        let against_usual_bot =
            |seats: &Seats<W::Game>| (seats.against)(setup, Skill::named(W::ABOUT.usual_mode));
        let setup = W::PACE.seats().map_or(setup.clone(), against_usual_bot);
        let preparation = Preparation::new(rules::<W>(), setup).recording_to(start.record_file);
        Some(
            NewGame::<W>::of(preparation)
                .resuming(start.resuming)
                .with_warnings(start.warnings)
                .start(),
        )
    }

    fn resume(&self, game: SuspendedGame, profile: &Profile) -> Option<Box<dyn Screen>> {
        Session::resume(rules::<W>(), game, profile).map(play::open::<W>)
    }

    fn other_modes(&self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        W::other_modes(cx)
    }

    fn folder_for(&self, bytes: &[u8]) -> Option<Folder> {
        let levels = W::PACE.levels()?;
        (levels.claims_file)(bytes).then_some(levels.folder)
    }

    fn is_level(&self, bytes: &[u8]) -> bool {
        self.folder_for(bytes).is_some() || W::is_level(bytes)
    }

    fn open_level(&self, name: &str, bytes: &[u8], cx: &mut Context) -> Option<Opened> {
        match W::PACE.levels() {
            Some(levels) => Some(NewGame::<W>::start_file(levels, name, bytes)),
            None => W::open_level(name, bytes, cx),
        }
    }

    fn open_replay(
        &self,
        replay: &Replay,
        origin: Origin,
        purpose: Purpose,
        cx: &mut Context,
    ) -> Result<Box<dyn Screen>, ReplayError> {
        replay::open::<W>(replay, origin, purpose, cx)
    }

    fn follow(&self, replay: &Replay) -> Option<Box<dyn LiveGame>> {
        // No program can play in a browser, so the site need not carry this code for each game.
        if cfg!(target_family = "wasm") {
            return None;
        }
        Some(Box::new(Followed::<W>::new(replay.setup::<W::Game>().ok()?)))
    }

    fn clip(&self, replay: &Replay, span: Span) -> Result<Clip, ClipError> {
        Clip::new::<W>(replay.play(|_, _| {})?, span)
    }
}
