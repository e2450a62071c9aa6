//! Storage in a folder on disk.

use std::any::Any;
use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use directories::ProjectDirs;
use engine::Edit;

use crate::Storage;

/// Another copy of the program holds the lock for far less than this, unless it is stuck.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_PAUSE: Duration = Duration::from_millis(2);

/// Storage in a folder, which is made when it is first needed.
#[derive(Debug, Clone)]
pub struct Disk(Option<PathBuf>);

impl Disk {
    /// Storage in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(Some(folder.into()))
    }

    /// Storage in `TRICADE_DATA_DIR` if that is set, and else in the platform's data folder.
    pub fn data_folder() -> Self {
        let chosen = std::env::var_os("TRICADE_DATA_DIR").filter(|folder| !folder.is_empty());
        let usual = || Some(ProjectDirs::from("", "", "tricade")?.data_dir().to_owned());
        Self(chosen.map(PathBuf::from).or_else(usual))
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let unknown = || io::Error::other("there is no home folder; set TRICADE_DATA_DIR");
        let path = self.0.as_ref().ok_or_else(unknown)?.join(name);
        if name.contains('%')
            && !path.exists()
            && let Some(Ok(files)) = path.parent().map(fs::read_dir)
        {
            let is_it = |file: &OsStr| path.file_name() == Some(as_text(file).as_ref());
            let found = files.flatten().find(|file| is_it(&file.file_name()));
            return Ok(found.map_or(path, |file| file.path()));
        }
        Ok(path)
    }

    /// `proceed` is asked between the steps, so that a test can stop the write at each.
    fn write_in_steps(
        &self,
        name: &str,
        bytes: &[u8],
        mut proceed: impl FnMut() -> io::Result<()>,
    ) -> io::Result<()> {
        let path = self.path(name)?;
        // Through a link, so that a file which the player keeps elsewhere stays there.
        let path = fs::canonicalize(&path).unwrap_or(path);
        let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
        fs::create_dir_all(folder)?;
        // Made as any file is, since tempfile's own are for their owner alone.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        proceed()?;
        draft.as_file_mut().write_all(bytes)?;
        proceed()?;
        draft.as_file().sync_all()?;
        proceed()?;
        // Unlike tempfile's `persist`, this works on Windows while the old file is open.
        fs::rename(draft.path(), &path)?;
        draft.disable_cleanup(true);
        proceed()?;
        // This makes the new name last. Not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Storage for Disk {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(path) = self.path(name).ok().filter(|path| path.exists()) else { return Ok(None) };
        if !path.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write_in_steps(name, bytes, || Ok(()))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path(name)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        // Made now, so that the player who is shown its path finds it.
        let folder = self.path(folder)?;
        fs::create_dir_all(&folder)?;
        let files = fs::read_dir(folder)?.flatten().filter(|entry| entry.path().is_file());
        let names = files.map(|entry| as_text(&entry.file_name()));
        Ok(names.filter(|name| !name.starts_with('.')).collect())
    }

    fn update(&self, name: &str, text: &str, edit: &Edit) -> io::Result<()> {
        match File::options().write(true).open(self.path(name)?) {
            Ok(mut file) => edit.apply_to_file(&mut file),
            Err(_) => self.write(name, text.as_bytes()),
        }
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(self.path("")?)?;
        let file = File::create(self.path(".lock")?)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                    thread::sleep(LOCK_PAUSE);
                }
                Err(TryLockError::WouldBlock) => {
                    let cause = "another program holds the folder's lock";
                    return Err(io::Error::new(ErrorKind::TimedOut, cause));
                }
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                    return Err(error);
                }
                _ => return Ok(Box::new(file)),
            }
        }
    }

    fn location(&self, name: &str) -> Option<String> {
        Some(self.path(name).ok()?.display().to_string())
    }
}

/// A file's name, with each byte that is not UTF-8 as `%E9`, so that no two names look the same.
fn as_text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_each_step_of_a_write_the_file_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Disk::new(folder.path());
        let stored = || String::from_utf8(disk.read("a", 10).unwrap().unwrap()).unwrap();
        for (last_step, expected) in (1..).zip(["old", "old", "old", "new"]) {
            disk.write("a", b"old").unwrap();
            let mut step = 0;
            let outcome = disk.write_in_steps("a", b"new", || {
                step += 1;
                if step < last_step {
                    return Ok(());
                }
                // This is what a crash would leave, before any cleaning up.
                assert_eq!((stored(), disk.list("").unwrap()), (expected.into(), vec!["a".into()]));
                Err(ErrorKind::Interrupted.into())
            });
            assert!(outcome.is_err());
            assert_eq!(stored(), expected);
        }
    }
}
