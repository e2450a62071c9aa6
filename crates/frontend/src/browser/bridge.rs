//! Calls to `web/tricade.js`.

#![expect(unsafe_code, reason = "calling the page's script needs it")]

use std::io;

/// What the script returns when it has no answer. Anything lower is an error, whose message is so
/// much longer than nothing as it is lower than `EMPTY_ERROR`.
const NO_ANSWER: i32 = -1;
const EMPTY_ERROR: i32 = -2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes three buffers, each as its address and length. Gives the answer's length.
    fn tricade_call(buffers: *const [[usize; 2]; 3]) -> i32;
    /// Copies that answer, or the error's message.
    fn tricade_fetch(to: *mut u8);
}

/// Calls one of the script's `services`.
pub fn call(service: &str, argument: &str, data: &[u8]) -> io::Result<Option<Vec<u8>>> {
    let buffers = [service.as_bytes(), argument.as_bytes(), data];
    let buffers = buffers.map(|buffer| [buffer.as_ptr().expose_provenance(), buffer.len()]);
    // SAFETY: the script only reads the three buffers, which outlive the call.
    match unsafe { tricade_call(&buffers) } {
        NO_ANSWER => Ok(None),
        length @ 0.. => Ok(Some(fetch(length))),
        error => Err(io::Error::other(String::from_utf8_lossy(&fetch(EMPTY_ERROR - error)))),
    }
}

fn fetch(length: i32) -> Vec<u8> {
    let mut answer = vec![0; length as usize];
    // SAFETY: the script writes exactly as many bytes as it has just announced.
    unsafe { tricade_fetch(answer.as_mut_ptr()) };
    answer
}

/// Calls a service whose answer is text, or of no interest.
pub fn text(service: &str, argument: &str) -> Option<String> {
    String::from_utf8(call(service, argument, b"").ok()??).ok()
}
