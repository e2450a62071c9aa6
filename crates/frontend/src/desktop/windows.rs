//! What Windows needs beyond macroquad: the console, shutdowns, dropped files and wildcards.

#![expect(unsafe_code, reason = "calling the system needs it")]

use std::ffi::OsString;
use std::io::{IsTerminal, stderr};
use std::ptr::null_mut;
use std::sync::atomic::Ordering;
use std::time::Duration;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{FALSE, HWND, LPARAM, LRESULT, TRUE, WPARAM};
use windows_sys::Win32::System::Console as console;
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging as user;
use windows_sys::core::{BOOL, w};

/// Longer than Windows usually waits before it ends a program itself.
const TIME_TO_QUIT: Duration = Duration::from_secs(30);

/// The shells leave `*.ber` to the program. What follows `--` is a bot's, and stays as it is.
pub fn arguments() -> impl Iterator<Item = OsString> {
    let ours = wild::args_os().take_while(|argument| argument != "--");
    let bots = std::env::args_os().skip_while(|argument| argument != "--");
    ours.chain(bots)
}

/// Call it once the window is open, on the window's thread.
pub fn prepare_to_play() {
    // An input method would take the letters that steer.
    window::set_ime_enabled(false);
    // SAFETY: both callbacks are plain functions, which last as long as the program.
    unsafe {
        user::EnumThreadWindows(GetCurrentThreadId(), Some(refuse_drops), 0);
        console::SetConsoleCtrlHandler(Some(on_console_event), TRUE);
    }
    close_own_console();
    let _ = std::thread::Builder::new().spawn(listen_for_shutdown);
}

/// miniquad never passes a dropped file on, and panics at a dropped folder.
extern "system" fn refuse_drops(window: HWND, _: LPARAM) -> BOOL {
    // SAFETY: the system has just named this window.
    unsafe { DragAcceptFiles(window, FALSE) };
    TRUE
}

/// A double click opens a console for this program alone. A terminal's is shared with its shell.
fn close_own_console() {
    let mut first_program = 0;
    // SAFETY: there is room for the one entry that is asked for, and the rest takes no memory.
    unsafe {
        let programs = console::GetConsoleProcessList(&mut first_program, 1);
        if programs == 1 && stderr().is_terminal() {
            // Otherwise an error could be written to a file that is given the old handle.
            console::SetStdHandle(console::STD_ERROR_HANDLE, null_mut());
            console::FreeConsole();
        }
    }
}

/// Windows ends the program as soon as a handler returns. So this one sleeps, while the main
/// thread stores the score and then ends the program itself.
fn quit_in_good_order() {
    super::launch::IS_SIGNALED.store(true, Ordering::Relaxed);
    std::thread::sleep(TIME_TO_QUIT);
}

extern "system" fn on_console_event(event: u32) -> BOOL {
    if event == console::CTRL_CLOSE_EVENT {
        quit_in_good_order();
    }
    // Ctrl+C goes on to the next handler.
    FALSE
}

/// A program with windows hears of a shutdown only through them. This one is hidden, and has its
/// own thread, so that it can wait while the game's window goes on.
fn listen_for_shutdown() {
    let name = w!("TricadeShutdown");
    let class = user::WNDCLASSW {
        lpfnWndProc: Some(on_message),
        lpszClassName: name,
        ..Default::default()
    };
    let none = null_mut();
    let mut message = user::MSG::default();
    // SAFETY: the name is a constant, `message` outlives the calls, and the rest may be null.
    unsafe {
        user::RegisterClassW(&class);
        user::CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, none, none, none, none);
        while user::GetMessageW(&mut message, none, 0, 0) > 0 {
            user::DispatchMessageW(&message);
        }
    }
}

extern "system" fn on_message(window: HWND, message: u32, flag: WPARAM, detail: LPARAM) -> LRESULT {
    // A flag of zero would mean that the shutdown has been called off.
    if message == user::WM_ENDSESSION && flag != 0 {
        quit_in_good_order();
    }
    // SAFETY: the message is passed on as it came.
    unsafe { user::DefWindowProcW(window, message, flag, detail) }
}

/// The window's place and size, which miniquad forgets in fullscreen.
pub struct Placement {
    corner: (u32, u32),
    size: (f32, f32),
}

impl Placement {
    pub fn now() -> Self {
        Self { corner: window::get_window_position(), size: window::screen_size() }
    }

    pub fn restore(self) {
        let Self { corner: (left, top), size: (width, height) } = self;
        window::set_window_size(width as u32, height as u32);
        window::set_window_position(left, top);
    }
}
