//! Packing files as `.tar.gz` or `.zip`. The same files always give the same bytes.

use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::site::Files;

/// The start of 2000, since GNU tar warns of a file from 1970.
const MODIFIED: u64 = 946_684_800;

/// An archive in which all the files lie in one folder.
pub struct Archive<'a> {
    pub folder: &'a str,
    pub files: &'a Files,
    /// The names of the files that may be run.
    pub programs: &'a [&'a str],
}

impl Archive<'_> {
    pub fn tar_gz(&self) -> Result<Vec<u8>> {
        let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
        for (path, mode, bytes) in self.entries() {
            let mut header = tar::Header::new_gnu();
            header.set_size(bytes.len() as u64);
            header.set_mode(mode);
            header.set_mtime(MODIFIED);
            header.set_uid(0);
            header.set_gid(0);
            tar.append_data(&mut header, path, bytes)?;
        }
        Ok(tar.into_inner()?.finish()?)
    }

    pub fn zip(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, mode, bytes) in self.entries() {
            zip.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    fn entries(&self) -> impl Iterator<Item = (String, u32, &[u8])> {
        self.files.iter().map(|(name, bytes)| {
            let mode = if self.programs.contains(&name.as_str()) { 0o755 } else { 0o644 };
            (format!("{}/{name}", self.folder), mode, &bytes[..])
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, read_to_string};

    use super::{Archive, Files};

    #[test]
    fn only_programs_can_be_run_after_unpacking() {
        let files = Files::from([("a/b.txt".into(), "text".into()), ("run".into(), "code".into())]);
        let archive = Archive { folder: "top", files: &files, programs: &["run"] };
        let expected = ["top/a/b.txt 644 text", "top/run 755 code"];

        let packed = archive.tar_gz().unwrap();
        let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(&packed[..]));
        let listed = tar.entries().unwrap().map(Result::unwrap).map(|entry| {
            let (path, mode) = (entry.path().unwrap().into_owned(), entry.header().mode().unwrap());
            format!("{} {mode:o} {}", path.display(), read_to_string(entry).unwrap())
        });
        assert_eq!(Vec::from_iter(listed), expected);

        let mut zip = zip::ZipArchive::new(Cursor::new(archive.zip().unwrap())).unwrap();
        for (index, line) in expected.iter().enumerate() {
            let entry = zip.by_index(index).unwrap();
            let (path, mode) = (entry.enclosed_name().unwrap(), entry.unix_mode().unwrap() & 0o777);
            let text = read_to_string(entry).unwrap();
            assert_eq!(&format!("{} {mode:o} {text}", path.display()), line);
        }
    }
}
