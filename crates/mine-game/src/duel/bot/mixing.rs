//! Finds a good mix of choices for a game in which both players choose at once, by *fictitious
//! play*: the game is imagined again and again, and each player makes the choice that would have
//! done best against all of the other's earlier choices. The choices then approach a mix that
//! cannot be exploited.

use engine::Random;

const ROUNDS: u32 = 10;

/// Chooses a row of a table. The rival chooses a column, and wants the number there to be low.
pub(super) fn choose_row(worths: &[Vec<f32>], random: &mut Random) -> usize {
    // Both players begin as if the other had chosen evenly once.
    let mean = |row: &Vec<f32>| row.iter().sum::<f32>() / row.len() as f32;
    let mut row_sums: Vec<f32> = worths.iter().map(mean).collect();
    let mut column_sums = vec![0.0; worths[0].len()];
    let mut row = 0;
    // The choice of a random round is a draw from the mix.
    for _ in 0..=random.below(ROUNDS) {
        row = index_of_highest(&row_sums);
        for (sum, worth) in column_sums.iter_mut().zip(&worths[row]) {
            *sum -= worth;
        }
        let column = index_of_highest(&column_sums);
        for (sum, worths) in row_sums.iter_mut().zip(worths) {
            *sum += worths[column];
        }
    }
    row
}

fn index_of_highest(sums: &[f32]) -> usize {
    (0..sums.len()).rev().max_by(|&one, &other| sums[one].total_cmp(&sums[other])).unwrap_or(0)
}
