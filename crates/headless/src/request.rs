//! Reads and checks the requests that a bot sends. Each request is one line of JSON.

use std::io::{self, BufRead, Read};
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value};

const MAX_LINE_BYTES: usize = 64 << 10;
/// The most ticks in one request, which is an hour of play.
pub(crate) const MAX_REQUEST_TICKS: u32 = 216_000;
/// Below this limit, an `f64` holds every whole number exactly.
const EXACT_FLOATS: f64 = 9e15;
/// The number of characters of a bad request that an error quotes.
const QUOTED_CHARACTERS: usize = 80;
pub(crate) const SEATS_ADVICE: &str = r#"a game for two takes both actions at once, as in {"seats": [{"action": "wait"}, {"action": "wait"}]}; to play one seat, use match"#;
const FIRE_ADVICE: &str = "`value` is not a key of this request; `fire` has a value only for one seat of duel, which plays in match or inside `seats`";

pub(crate) enum Request {
    Act(Action),
    Save(String),
    Load(String),
    Reset(Option<u64>),
}

/// A request that plays one or more ticks.
pub(crate) struct Action {
    pub(crate) name: String,
    pub(crate) value: Option<Value>,
    pub(crate) ball: Option<Value>,
    pub(crate) ticks: u32,
    pub(crate) until: Option<Value>,
    /// In a game for two, each seat's own action. Otherwise this is empty.
    pub(crate) seats: Vec<Action>,
    /// The cells that a spectator should see tinted, if the request names any.
    pub(crate) marks: Option<Vec<[i32; 2]>>,
    /// Whether the next state should have the game's features.
    pub(crate) wants_features: bool,
}

impl Action {
    fn named(name: String) -> Self {
        Self {
            name,
            value: None,
            ball: None,
            ticks: 1,
            until: None,
            seats: Vec::new(),
            marks: None,
            wants_features: false,
        }
    }
}

/// Reads requests from a stream, one line at a time.
pub(crate) struct Requests<R> {
    input: R,
    line: Vec<u8>,
    /// Whether the last line was refused as too long before its end was read.
    is_mid_line: bool,
    /// Whether each request is only one seat's action in a game for two.
    is_for_one_seat: bool,
}

impl<R: BufRead> Requests<R> {
    pub(crate) fn new(input: R, is_for_one_seat: bool) -> Self {
        Self { input, line: Vec::new(), is_mid_line: false, is_for_one_seat }
    }

    /// Returns the next request, or what is wrong with the request. Returns `None` at the end of
    /// the input.
    pub(crate) fn next(&mut self) -> io::Result<Option<Result<Request, String>>> {
        if std::mem::take(&mut self.is_mid_line) {
            self.input.skip_until(b'\n')?;
        }
        loop {
            self.line.clear();
            let mut limited = (&mut self.input).take(MAX_LINE_BYTES as u64 + 1);
            if limited.read_until(b'\n', &mut self.line)? == 0 {
                return Ok(None);
            }
            self.is_mid_line = self.line.len() > MAX_LINE_BYTES && !self.line.ends_with(b"\n");
            if self.is_mid_line {
                return Ok(Some(Err("this line is past the limit of 64 KiB".into())));
            }
            let line = self.line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&self.line);
            if !line.trim_ascii().is_empty() {
                return Ok(Some(parse(line, self.is_for_one_seat)));
            }
        }
    }

    /// Returns the start of the last line, if that line is not a JSON object.
    pub(crate) fn stray_line(&self) -> Option<String> {
        let is_stray =
            !self.is_mid_line && serde_json::from_slice::<Map<_, _>>(&self.line).is_err();
        is_stray.then(|| shortened(String::from_utf8_lossy(&self.line).trim()))
    }
}

