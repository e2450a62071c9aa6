//! A rectangular grid of symbols, and the edits that can be made to it. Each symbol is one ASCII
//! byte. A grid does not have to be a playable level.

use std::rc::Rc;

use maze::{Direction, Position};

/// The player's start, in mazes and rooms. A grid has at most one.
pub(crate) const START: u8 = b'P';

/// The symbols for wall and floor. Every other symbol stands on the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ground {
    pub(crate) wall: u8,
    pub(crate) floor: u8,
}

/// The cells of a level. Clones share their unchanged rows, so keeping a clone for each step of
/// undo costs little.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub(crate) ground: Ground,
    /// What the level has besides its cells, such as a field's wind, as lines of a level file.
    pub(crate) options: Rc<str>,
    /// There is at least one row, and all rows have the same length.
    rows: Vec<Rc<Vec<u8>>>,
}

impl Grid {
    /// Makes a grid from rows of text, which must be ASCII and all of the same length.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>], ground: Ground) -> Self {
        let rows = rows.iter().map(|row| Rc::new(row.as_ref().into())).collect();
        Self { ground, options: Rc::default(), rows }
    }

    pub(crate) fn with_options(self, options: &str) -> Self {
        Self { options: options.into(), ..self }
    }

    /// Makes a grid of floor with a wall around it, and the start in the top left corner.
    pub(crate) fn empty([width, height]: [i32; 2], ground: Ground) -> Self {
        let symbol = |at: Position| {
            let is_inside = (1..height - 1).contains(&at.row) && (1..width - 1).contains(&at.col);
            if is_inside { ground.floor } else { ground.wall }
        };
        let mut grid = Self::from_fn([width, height], ground, symbol);
        grid.paint(Position::new(1, 1), START);
        grid
    }

    fn from_fn([width, height]: [i32; 2], ground: Ground, symbol: impl Fn(Position) -> u8) -> Self {
        let row = |row| Rc::new((0..width).map(|col| symbol(Position::new(row, col))).collect());
        Self { ground, options: Rc::default(), rows: (0..height).map(row).collect() }
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.rows.iter().map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    /// Returns the width and the height.
    pub(crate) fn size(&self) -> [i32; 2] {
        [self.rows[0].len() as i32, self.rows.len() as i32]
    }

    /// Returns the symbol in a cell, or `None` if the cell is outside the grid.
    pub(crate) fn get(&self, at: Position) -> Option<u8> {
        let row = self.rows.get(usize::try_from(at.row).ok()?)?;
        row.get(usize::try_from(at.col).ok()?).copied()
    }

    pub(crate) fn is_wall(&self, at: Position) -> bool {
        self.get(at) == Some(self.ground.wall)
    }

    /// Returns whether a cell holds something other than wall or floor.
    pub(crate) fn has_piece(&self, at: Position) -> bool {
        self.get(at).is_some_and(|symbol| ![self.ground.wall, self.ground.floor].contains(&symbol))
    }

    pub(crate) fn find(&self, symbol: u8) -> Option<Position> {
        let in_row = |(row, symbols): (i32, &Rc<Vec<u8>>)| {
            Some(Position::new(row, symbols.iter().position(|&other| other == symbol)? as i32))
        };
        (0..).zip(&self.rows).find_map(in_row)
    }

    /// Sets a cell's symbol, unless the cell is outside the grid. Painting the start moves it, and
    /// leaves floor where it was.
    pub(crate) fn paint(&mut self, at: Position, symbol: u8) {
        if self.get(at).is_none_or(|old| old == symbol) {
            return;
        }
        if symbol == START
            && let Some(old) = self.find(START)
        {
            self.paint(old, self.ground.floor);
        }
        Rc::make_mut(&mut self.rows[at.row as usize])[at.col as usize] = symbol;
    }

    /// Flood fill: paints a cell and all connected cells that have the same symbol. Returns the
    /// cells that have changed.
    pub(crate) fn fill(&mut self, from: Position, symbol: u8) -> Vec<Position> {
        let Some(old) = self.get(from).filter(|&old| old != symbol) else { return Vec::new() };
        if symbol == START {
            self.paint(from, symbol);
            return vec![from];
        }
        let mut filled = Vec::new();
        let mut waiting = vec![from];
        while let Some(at) = waiting.pop() {
            if self.get(at) == Some(old) {
                self.paint(at, symbol);
                filled.push(at);
                waiting.extend(Direction::ALL.map(|direction| at.toward(direction, 1)));
            }
        }
        filled
    }

    /// Moves a cell's symbol to another cell. A piece that stood there swaps places with it. Does
    /// nothing if either cell is outside the grid.
    pub(crate) fn move_piece(&mut self, from: Position, to: Position) {
        if let (Some(symbol), Some(other)) = (self.get(from), self.get(to)) {
            self.paint(from, if self.has_piece(to) { other } else { self.ground.floor });
            self.paint(to, symbol);
        }
    }

    /// Returns the reflection of a cell from left to right.
    pub(crate) fn mirror_column(&self, at: Position) -> Position {
        let [width, _] = self.size();
        Position::new(at.row, width - 1 - at.col)
    }

    /// Returns the reflection of a cell from top to bottom.
    pub(crate) fn mirror_row(&self, at: Position) -> Position {
        let [_, height] = self.size();
        Position::new(height - 1 - at.row, at.col)
    }

    /// Returns a copy whose left or top half is reflected onto the other half by `mirror`. The
    /// start stays where it is.
    pub(crate) fn mirrored(&self, mirror: fn(&Self, Position) -> Position) -> Self {
        let symbol = |at: Position| {
            let symbol = self.get(at.min(mirror(self, at)));
            symbol.filter(|&symbol| symbol != START).unwrap_or(self.ground.floor)
        };
        let mut mirrored = Self::from_fn(self.size(), self.ground, symbol);
        if let Some(start) = self.find(START) {
            mirrored.paint(start, START);
        }
        mirrored
    }

    /// Returns a copy of another size. Rows and columns are added or removed at the bottom and the
    /// right, and an outer wall there moves with the edge.
    pub(crate) fn resized(&self, size: [i32; 2]) -> Self {
        let ([width, height], [new_width, new_height]) = (self.size(), size);
        let right = (0..height).map(|row| Position::new(row, width - 1));
        let bottom = (0..width).map(|col| Position::new(height - 1, col));
        let cols = sources(width, new_width, self.is_mostly_wall(right));
        let rows = sources(height, new_height, self.is_mostly_wall(bottom));
        let symbol = |at: Position| {
            let (row, col) = (rows[at.row as usize], cols[at.col as usize]);
            let old = Position::new(row.unwrap_or(height - 1), col.unwrap_or(width - 1));
            let continues_row = row == Some(0) || row.is_some() && at.row == new_height - 1;
            let continues_col = col == Some(0) || col.is_some() && at.col == new_width - 1;
            match row.and(col) {
                Some(_) => self.get(old).unwrap_or(self.ground.floor),
                None if (continues_row || continues_col) && self.is_wall(old) => self.ground.wall,
                None => self.ground.floor,
            }
        };
        Self::from_fn(size, self.ground, symbol)
    }

    fn is_mostly_wall(&self, cells: impl ExactSizeIterator<Item = Position>) -> bool {
        let all = cells.len();
        2 * cells.filter(|&at| self.is_wall(at)).count() > all
    }
}

