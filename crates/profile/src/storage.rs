//! Where a profile keeps its files, and a storage that is only memory.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use engine::Edit;

/// A place for named files, such as `scores.json` and `replays/one.replay`.
pub trait Storage {
    /// A file's bytes, or `None` if there is no such file. It may stop once past `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file for good. If this fails or is interrupted, the old file stays whole.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes a file, if it is there.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The names of the files in a folder, without the folder's own.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Makes a replay that is being recorded into `text`. Applying `edit` to the file has the same
    /// result, and may be quicker.
    fn update(&self, name: &str, text: &str, edit: &Edit) -> io::Result<()> {
        let _ = edit;
        self.write(name, text.as_bytes())
    }

    /// Keeps other programs from getting the lock until the answer is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Where a person finds a file or folder, if they can.
    fn location(&self, name: &str) -> Option<String> {
        let _ = name;
        None
    }
}

/// Storage that lasts as long as the program. Clones share their files.
#[derive(Debug, Clone, Default)]
pub struct Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn read(&self, name: &str, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.0.borrow().keys().filter_map(inside).collect())
    }
}
