//! Runs a bot program together with every process that the program starts. On Unix they form a
//! process group, and on Windows a job object.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A running program. Dropping this value kills the program and all its descendants.
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    is_ended: Arc<AtomicBool>,
}

impl Process {
    pub(super) fn start(
        name: &OsStr,
        arguments: &[OsString],
        folder: Option<&Path>,
    ) -> io::Result<Self> {
        // Systems differ on where a relative path such as `./bot` begins once the folder is changed.
        let path = match folder.filter(|_| Path::new(name).components().count() > 1) {
            Some(folder) => std::path::absolute(folder.join(name))?,
            None => name.into(),
        };
        let mut command = CommandWrap::with_new(path, |command| {
            command.args(arguments);
            folder.inspect(|folder| _ = command.current_dir(folder));
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self { child: command.spawn()?, is_ended: Arc::default() })
    }

    /// Returns the program's standard input, output and error. A second call panics.
    pub(super) fn take_pipes(&mut self) -> (ChildStdin, Pipe<ChildStdout>, Pipe<ChildStderr>) {
        let input = self.child.stdin().take().expect("the pipes are taken only once");
        let output = self.child.stdout().take().expect("the pipes are taken only once");
        let errors = self.child.stderr().take().expect("the pipes are taken only once");
        (input, Pipe(output, Arc::clone(&self.is_ended)), Pipe(errors, Arc::clone(&self.is_ended)))
    }

    /// Returns the program's exit status, if it has exited. Its children may still be running.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        // The program itself may have left its group.
        let _ = self.child.inner_mut().start_kill();
        let _ = self.child.inner_mut().wait();
        self.is_ended.store(true, Ordering::Relaxed);
    }
}

/// Returns whether a program has left unread what was written to its input. Some systems cannot
/// tell, and then the answer is `false`.
#[cfg_attr(windows, expect(unused_variables, reason = "Windows cannot tell"))]
pub(super) fn has_unread_input(input: &ChildStdin) -> bool {
    #[cfg(unix)]
    return rustix::io::ioctl_fionread(input).is_ok_and(|bytes| bytes > 0);
    #[cfg(windows)]
    false
}

/// A pipe from a process that reports the end of its input once the process has been killed.
/// Otherwise a daemon started by the process could hold the pipe open, and so tie up a thread and a
/// file descriptor forever.
#[cfg_attr(windows, expect(dead_code, reason = "nothing can leave a job"))]
pub(super) struct Pipe<P>(P, Arc<AtomicBool>);

#[cfg(unix)]
impl<P: Read + std::os::fd::AsFd> Read for Pipe<P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        const PAUSE: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        while poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&PAUSE))? == 0 {
            if self.1.load(Ordering::Relaxed) {
                return Ok(0);
            }
        }
        self.0.read(buffer)
    }
}

#[cfg(windows)]
impl<P: Read> Read for Pipe<P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}