/// Returns, for each new row or column, the index of the old one that it copies, if any. With
/// `keeps_last`, the old last one stays last.
fn sources(old: i32, new: i32, keeps_last: bool) -> Vec<Option<i32>> {
    let source = |index| match keeps_last {
        true if index == new - 1 => Some(old - 1),
        true => Some(index).filter(|&index| index < old - 1),
        false => Some(index).filter(|&index| index < old),
    };
    (0..new).map(source).collect()
}

/// Returns the cells on a line. Each shares a side with the cell before, so that a quick stroke
/// leaves no gap.
pub(crate) fn line(from: Position, to: Position) -> Vec<Position> {
    let (down, right) = (to.row - from.row, to.col - from.col);
    let mut cells = vec![from];
    let mut at = from;
    while at != to {
        // Step along the axis on which the smaller share of the distance has been covered.
        let (rows, cols) = ((at.row - from.row).abs(), (at.col - from.col).abs());
        if (2 * cols + 1) * down.abs() < (2 * rows + 1) * right.abs() {
            at.col += right.signum();
        } else {
            at.row += down.signum();
        }
        cells.push(at);
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(rows: &str) -> Grid {
        Grid::from_rows(&rows.split('/').collect::<Vec<_>>(), Ground { wall: b'#', floor: b'.' })
    }

    #[test]
    fn the_outer_wall_moves_with_the_edge() {
        let small = grid("####/#PO#/####");
        assert_eq!(small.resized([6, 4]), grid("######/#PO..#/#....#/######"));
        assert_eq!(small.resized([6, 4]).resized([4, 3]), small);
        assert_eq!(grid("P.M/..O").resized([4, 3]), grid("P.M./..O./...."));
    }

    #[test]
    fn there_is_never_a_second_start() {
        let mut hall = grid("P.#../O.#.M");
        assert_eq!(hall.mirrored(Grid::mirror_column), grid("P.#../O.#.O"));
        assert_eq!(hall.mirrored(Grid::mirror_row), grid("P.#../..#.."));
        hall.fill(Position::new(0, 3), START);
        assert_eq!(hall, grid("..#P./O.#.M"));
    }

    #[test]
    fn a_fill_stops_at_what_is_different() {
        let mut hall = grid("..#./.#../#...");
        hall.fill(Position::new(0, 0), b'X');
        assert_eq!(hall, grid("XX#./X#../#..."));
    }

    #[test]
    fn a_line_has_no_gap() {
        let cells = line(Position::new(2, 3), Position::new(1, 0));
        let cells: Vec<_> = cells.iter().map(|at| (at.row, at.col)).collect();
        assert_eq!(cells, [(2, 3), (2, 2), (1, 2), (1, 1), (1, 0)]);
    }
}
