//! Calls to and from `web/tricade.js`.

#![expect(unsafe_code, reason = "calling the page's script needs it")]

use std::io;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes three buffers as pairs of address and length. Gives the answer's length; or -1 for no
    /// answer; or -2 less the length of an error's message.
    fn tricade_call(arguments: *const [usize; 6]) -> i32;
    /// Copies that answer or message.
    fn tricade_fetch(to: *mut u8);
}

#[unsafe(no_mangle)]
extern "C" fn tricade_leave() {
    super::leave();
}

/// Calls one of the script's `services`.
pub fn call(service: &str, argument: &str, data: &[u8]) -> io::Result<Option<Vec<u8>>> {
    let buffers = [service.as_bytes(), argument.as_bytes(), data];
    let arguments = std::array::from_fn(|index| match (buffers[index / 2], index % 2) {
        (buffer, 0) => buffer.as_ptr().expose_provenance(),
        (buffer, _) => buffer.len(),
    });
    // SAFETY: the script only reads the three buffers, which outlive the call.
    let code = unsafe { tricade_call(&arguments) };
    if code == -1 {
        return Ok(None);
    }
    let mut answer = vec![0; if code < 0 { -2 - code } else { code } as usize];
    // SAFETY: the script writes exactly as many bytes as it has just announced.
    unsafe { tricade_fetch(answer.as_mut_ptr()) };
    if code < 0 {
        Err(io::Error::other(String::from_utf8_lossy(&answer)))
    } else {
        Ok(Some(answer))
    }
}

/// Calls a service whose answer is text, or of no interest.
pub fn text(service: &str, argument: &str) -> Option<String> {
    String::from_utf8(call(service, argument, b"").ok()??).ok()
}
