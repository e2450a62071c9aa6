//! The 36 built-in fields, in nine chapters of four. Each field is listed with its par, which the
//! tests verify.

pub(super) const FIELDS: [(&str, u32); 36] = [
    // Rocks and chains
    (include_str!("../../fields/01-dominoes.toml"), 1),
    (include_str!("../../fields/02-the-wall.toml"), 2),
    (include_str!("../../fields/03-the-cellar.toml"), 1),
    (include_str!("../../fields/04-three-doors.toml"), 3),
    // Crates
    (include_str!("../../fields/05-timber.toml"), 2),
    (include_str!("../../fields/06-the-missing-link.toml"), 2),
    (include_str!("../../fields/07-top-down.toml"), 2),
    (include_str!("../../fields/08-demolition.toml"), 3),
    // Springs
    (include_str!("../../fields/09-trampoline.toml"), 1),
    (include_str!("../../fields/10-rebound.toml"), 1),
    (include_str!("../../fields/11-skipping-stone.toml"), 1),
    (include_str!("../../fields/12-above-and-below.toml"), 3),
    // Armor
    (include_str!("../../fields/13-hard-shell.toml"), 2),
    (include_str!("../../fields/14-pincer.toml"), 2),
    (include_str!("../../fields/15-hard-landing.toml"), 2),
    (include_str!("../../fields/16-the-far-end.toml"), 4),
    // Crawlers
    (include_str!("../../fields/17-stepping-stone.toml"), 2),
    (include_str!("../../fields/18-patience.toml"), 2),
    (include_str!("../../fields/19-last-train.toml"), 2),
    (include_str!("../../fields/20-while-you-wait.toml"), 3),
    // Wind, with everything
    (include_str!("../../fields/21-tailwind.toml"), 2),
    (include_str!("../../fields/22-over-the-wall.toml"), 2),
    (include_str!("../../fields/23-weather-forecast.toml"), 3),
    (include_str!("../../fields/24-fireworks.toml"), 3),
    // The planter
    (include_str!("../../fields/25-seedling.toml"), 2),
    (include_str!("../../fields/26-two-high.toml"), 3),
    (include_str!("../../fields/27-the-back-door.toml"), 3),
    (include_str!("../../fields/28-the-lift.toml"), 3),
    // The drill and the bouncer
    (include_str!("../../fields/29-bunkers.toml"), 2),
    (include_str!("../../fields/30-backboard.toml"), 3),
    (include_str!("../../fields/31-the-plug.toml"), 3),
    (include_str!("../../fields/32-the-right-tool.toml"), 3),
    // Whole hands
    (include_str!("../../fields/33-tool-kit.toml"), 4),
    (include_str!("../../fields/34-mind-the-gap.toml"), 3),
    (include_str!("../../fields/35-squall.toml"), 3),
    (include_str!("../../fields/36-the-underbelly.toml"), 3),
];
