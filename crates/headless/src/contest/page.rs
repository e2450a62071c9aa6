//! Writes the report of a contest as one static web page, with no script.

use std::path::PathBuf;

use super::row::MatchRow;
use super::standings::{Standing, Standings};
use crate::Error;
use crate::argument::read_start;

const TEMPLATE: &str = include_str!("page.html");
/// Every report has this text near its start.
const SIGNATURE: &str = r#"<meta name="generator" content="tricade rank">"#;
const SIGNATURE_BYTES: usize = 1024;

/// Where the report of a contest goes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReportPage {
    /// The file to write. An existing file is replaced only if it is an earlier report.
    pub path: PathBuf,
    /// The address of the site on which the page's links open games. The default, `./`, is the
    /// folder that the page is served from.
    pub site: String,
}

impl ReportPage {
    /// Returns a report that goes to this file.
    pub fn new(path: PathBuf) -> Self {
        Self { path, site: "./".into() }
    }

    pub(super) fn write(&self, standings: &Standings) -> Result<(), Error> {
        let in_file = |error| Error::in_file(&self.path, error);
        let start = if self.path.is_file() {
            read_start(&self.path, SIGNATURE_BYTES).map_err(in_file)?
        } else {
            Vec::new()
        };
        if !start.is_empty() && !engine::decode_text(&start).contains(SIGNATURE) {
            return Err(Error::in_file(
                &self.path,
                "this file exists and is no report; choose another name",
            ));
        }
        let body = [
            summary(standings),
            ranking(standings),
            cross_table(standings),
            self.closest_games(standings),
            forfeits(standings),
        ];
        std::fs::write(&self.path, TEMPLATE.replacen("<!-- body -->", &body.concat(), 1))
            .map_err(in_file)
    }

    fn closest_games(&self, standings: &Standings) -> String {
        let item = |row: &MatchRow| {
            let link =
                escaped(&engine::share::link(&self.site, row.code.as_deref().unwrap_or_default()));
            let [first, second] = [&row.first, &row.second].map(|name| name_of(name));
            format!(
                "<li><a href=\"{link}\">{first} {}, {second} {}</a></li>\n",
                row.first_score, row.second_score
            )
        };
        let advice = "Follow a link to watch the game, or copy the link and paste it into Tricade.";
        list("Each pairing's closest game", advice, standings.closest.iter().map(item).collect())
    }
}

/// Returns a text as it must be written in a page or in an attribute, to be only text.
fn escaped(text: &str) -> String {
    let text = text.replace(char::is_control, " ").replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Returns a bot's name, isolated so that right-to-left letters cannot reorder what follows.
fn name_of(name: &str) -> String {
    format!("<bdi>{}</bdi>", escaped(name))
}

fn summary(
    Standings { game, games, draws, seat_wins: [first, second], bots, .. }: &Standings,
) -> String {
    let (game, bots) = (escaped(game), bots.len());
    format!(
        "<h1>A contest of <span class=game>{game}</span></h1>\n<p>{bots} bots played {games} games. The first seat won {first}, the second seat won {second}, and {draws} ended in a draw.</p>\n"
    )
}

fn ranking(standings: &Standings) -> String {
    let lowest = standings.bots.iter().map(|bot| bot.low).fold(0.0, f64::min);
    let highest = standings.bots.iter().map(|bot| bot.high).fold(1.0, f64::max);
    let percent = |rating: f64| 100.0 * (rating - lowest) / (highest - lowest);
    let row = |(rank, bot): (usize, &Standing)| {
        let Standing { rating, low, high, won, drawn, lost, forfeits, .. } = *bot;
        let sign = if standings.is_close_to_previous(bot) { "≈" } else { "" };
        let forfeits =
            if forfeits > 0 { format!(", of which {forfeits} forfeited") } else { String::new() };
        let (name, left, width, dot) =
            (name_of(&bot.name), percent(low), percent(high) - percent(low), percent(rating));
        let [rating, low, high] = [rating, low, high].map(|points| points.round() as i32);
        format!(
            "<tr><td>{sign}{rank}<th scope=row>{name}<small>{won}&nbsp;won, {drawn}&nbsp;drawn, {lost}&nbsp;lost{forfeits}</small>\
             <td><b>{rating}</b><td class=interval><div><i style=\"left:{left:.1}%;width:{width:.1}%\"></i>\
             <b style=\"left:{dot:.1}%\"></b></div><small>{low} to {high}</small>\n"
        )
    };
    let rows: String = (1..).zip(&standings.bots).map(row).collect();
    format!(
        "<h2>Ranking</h2>\n<table class=ranking><tr><th>#<th>Bot<th>Rating<th>95% interval\n{rows}</table>\n\
         <p class=note>The average rating is 0, and a lead of 400 means odds of ten to one. The sign ≈ says that \
         the games are too few to tell a bot from the one above it.</p>\n"
    )
}

fn cross_table(Standings { bots, .. }: &Standings) -> String {
    let cell = |[half_points, games]: [u32; 2]| match (50 * u64::from(half_points)
        + u64::from(games) / 2)
        .checked_div(games.into())
    {
        Some(percent) => format!("<td style=\"--won:{percent}\">{percent}"),
        None => "<td class=none>".into(),
    };
    let row = |(rank, bot): (usize, &Standing)| {
        let cells: String = bots.iter().map(|other| cell(bot.against[other.index])).collect();
        format!("<tr><th scope=row>{rank}. {}{cells}\n", name_of(&bot.name))
    };
    let head: String = (1..=bots.len()).map(|rank| format!("<th>{rank}")).collect();
    let rows: String = (1..).zip(bots).map(row).collect();
    format!(
        "<h2>Bot against bot</h2>\n<p class=note>Each number is the percentage of the games that the row's bot won against \
         the column's. A draw counts as half a win.</p>\n<div class=scroll tabindex=0><table class=cross><tr><th>{head}\n{rows}</table></div>\n"
    )
}

fn forfeits(standings: &Standings) -> String {
    let items =
        standings.reasons.iter().map(|reason| format!("<li>{}</li>\n", name_of(reason))).collect();
    list("Forfeits", "This is one reason for each bot that failed.", items)
}

fn list(title: &str, note: &str, items: String) -> String {
    if items.is_empty() {
        items
    } else {
        format!("<h2>{title}</h2>\n<p class=note>{note}</p>\n<ul>\n{items}</ul>\n")
    }
}
