use epaint::Rect;

/// Layout by cutting pieces off a rectangle.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;

    /// Equal cells in reading order, with a gap between them.
    fn cells(self, columns: usize, rows: usize, gap: f32) -> Vec<Rect>;

    fn columns<const N: usize>(self, gap: f32) -> [Rect; N]
    where
        Self: Sized,
    {
        let cells = self.cells(N, 1, gap);
        std::array::from_fn(|index| cells[index])
    }

    fn rows<const N: usize>(self, gap: f32) -> [Rect; N]
    where
        Self: Sized,
    {
        let cells = self.cells(1, N, gap);
        std::array::from_fn(|index| cells[index])
    }
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_top_bottom_at_y(self.top() + height);
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece;
        (*self, piece) = self.split_top_bottom_at_y(self.bottom() - height);
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_left_right_at_x(self.left() + width);
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece;
        (*self, piece) = self.split_left_right_at_x(self.right() - width);
        piece
    }

    fn cells(self, columns: usize, rows: usize, gap: f32) -> Vec<Rect> {
        let (counts, gap) = (epaint::vec2(columns as f32, rows as f32), epaint::Vec2::splat(gap));
        let pitch = (self.size() + gap) / counts;
        let corner =
            |index: usize| epaint::vec2((index % columns) as f32, (index / columns) as f32);
        let cell = |index| Rect::from_min_size(self.min + corner(index) * pitch, pitch - gap);
        (0..columns * rows).map(cell).collect()
    }
}
