//! The screens with the real games in them, played by the robot.

mod heist;
mod keys;
mod layout;
mod phones;
mod play;
mod pointers;
mod rush;
mod sapper;
mod script;
mod storage;