fn parse(line: &[u8], is_for_one_seat: bool) -> Result<Request, String> {
    let mut keys: Map<String, Value> = serde_json::from_slice(line).map_err(|error| {
        let cause = shortened(&error.to_string());
        format!(r#"a request is a JSON object such as {{"action": "wait"}}: {cause}"#)
    })?;
    if is_for_one_seat {
        return seat_action(keys).map(Request::Act);
    }
    keys.retain(|_, value| !value.is_null());
    let marks = take_marks(&mut keys)?;
    let wants_features = take_features(&mut keys)?;
    let seats = keys.remove("seats").map(seats_actions).transpose()?;
    let name = if seats.is_some() { String::new() } else { text(&mut keys, "action")? };
    let request = match name.as_str() {
        _ if let Some(seats) = seats => {
            let wants_features = wants_features || seats.iter().any(|seat| seat.wants_features);
            Request::Act(Action { seats, marks, wants_features, ..Action::named(name) })
        }
        "save" => Request::Save(text(&mut keys, "name")?),
        "load" => Request::Load(text(&mut keys, "name")?),
        "reset" => Request::Reset(number(&mut keys, "seed", 0..=u64::MAX)?),
        "fire" if keys.contains_key("value") => return Err(FIRE_ADVICE.into()),
        _ => Request::Act(Action {
            value: if name == "speed" { keys.remove("value") } else { None },
            ball: if name == "fire" { keys.remove("ball") } else { None },
            ticks: number(&mut keys, "ticks", 1..=MAX_REQUEST_TICKS.into())?.unwrap_or(1) as u32,
            until: keys.remove("until"),
            marks,
            wants_features,
            ..Action::named(name)
        }),
    };
    refuse_other_keys(&keys)?;
    Ok(request)
}

fn seats_actions(seats: Value) -> Result<Vec<Action>, String> {
    let seats: [Map<String, Value>; 2] = serde_json::from_value(seats).or(Err(SEATS_ADVICE))?;
    seats.into_iter().map(seat_action).collect()
}

/// Reads what one seat does in a step of a game for two.
fn seat_action(mut keys: Map<String, Value>) -> Result<Action, String> {
    keys.retain(|_, value| !value.is_null());
    let name = text(&mut keys, "action")?;
    let value = if name == "fire" { keys.remove("value") } else { None };
    let marks = take_marks(&mut keys)?;
    let wants_features = take_features(&mut keys)?;
    refuse_other_keys(&keys)?;
    Ok(Action { value, marks, wants_features, ..Action::named(name) })
}

fn take_features(keys: &mut Map<String, Value>) -> Result<bool, String> {
    let Some(value) = keys.remove("features") else { return Ok(false) };
    value.as_bool().ok_or_else(|| "`features` must be true or false".into())
}

/// Reads `marks`. A cell is a pair of numbers, or an object like those in the game's state.
fn take_marks(keys: &mut Map<String, Value>) -> Result<Option<Vec<[i32; 2]>>, String> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Mark {
        Pair(f32, f32),
        Field { row: f32, col: f32 },
        Cell { x: f32, y: f32 },
    }
    let Some(marks) = keys.remove("marks") else { return Ok(None) };
    let advice = "`marks` must be a list of cells, such as [[1, 2], [1, 3]]";
    let marks: Vec<Mark> = serde_json::from_value(marks).or(Err(advice))?;
    let pair = |mark| match mark {
        Mark::Pair(one, other)
        | Mark::Field { row: one, col: other }
        | Mark::Cell { x: one, y: other } => [one as i32, other as i32],
    };
    Ok(Some(marks.into_iter().map(pair).collect()))
}

fn refuse_other_keys(keys: &Map<String, Value>) -> Result<(), String> {
    match keys.keys().next() {
        Some(key) => Err(format!("`{}` is not a key of this request", shortened(key))),
        None => Ok(()),
    }
}

fn text(keys: &mut Map<String, Value>, key: &str) -> Result<String, String> {
    match keys.remove(key) {
        Some(Value::String(text)) => Ok(text),
        _ => Err(format!("this request needs `{key}`, as a string")),
    }
}

fn number(
    keys: &mut Map<String, Value>,
    key: &str,
    range: RangeInclusive<u64>,
) -> Result<Option<u64>, String> {
    keys.remove(key).map(|value| whole_number(key, &value, range)).transpose()
}

/// Reads a whole number in a range. `8.0` is accepted as well as `8`, because some languages write
/// every number with a decimal point.
pub(crate) fn whole_number(
    key: &str,
    value: &Value,
    range: RangeInclusive<u64>,
) -> Result<u64, String> {
    let is_exact = |float: &f64| float.fract() == 0.0 && (0.0..EXACT_FLOATS).contains(float);
    let number = value.as_u64().or(value.as_f64().filter(is_exact).map(|float| float as u64));
    let (least, most) = (range.start(), range.end());
    let refusal = || format!("`{key}` must be a whole number from {least} to the limit of {most}");
    number.filter(|number| range.contains(number)).ok_or_else(refusal)
}

/// Shortens a text so that an error can quote it.
pub(crate) fn shortened(text: &str) -> String {
    text.chars().take(QUOTED_CHARACTERS).collect()
}
