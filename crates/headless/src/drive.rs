//! `drive`: lets another program play one game. The program sends a request as a line of JSON, and
//! gets the game's state back as a line of JSON.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::Path;

use engine::MAX_TICKS;
use serde_json::json;

use crate::console::write_json;
use crate::games::with_game;
use crate::playable::Playable;
use crate::recording::{NodeId, Recording};
use crate::remote::RemoteGame;
use crate::request::{Request, Requests, shortened};
use crate::{Console, Error, GameSetup};

const MAX_SAVES: usize = 10_000;

impl Console<'_> {
    /// Writes the game's state at the start and after each request, until `requests` ends. If
    /// `record` is a path, that file always holds a replay that leads to the current state.
    pub fn drive(
        &mut self,
        setup: &GameSetup,
        record: Option<&Path>,
        requests: impl BufRead,
    ) -> Result<(), Error> {
        with_game!(setup, |G, setup| self.drive_game::<G>(setup, record, requests))
    }

    fn drive_game<G: Playable>(
        &mut self,
        setup: &G::Setup,
        record: Option<&Path>,
        requests: impl BufRead,
    ) -> Result<(), Error> {
        G::prepare(setup, self);
        let mut driver = Driver {
            setup: setup.clone(),
            remote: RemoteGame::new(G::new(setup)),
            saves: BTreeMap::new(),
            recording: record.map(|path| Recording::create(path, setup)).transpose()?,
        };
        let mut requests = Requests::new(requests, false);
        let mut outcome = Ok(());
        loop {
            match outcome {
                Ok(()) => {
                    if let Some(recording) = &mut driver.recording {
                        recording.write()?;
                    }
                    driver.remote.write_state(Some(G::seed(&driver.setup)), self.out)?;
                }
                Err(error) => write_json(self.out, &json!({ "error": error }))?,
            }
            outcome = match requests.next() {
                Ok(Some(request)) => request.and_then(|request| driver.serve(request)),
                Ok(None) => return Ok(()),
                Err(error) => return Err(Error::Input(format!("cannot read a request: {error}"))),
            };
        }
    }
}

/// The game that `drive` plays, with its saved states and its recording.
struct Driver<G: Playable> {
    setup: G::Setup,
    remote: RemoteGame<G>,
    saves: BTreeMap<String, (G::Setup, G, NodeId)>,
    recording: Option<Recording<G>>,
}

impl<G: Playable> Driver<G> {
    /// Carries out a request, or returns the reason why the request is refused.
    fn serve(&mut self, request: Request) -> Result<(), String> {
        match request {
            Request::Act(action) => {
                let inputs = self.remote.act(&action, MAX_TICKS)?;
                if let Some(recording) = &mut self.recording {
                    recording.extend(inputs, self.remote.game.tick());
                }
            }
            Request::Save(name) => {
                if self.saves.len() == MAX_SAVES && !self.saves.contains_key(&name) {
                    return Err("this is past the limit of 10,000 saved names; reuse one".into());
                }
                let node = self.recording.as_ref().and_then(|recording| recording.current);
                self.saves.insert(name, (self.setup.clone(), self.remote.game.clone(), node));
            }
            Request::Load(name) => {
                let unknown = || format!("nothing is saved as {:?}", shortened(&name));
                let (setup, game, node) = self.saves.get(&name).ok_or_else(unknown)?.clone();
                self.restore(setup, game, node);
            }
            Request::Reset(seed) => {
                let setup = G::with_seed(&self.setup, seed.unwrap_or(G::seed(&self.setup)));
                let game = G::new(&setup);
                self.restore(setup, game, None);
            }
        }
        Ok(())
    }

    fn restore(&mut self, setup: G::Setup, game: G, node: NodeId) {
        if let Some(recording) = &mut self.recording {
            recording.jump(&setup, node);
        }
        self.setup = setup;
        self.remote = RemoteGame::new(game);
    }
}
