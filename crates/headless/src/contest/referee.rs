//! Plays one game between two bots.
//!
//! Each program sees the game as if it sat in the first seat. For the second seat, the referee plays
//! a second copy of the game with the seats swapped and every input mirrored.

use std::time::Duration;

use engine::seats::{self, Pair, Seat, SeatBot, Setup, Skill};
use engine::{Broadcast, Status};

use super::row::{Ending, MatchRow, Winner};
use crate::batch::program::{Program, Protocol, Stop};
use crate::batch::tape::Tape;
use crate::batch::{Batch, Entrant, Player};
use crate::for_two::Seated;
use crate::remote::RemoteGame;

const PROTOCOL: Protocol = Protocol { is_for_one_seat: true, echoes_errors: false };

/// Whoever has a seat.
enum Sitter<'a, G: Seated> {
    Bot(SeatBot<G>),
    Program(Box<Guest<'a, G>>),
}

struct Guest<'a, G: Seated> {
    program: Program<'a>,
    /// The game as the program sees it.
    view: RemoteGame<G>,
    /// The program's input for the next tick, as it is in the real game.
    input: G::SeatInput,
}

/// Plays a game, and returns its row and its inputs. Returns `None` if the game was interrupted.
/// `stem` is the start of the names of the game's files.
pub(super) fn play<'a, G: Seated>(
    seed: u64,
    entrants: [&Entrant; 2],
    stem: &str,
    batch: &'a Batch<'a>,
) -> Option<(MatchRow, Tape<'a, G>)> {
    let setup = Setup::new(seed);
    let [first, second] = entrants.map(|entrant| entrant.name.clone());
    let mut tape = Tape::begin(
        &setup,
        || format!("{first} (orange) against {second} (blue), seed {seed}"),
        batch,
    );
    let mut game = G::new(&setup);
    let mut stops = [None, None];
    let mut sitters = Seat::BOTH.map(|seat| {
        Sitter::new(entrants[seat], seat, &game, batch).unwrap_or_else(|stop| {
            stops[seat] = Some(stop);
            Sitter::Bot(Box::new(|_| G::SeatInput::default()))
        })
    });
    // A program must answer once even if its rival could not be started, or a crash would win.
    while game.status() == Status::Playing {
        for (stop, failure) in stops.iter_mut().zip(collect_answers(&mut sitters, &tape)) {
            *stop = stop.take().or(failure);
        }
        if stops.iter().any(Option::is_some) {
            break;
        }
        play_step(&mut game, &mut sitters, &mut tape);
    }
    end_programs(sitters, &mut stops, stem, batch);

    let mut reasons = Vec::new();
    for (stop, name) in stops.iter().zip([&first, &second]) {
        match stop {
            Some(Stop::Interrupted) => return None,
            Some(Stop::Failed(_, reason)) => reasons.push(format!("{name}: {reason}")),
            None => {}
        }
    }
    let result = match (stops.map(|stop| stop.is_some()), game.winner()) {
        ([true, true], _) => Winner::Neither,
        ([false, true], _) | ([false, false], Some(Seat::First)) => Winner::First,
        ([true, false], _) | ([false, false], Some(Seat::Second)) => Winner::Second,
        ([false, false], None) => Winner::Draw,
    };
    let reason = (!reasons.is_empty()).then(|| reasons.join(" | "));
    let ending = if reason.is_some() { Ending::Forfeit } else { Ending::Played };
    let [first_score, second_score] = game.scores();
    batch.keep_replay(stem, &tape);
    tape.broadcast(|| {
        Broadcast::Ended(
            reason.clone().unwrap_or(format!("{first} {first_score}, {second} {second_score}")),
        )
    });
    Some((
        MatchRow {
            game: G::ID.into(),
            seed,
            first,
            second,
            first_score,
            second_score,
            result,
            ending,
            reason,
            code: None,
        },
        tape,
    ))
}

