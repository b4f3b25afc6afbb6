//! The app's storage: a folder with a file for each text.

use std::fs;
use std::path::PathBuf;

use ninefold_app::{Storage, words};
use walkdir::WalkDir;

pub struct Folder(pub PathBuf);

impl Storage for Folder {
    fn names(&self) -> Vec<String> {
        let name = |entry: walkdir::DirEntry| {
            Some(entry.path().strip_prefix(&self.0).ok()?.to_str()?.replace('\\', "/"))
        };
        WalkDir::new(&self.0).max_depth(3).into_iter().flatten().filter_map(name).collect()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.0.join(name);
        let text = path.exists().then(|| ninefold_files::read_text(path)).transpose();
        text.map_err(words::explain)
    }

    fn replace(&mut self, name: &str, old: Option<&str>, new: &str) -> Result<bool, String> {
        let path = self.0.join(name);
        // If the folder cannot be made, the save fails too, and says why.
        let _ = path.parent().map(fs::create_dir_all);
        let mut is_outdated = false;
        let saved = ninefold_files::update(path, |found| {
            is_outdated = found.as_deref() != old;
            if is_outdated { Err("it has changed".to_owned()) } else { Ok(new.to_owned()) }
        });
        if is_outdated { Ok(false) } else { saved.map(|()| true).map_err(words::explain) }
    }

    fn remove(&mut self, name: &str) {
        let _ = fs::remove_file(self.0.join(name));
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let path = self.0.join(name);
        let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&path, &aside).map_err(|error| words::explain(error.to_string()))?;
        Ok(aside.display().to_string())
    }
}
