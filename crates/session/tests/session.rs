//! The rules around a game, tried with real games and no canvas.

use std::collections::VecDeque;

use engine::{Game, Medal, Ranked, Timeline};
use monster_game::heist::{HeistGame, Input as Step, Setup as Room};
use pacman_game::{Event, Input, PacmanGame};
use profile::{Day, Folder, Memory, Profile};
use session::DailyStatus::{AlreadyPlayed, Counts, TooLate};
use session::{
    Environment, Leaving, Levels, Pace, Phase, Preparation, Rules, Session, SuspendedGame,
};

const FRAME_SECONDS: f32 = 1.0 / 60.0;
const TODAY: u64 = 20261225;
const PACMAN: Rules<PacmanGame> = Rules { pace: Pace::RealTime, daily_mode: None };
/// The first room stands in for the Daily's room, so that its solution is known.
const HEIST: Rules<HeistGame> = Rules {
    pace: Pace::Level(&Levels::new(Folder::Rooms, &[]).in_turns(0.5, HeistGame::undo)),
    daily_mode: Some("level-1"),
};
const SOLUTION: &str = "right toggle down right right right right toggle";

/// A player's inputs, and the events that hold the clock for a second.
struct Script<G: Game>(VecDeque<G::Input>, fn(&G::Event) -> bool);

impl<G: Game> session::UserInterface<G> for Script<G> {
    fn has_input(&self) -> bool {
        !self.0.is_empty()
    }

    fn next_input(&mut self, _: &G) -> G::Input {
        self.0.pop_front().unwrap_or_default()
    }

    fn observe(&mut self, _: &G, events: &[G::Event]) -> Option<f32> {
        events.iter().any(self.1).then_some(1.0)
    }
}

struct Sitting<G: Ranked> {
    session: Session<G>,
    script: Script<G>,
    profile: Profile,
    today: u64,
}

impl<G: Ranked> Sitting<G> {
    fn new(mut preparation: Preparation<G>, is_interlude: fn(&G::Event) -> bool) -> Self {
        let (script, profile) =
            (Script(VecDeque::new(), is_interlude), Profile::open(Memory::default()));
        Self { session: preparation.begin(), script, profile, today: TODAY }
    }

    fn with<T>(
        &mut self,
        act: impl FnOnce(&mut Session<G>, &mut Environment, &mut Script<G>) -> T,
    ) -> T {
        let time = session::LocalTime::noon(Day::of_seed(self.today).unwrap());
        let mut env = Environment { profile: &mut self.profile, time, notices: &mut Vec::new() };
        self.session.note_first_day(&mut env);
        act(&mut self.session, &mut env, &mut self.script)
    }

    /// Gives these inputs, lets the frames pass, and returns the phases that the session went
    /// through.
    fn play(&mut self, inputs: &str, frames: u32) -> Vec<Phase> {
        self.script
            .0
            .extend(inputs.split_whitespace().map(|word| word.parse::<G::Input>().ok().unwrap()));
        let mut phases = vec![self.session.phase()];
        for _ in 0..frames {
            self.with(|session, env, script| session.update(FRAME_SECONDS, env, script));
            phases.push(self.session.phase());
        }
        phases.dedup_by_key(|phase| std::mem::discriminant(phase));
        phases
    }

    fn leave(&mut self) -> Vec<u32> {
        self.with(|session, env, script| session.leave(Leaving::Screen, env, script));
        self.profile.scores(self.session.score_list()).map(|entry| entry.score).collect()
    }
}

fn pacman() -> Sitting<PacmanGame> {
    let preparation = Preparation::new(PACMAN, PacmanGame::named("tour", 1, 7).unwrap());
    Sitting::new(preparation, |event| matches!(event, Event::Caught { .. }))
}

fn room(seed: u64) -> Room {
    Room::built_in(1).unwrap().with_seed(seed)
}

fn heist(seed: u64) -> Sitting<HeistGame> {
    Sitting::new(Preparation::new(HEIST, room(seed)), |_| false)
}

fn daily_status(sitting: &Sitting<HeistGame>) -> Option<session::DailyStatus> {
    sitting.session.daily(&sitting.profile).map(|daily| daily.status)
}

#[test]
fn the_clock_waits_for_input_and_after_the_last_life_asks_whether_to_bank() {
    use Phase::{Asking, Ended, Interlude, Running, Waiting};
    let game = &mut pacman();
    assert_eq!(game.play("", 60), [Waiting]);
    assert!(matches!(game.play("left", 3000)[..], [Waiting, Running, Interlude(_), Waiting]));
    game.play("left", 3000);
    assert!(matches!(game.play("left", 3000)[..], [Waiting, Running, Interlude(_), Asking]));
    game.with(|session, env, script| session.start_autopilot(env, script));
    game.session.answer(Input::Bank, &mut game.script);
    assert_eq!((game.play("", 1), game.leave()), (vec![Ended], vec![4]));
}