impl<'a, G: Seated> Sitter<'a, G> {
    fn new(entrant: &Entrant, seat: Seat, game: &G, batch: &'a Batch<'a>) -> Result<Self, Stop> {
        let seed = game.setup().seed;
        Ok(match (Program::start(entrant, PROTOCOL, batch)?, &entrant.player) {
            // A game starts as its own mirror image, so both seats' views start alike.
            (Some(program), _) => Self::Program(Box::new(Guest {
                program,
                view: RemoteGame::new(game.clone()),
                input: Default::default(),
            })),
            (None, Player::Random) => Self::Bot(seats::random_bot(seat, seed)),
            (None, &Player::Skilled(skill)) => Self::Bot(G::bot(skill, seat, seed)),
            (None, _) => Self::Bot(G::bot(Skill::Hard, seat, seed)),
        })
    }

    fn guest(&mut self) -> Option<&mut Guest<'a, G>> {
        if let Self::Program(guest) = self { Some(guest) } else { None }
    }
}

/// Converts an input between the real game and the view of a seat, in either direction.
fn as_seen_from<G: Seated>(seat: Seat, input: G::SeatInput) -> G::SeatInput {
    if seat == Seat::First { input } else { G::mirrored(input) }
}

/// Sends both programs their state, so that they think at the same time, and then collects both
/// answers. Returns why each seat cannot go on, if it cannot.
fn collect_answers<G: Seated>(sitters: &mut [Sitter<G>; 2], tape: &Tape<G>) -> [Option<Stop>; 2] {
    for guest in sitters.iter_mut().filter_map(Sitter::guest) {
        guest.program.ask(guest.view.state_line());
    }
    let mut waited = Duration::ZERO;
    let mut collect = |seat: Seat| -> Result<(), Stop> {
        let Some(guest) = sitters[seat].guest() else { return Ok(()) };
        let action = guest.program.answer(&mut waited)?;
        guest.input = as_seen_from::<G>(seat, G::seat_input(&action).map_err(Stop::bad_request)?);
        guest.view.wants_features = action.wants_features;
        // The second seat's marks are for the mirror image, and so are not shown.
        tape.show_marks(action.marks.filter(|_| seat == Seat::First));
        Ok(())
    };
    Seat::BOTH.map(|seat| collect(seat).err())
}

/// Plays the ticks of one step, in the real game and in each program's view.
fn play_step<G: Seated>(game: &mut G, sitters: &mut [Sitter<G>; 2], tape: &mut Tape<G>) {
    let mut events = Vec::new();
    loop {
        let inputs = sitters.each_mut().map(|sitter| match sitter {
            Sitter::Bot(bot) => bot(game),
            Sitter::Program(guest) => std::mem::take(&mut guest.input),
        });
        for seat in Seat::BOTH {
            if let Some(Guest { view, .. }) = sitters[seat].guest() {
                events.clear();
                view.game.step(
                    Pair([seat, seat.other()].map(|it| as_seen_from::<G>(seat, inputs[it]))),
                    &mut events,
                );
                view.keep_events(&events);
            }
        }
        events.clear();
        game.step(Pair(inputs), &mut events);
        tape.note(Pair(inputs), 1);
        if game.begins_step() || game.status() != Status::Playing {
            return;
        }
    }
}

/// Ends both programs, and keeps what they wrote to standard error. A program that has not failed
/// gets a last state, which says `cut_off` if its rival has forfeited.
fn end_programs<G: Seated>(
    mut sitters: [Sitter<G>; 2],
    stops: &mut [Option<Stop>; 2],
    stem: &str,
    batch: &Batch,
) {
    for (sitter, stop) in sitters.iter_mut().zip(&*stops) {
        if let Some(Guest { program, view, .. }) = sitter.guest() {
            view.is_cut_off = view.game.status() == Status::Playing;
            program.dismiss(stop.is_none().then(|| view.state_line()));
        }
    }
    for ((sitter, stop), seat) in sitters.into_iter().zip(stops).zip(["first", "second"]) {
        if let Sitter::Program(guest) = sitter {
            batch.keep_errors(&format!("{stem}.{seat}"), &guest.program.end(stop.as_mut()));
        }
    }
}
