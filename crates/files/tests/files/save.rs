use std::fs;
use std::path::PathBuf;

use ninefold_files::{MAX_FILE_BYTES, check_writable, save, update};
use tempfile::TempDir;

use crate::assert_fails;

fn saved(text: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    save(&path, text).unwrap();
    (folder, path)
}

#[test]
fn a_save_replaces_a_file_and_no_draft_is_left() {
    let (folder, path) = saved("old");
    save(&path, "new").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_old_file_is_never_written_to() {
    let (folder, path) = saved("old");
    let old_file = folder.path().join("link");
    fs::hard_link(&path, &old_file).unwrap();
    save(&path, "new").unwrap();
    assert_eq!(fs::read_to_string(old_file).unwrap(), "old");
}

#[test]
fn a_failed_save_names_its_cause_and_changes_nothing() {
    let (folder, path) = saved("old");
    assert_fails(save(folder.path().join("no/game.txt"), ""), "its folder does not exist");
    assert_fails(save(folder.path(), ""), "it is a directory");
    assert_fails(save(folder.path().join("n".repeat(5_000)), ""), "cannot save");
    assert_fails(save(format!("{}/", folder.path().join("new").display()), ""), "names no file");
    assert_fails(save("", ""), "names no file");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_fails(save(&path, "new"), "game.txt: it is read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::net::UnixListener;

    use super::{assert_fails, save, saved};

    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        let (folder, path) = saved("old");
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let plain = folder.path().join("plain");
        fs::write(&plain, "").unwrap();
        assert_eq!(mode(&path), mode(&plain));
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        save(&path, "new").unwrap();
        assert_eq!(mode(&path), 0o640);
    }

    #[test]
    fn a_symbolic_link_is_followed_even_to_a_new_file() {
        let (folder, path) = saved("old");
        let link = |name: &str, target: &str| {
            symlink(target, folder.path().join(name)).unwrap();
            folder.path().join(name)
        };
        link("first", "game.txt");
        let second = link("second", "first");
        save(&second, "new").unwrap();
        assert!(second.is_symlink() && fs::read_to_string(path).unwrap() == "new");
        save(link("ahead", "later.txt"), "later").unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("later.txt")).unwrap(), "later");
        assert_fails(save(link("loop", "loop"), ""), "cannot save");
    }

    #[test]
    fn what_is_not_a_regular_file_is_not_replaced() {
        let (folder, _) = saved("");
        let path = folder.path().join("socket");
        let _socket = UnixListener::bind(&path).unwrap();
        assert_fails(save(&path, ""), "not a regular file");
    }
}

#[test]
fn a_save_deletes_the_drafts_that_a_kill_left_and_no_others() {
    let (folder, path) = saved("old");
    for name in [".ninefold-killed", ".ninefold-settings"] {
        fs::write(folder.path().join(name), "half a ga").unwrap();
    }
    save(&path, "new").unwrap();
    let mut names: Vec<_> =
        fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".ninefold-settings", "game.txt"]);
}

#[test]
fn updates_at_the_same_time_all_get_in() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("marks.txt");
    let add = |old: Option<String>| Ok::<_, String>(old.unwrap_or_default() + "x");
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| (0..10).for_each(|_| update(&path, add).unwrap()));
        }
    });
    assert_eq!(fs::read_to_string(path).unwrap().len(), 60);
}

#[test]
fn a_refused_change_a_text_past_the_limit_and_a_check_leave_the_file_as_it_was() {
    let (folder, path) = saved("old");
    assert_fails(update(&path, |old| Err(old.unwrap())), "game.txt: old");
    assert_fails(save(&path, &"a".repeat(MAX_FILE_BYTES as usize + 1)), "64 MiB");
    assert_fails(check_writable(folder.path().join("no/new.txt")), "its folder does not exist");
    check_writable(&path).unwrap();
    check_writable(folder.path().join("new.txt")).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
