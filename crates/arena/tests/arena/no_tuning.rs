//! `tune` and `--set` in a normal build.

use libtest_mimic::Trial;

use crate::support::Folder;

pub fn trials() -> Vec<Trial> {
    crate::trials![tuning_says_which_build_it_needs]
}

fn tuning_says_which_build_it_needs() {
    let folder = Folder::new();
    folder.fails(1, "tune --nodes 5000 --pairs 10", "--features tune");
    folder.fails(2, "match ultimate max max --set futility --set base", "--features tune");
}
