//! Tests of the screens with the real games in them. A `Robot` plays each test, with no window.

mod backup;
mod daily;
mod editor;
mod for_two;
mod gamepads;
mod heist;
mod host;
mod keys;
mod layout;
mod live;
mod maze_files;
mod medals;
mod menu;
mod phones;
mod play;
mod pointers;
mod racing;
mod returning;
mod rush;
mod sapper;
mod script;
mod sharing;
mod storage;
mod turns;
