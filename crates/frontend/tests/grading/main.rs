//! Tests `sim`, `match` and `rank` as a teacher uses them.
#![cfg(unix)]

mod class;
mod contest;
mod one_program;
mod whole_class;
