//! Plays one game of a simulation, with a built-in bot or with a program.

use std::time::{Duration, Instant};

use engine::{Bot, Broadcast, Status, TICKS_PER_SECOND};

use super::outcome::Outcome;
use crate::batch::program::{Program, Protocol, Stop};
use crate::batch::tape::Tape;
use crate::batch::{Batch, Entrant, Player};
use crate::playable::Playable;
use crate::remote::RemoteGame;

/// A built-in bot plays this many ticks between checks of the stop flag.
const SLICE_TICKS: u32 = 60 * TICKS_PER_SECOND;
const MICROS_PER_SECOND: f64 = 1e6;

/// One game that is to be played.
pub(super) struct Fixture<'a> {
    pub(super) entrant: &'a Entrant,
    pub(super) setup_name: &'a str,
    /// What is added to the setup's seed.
    pub(super) offset: u64,
    /// The start of the names of the game's files, before the seed.
    pub(super) stem: &'a str,
    pub(super) batch: &'a Batch<'a>,
}

impl Fixture<'_> {
    /// Plays the game. Returns `None` if the game was interrupted.
    pub(super) fn play<G: Playable>(&self, setup: &G::Setup) -> Option<Outcome> {
        let Self { entrant, batch, .. } = *self;
        let start = batch.sim.results.is_some().then(Instant::now);
        let seed = G::seed(setup).wrapping_add(self.offset);
        let setup = G::with_seed(setup, seed);
        let mut remote = RemoteGame::new(G::new(&setup));
        let mut tape = Tape::begin(&setup, || format!("{}, seed {seed}", entrant.name), batch);
        let stem = || format!("{}-{seed}", self.stem);
        let protocol =
            Protocol { is_for_one_seat: false, echoes_errors: batch.sim.bots.is_empty() };
        let played = Program::start(entrant, protocol, batch).and_then(|program| match program {
            Some(mut program) => {
                let mut played = self.play_with_program(&mut program, &mut remote, &mut tape);
                program.dismiss(played.is_ok().then(|| remote.state_line()));
                batch.keep_errors(&stem(), &program.end(played.as_mut().err()));
                played
            }
            None if entrant.player == Player::Random => {
                self.play_with_bot(G::random_bot(seed), &mut remote.game, &mut tape)
            }
            None => self.play_with_bot(G::autopilot(seed), &mut remote.game, &mut tape),
        });
        let mut outcome = match played {
            Ok(()) => Outcome::of(&remote.game, seed, None),
            Err(Stop::Failed(fault, reason)) => {
                Outcome::of(&remote.game, seed, Some((fault, reason)))
            }
            Err(Stop::Interrupted) => return None,
        };
        (outcome.setup, outcome.bot) = (self.setup_name.into(), entrant.name.clone());
        if let Some(start) = start {
            outcome.seconds =
                (start.elapsed().as_secs_f64() * MICROS_PER_SECOND).round() / MICROS_PER_SECOND;
            outcome.par = remote.game.par_moves();
        }
        batch.keep_replay(&stem(), &tape);
        let ending = || {
            format!(
                "The game ended as \"{}\", with a score of {}",
                outcome.ending.name(),
                outcome.score
            )
        };
        tape.broadcast(|| Broadcast::Ended(outcome.reason.clone().unwrap_or_else(ending)));
        Some(outcome)
    }

    fn is_running(&self, game: &impl Playable) -> bool {
        game.status() == Status::Playing && game.tick() < self.batch.sim.max_ticks
    }

    fn play_with_program<G: Playable>(
        &self,
        program: &mut Program,
        remote: &mut RemoteGame<G>,
        tape: &mut Tape<G>,
    ) -> Result<(), Stop> {
        while self.is_running(&remote.game) {
            program.ask(remote.state_line());
            let action = program.answer(&mut { Duration::ZERO })?;
            let first_tick = remote.game.tick();
            let [first, held] =
                remote.act(&action, self.batch.sim.max_ticks).map_err(Stop::bad_request)?;
            tape.show_marks(action.marks);
            tape.note(first, 1);
            tape.note(held, remote.game.tick() - first_tick - 1);
        }
        remote.is_cut_off = remote.game.status() == Status::Playing;
        Ok(())
    }

    fn play_with_bot<G: Playable>(
        &self,
        mut bot: impl Bot<G>,
        game: &mut G,
        tape: &mut Tape<G>,
    ) -> Result<(), Stop> {
        let needs_tape = self.batch.sim.record.is_some() || self.batch.spectator.is_some();
        while self.is_running(game) {
            if self.batch.is_stopped() {
                return Err(Stop::Interrupted);
            }
            let last_tick = self.batch.sim.max_ticks.min(game.tick() + SLICE_TICKS);
            if !needs_tape {
                engine::play(game, &mut bot, last_tick);
                continue;
            }
            let mut noted = |game: &G| {
                let input = bot.choose(game);
                tape.note(input, 1);
                input
            };
            engine::play(game, &mut noted, last_tick);
        }
        Ok(())
    }
}
