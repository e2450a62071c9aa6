//! The rules of one beat. Both thieves act, and both collect. Then the monsters step. Nothing here
//! is random, so the bots use the same rules to look ahead.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use engine::seats::Seat;

use super::thief::walking_steps;
use super::tuning::{
    BLAME_BEATS, FASTEST, HOMES, ONE_STEP, RANSOM, REST_BEATS, SLOWEST, SPEED_GAIN, TREASURES,
};
use super::{Event, Input, Thief, Treasure};
use crate::Cell;

/// Everything that is on the floor.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Floor {
    pub(super) thieves: [Thief; 2],
    pub(super) treasures: ArrayVec<Treasure, TREASURES>,
    pub(super) monsters: [Cell; 2],
    pub(super) speed: u32,
    /// The monsters' speed adds up here, and each `ONE_STEP` of the sum is a step.
    pub(super) progress: u32,
    /// The beats for which the monsters still stay at home.
    pub(super) rest_beats: u32,
}

impl Floor {
    /// Returns the floor at the start, without its treasures.
    pub(super) fn new() -> Self {
        Self {
            thieves: Seat::BOTH.map(Thief::at_start),
            treasures: ArrayVec::new(),
            monsters: HOMES,
            speed: SLOWEST,
            progress: 0,
            rest_beats: 0,
        }
    }

    /// Returns the cell of each seat's thief.
    pub(super) fn cells(&self) -> [Cell; 2] {
        self.thieves.map(|thief| thief.player.cell())
    }

    /// Plays a beat, and returns for each seat whether it has taken a treasure.
    pub(super) fn play_beat(
        &mut self,
        inputs: [Input; 2],
        report: &mut impl FnMut(Event),
    ) -> [bool; 2] {
        self.move_thieves(inputs, report);
        let has_taken = Seat::BOTH.map(|seat| self.collect(seat, report));
        if self.rest_beats > 0 {
            self.rest_beats -= 1;
            return has_taken;
        }
        self.speed = FASTEST.min(self.speed + SPEED_GAIN);
        self.progress += self.speed;
        self.catch(report);
        while self.progress >= ONE_STEP {
            self.progress -= ONE_STEP;
            self.step_monsters(report);
            self.catch(report);
        }
        has_taken
    }

    fn move_thieves(&mut self, inputs: [Input; 2], report: &mut impl FnMut(Event)) {
        let before = self.thieves.map(|thief| thief.player);
        let is_chased =
            Seat::BOTH.map(|seat| inputs[seat] == Input::Toggle && self.is_chased(seat));
        for seat in Seat::BOTH {
            let thief = &mut self.thieves[seat];
            thief.act(seat, inputs[seat], report);
            let has_shaken_off = is_chased[seat] && !thief.player.is_visible();
            thief.blame_beats =
                if has_shaken_off { BLAME_BEATS } else { thief.blame_beats.saturating_sub(1) };
        }
        let [first, second] = self.cells();
        if first == second {
            for (thief, mut player) in self.thieves.iter_mut().zip(before) {
                if player.is_visible() != thief.player.is_visible() {
                    player.toggle_visibility();
                }
                thief.player = player;
            }
            // Otherwise both would keep stepping onto the same treasure.
            self.treasures.retain(|treasure| treasure.at != first);
            report(Event::Bounced { at: first });
        }
    }

    fn collect(&mut self, seat: Seat, report: &mut impl FnMut(Event)) -> bool {
        let thief = &mut self.thieves[seat];
        let under_foot = self.treasures.iter().position(|it| it.at == thief.player.cell());
        let Some(index) = under_foot.filter(|_| thief.player.is_visible()) else { return false };
        let treasure = self.treasures.remove(index);
        thief.score += treasure.worth;
        report(Event::Collected(seat, treasure));
        true
    }

    pub(super) fn is_chased(&self, seat: Seat) -> bool {
        self.monsters.iter().any(|&monster| self.quarry(monster) == Some(seat))
    }

    /// Returns the seat that a monster chases, which is the nearest visible thief. Of two who are
    /// equally near it chases the richer, and if they are equally rich too, it hesitates.
    pub(super) fn quarry(&self, monster: Cell) -> Option<Seat> {
        let [first, second] = self.thieves.map(|Thief { player, score, .. }| {
            let distance = (monster.steps_to(player.cell()), walking_steps(monster, player.cell()));
            player.is_visible().then_some((Reverse(distance), score))
        });
        (first != second).then_some(if first > second { Seat::First } else { Seat::Second })
    }

    /// Lets each monster step toward its quarry. If the other monster is in the way, a monster
    /// tries a vertical step, and then a horizontal step.
    fn step_monsters(&mut self, report: &mut impl FnMut(Event)) {
        let before = self.monsters;
        for (index, from) in before.into_iter().enumerate() {
            let Some(seat) = self.quarry(from) else { continue };
            let best = from.toward(self.thieves[seat].player.cell());
            let mut steps =
                [best, Cell { x: from.x, ..best }, Cell { y: from.y, ..best }].into_iter();
            self.monsters[index] = steps.find(|to| !self.monsters.contains(to)).unwrap_or(from);
        }
        if self.monsters != before {
            report(Event::MonstersStepped);
        }
    }

    /// Makes each thief who shares a monster's cell pay the ransom, and sends the monsters home.
    fn catch(&mut self, report: &mut impl FnMut(Event)) {
        let is_caught = self.cells().map(|cell| self.monsters.contains(&cell));
        if !is_caught.contains(&true) {
            return;
        }
        let before = self.thieves;
        for seat in Seat::BOTH.into_iter().filter(|&seat| is_caught[seat]) {
            let ransom = RANSOM.min(before[seat].score);
            self.thieves[seat].score -= ransom;
            self.thieves[seat.other()].score += ransom;
            let is_scapegoat = before[seat.other()].blame_beats > 0 && !is_caught[seat.other()];
            report(Event::Caught { seat, at: before[seat].player.cell(), ransom, is_scapegoat });
        }
        (self.monsters, self.speed, self.progress, self.rest_beats) =
            (HOMES, SLOWEST, 0, REST_BEATS);
    }
}