#[test]
fn a_pause_holds_the_clock_which_then_runs_on_without_input() {
    let game = &mut pacman();
    game.play("left", 30);
    game.session.pause();
    game.play("", 600);
    game.session.unpause();
    assert_eq!((game.play("", 30), game.session.game().tick()), (vec![Phase::Running], 60));
}

#[test]
fn rewind_the_autopilot_and_a_slower_speed_each_make_practice() {
    let helps: [fn(&mut Sitting<PacmanGame>); 4] = [
        |_| {},
        |game| game.with(|session, env, script| session.step_back(1, env, script)),
        |game| game.with(|session, env, script| session.start_autopilot(env, script)),
        |game| game.profile.change_settings(|settings| settings.speed = 50),
    ];
    let scores = helps.map(|help| {
        let game = &mut pacman();
        game.play("left", 60);
        help(game);
        game.play("", 2);
        game.leave()
    });
    assert_eq!(scores, [vec![4], vec![], vec![], vec![]]);
}

#[test]
fn undo_retry_and_a_slower_speed_make_no_practice_of_a_level_but_taking_it_over_does() {
    let game = &mut heist(0);
    game.profile.change_settings(|settings| settings.speed = 50);
    assert_eq!(game.play("right right", 2), [Phase::Waiting, Phase::Stuck]);
    game.session.undo(&mut game.script);
    assert_eq!((game.session.phase(), game.session.game().turns()), (Phase::Waiting, 1));
    for medal in [Some(Medal::Gold), None] {
        game.with(|session, env, script| session.retry(env, script));
        game.play(SOLUTION, 8);
        game.session.undo(&mut game.script);
        assert_eq!((game.session.phase(), game.session.timeline().medal()), (Phase::Ended, medal));
        game.session = game.session.take_over();
    }
}

#[test]
fn the_daily_counts_the_first_finished_try_of_a_sitting_that_began_on_its_day() {
    let game = &mut heist(TODAY);
    game.with(|session, env, script| session.start_autopilot(env, script));
    game.today += 1;
    game.play(SOLUTION, 8);
    assert_eq!(
        (daily_status(game), game.profile.progress().streak(Day::of_seed(TODAY).unwrap())),
        (Some(Counts), 1)
    );
    game.with(|session, env, script| session.retry(env, script));
    assert_eq!(daily_status(game), Some(AlreadyPlayed));

    for (seed, status) in [(TODAY - 1, Some(TooLate)), (TODAY + 1, None), (7, None)] {
        let game = &mut heist(seed);
        game.play(SOLUTION, 8);
        assert_eq!(
            (
                daily_status(game),
                game.profile.progress().streak(Day::of_seed(seed.max(TODAY)).unwrap())
            ),
            (status, 0)
        );
    }
}

#[test]
fn a_suspended_race_comes_back_with_its_rival_and_its_daily() {
    let mut adas_game = Timeline::<HeistGame>::new(room(TODAY));
    SOLUTION
        .split(' ')
        .for_each(|word| adas_game.play(word.parse::<Step>().unwrap(), &mut Vec::new()));
    let race = Preparation::race(HEIST, adas_game, "Ada", &Profile::open(Memory::default()));
    let storage = Memory::default();
    let game =
        &mut Sitting { profile: Profile::open(storage.clone()), ..Sitting::new(race, |_| false) };
    // The player opens the game before midnight, and moves after midnight.
    game.play("", 1);
    game.today += 1;
    let (start, rest) = SOLUTION.split_at("right toggle".len());
    game.play(start, 2);
    let bookmark = game.with(|session, env, _| session.suspend(env)).unwrap();

    game.profile = Profile::open(storage);
    assert!(SuspendedGame::find("2026-12-26-heist-1.replay", &game.profile).is_some());
    let suspended = SuspendedGame::find(&bookmark, &game.profile).unwrap();
    game.session = Session::resume(HEIST, suspended, &game.profile).unwrap();
    game.play(rest, 6);
    let rival = game.session.rival().unwrap();
    assert_eq!((rival.name(), rival.is_shown(), rival.has_ended()), ("Ada", false, true));
    assert!(rival.compare(game.session.game()).is_eq());
    assert_eq!((daily_status(game), game.leave()), (Some(Counts), vec![1]));
    assert!(SuspendedGame::find(&bookmark, &game.profile).is_none());
}

#[test]
fn a_trial_stores_nothing() {
    let game = &mut Sitting { session: Preparation::trial(HEIST, room(TODAY)).begin(), ..heist(0) };
    assert_eq!(game.play(SOLUTION, 8), [Phase::Waiting, Phase::Ended]);
    assert_eq!((game.leave(), game.profile.files(Folder::Replays)), (vec![], vec![]));
}
