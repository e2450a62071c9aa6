//! The 36 built-in rooms. Each room is listed with its par, which the tests verify.

pub(super) const ROOMS: [(&str, u32); 36] = [
    // Watchers
    (include_str!("../../rooms/01-now-you-dont.toml"), 8),
    (include_str!("../../rooms/02-the-doorman.toml"), 11),
    (include_str!("../../rooms/03-cloister.toml"), 18),
    (include_str!("../../rooms/04-four-pillars.toml"), 27),
    // Pits
    (include_str!("../../rooms/05-mind-your-step.toml"), 7),
    (include_str!("../../rooms/06-the-island.toml"), 15),
    (include_str!("../../rooms/07-double-moat.toml"), 15),
    (include_str!("../../rooms/08-the-long-haul.toml"), 33),
    // Plates
    (include_str!("../../rooms/09-paperweight.toml"), 9),
    (include_str!("../../rooms/10-jailbreak.toml"), 17),
    (include_str!("../../rooms/11-shift-change.toml"), 23),
    (include_str!("../../rooms/12-there-and-back.toml"), 29),
    // Trackers
    (include_str!("../../rooms/13-last-seen-here.toml"), 10),
    (include_str!("../../rooms/14-on-the-spot.toml"), 20),
    (include_str!("../../rooms/15-of-two-minds.toml"), 20),
    (include_str!("../../rooms/16-three-alcoves.toml"), 30),
    // Hounds
    (include_str!("../../rooms/17-a-wide-berth.toml"), 10),
    (include_str!("../../rooms/18-walkies.toml"), 21),
    (include_str!("../../rooms/19-the-kennel.toml"), 21),
    (include_str!("../../rooms/20-the-pack.toml"), 36),
    // Everything together
    (include_str!("../../rooms/21-one-of-each.toml"), 10),
    (include_str!("../../rooms/22-the-odd-couple.toml"), 24),
    (include_str!("../../rooms/23-inside-job.toml"), 29),
    (include_str!("../../rooms/24-the-crown-jewels.toml"), 43),
    // Two short rooms for each chapter
    (include_str!("../../rooms/25-the-niche.toml"), 9),
    (include_str!("../../rooms/26-peekaboo.toml"), 11),
    (include_str!("../../rooms/27-the-wrong-hole.toml"), 8),
    (include_str!("../../rooms/28-one-at-a-time.toml"), 9),
    (include_str!("../../rooms/29-after-you.toml"), 9),
    (include_str!("../../rooms/30-last-things-first.toml"), 8),
    (include_str!("../../rooms/31-passing-through.toml"), 9),
    (include_str!("../../rooms/32-change-places.toml"), 10),
    (include_str!("../../rooms/33-follow-your-nose.toml"), 11),
    (include_str!("../../rooms/34-on-the-scent.toml"), 8),
    (include_str!("../../rooms/35-sleeping-partner.toml"), 11),
    (include_str!("../../rooms/36-two-jobs.toml"), 10),
];
