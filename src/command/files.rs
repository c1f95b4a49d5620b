//! The one place that reads users' files, and the one that writes them.

use crate::report::{Failure, FailureKind, t};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Text from bytes in any common encoding: UTF-8, UTF-16 with its mark, GBK and so on.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into()
}

/// A file's text.
pub fn read(path: impl AsRef<Path>) -> Result<String, Failure> {
    let path = path.as_ref();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| failure("file-unreadable", path, &error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let path = path.display().to_string();
        return Err(FailureKind::Limit.because(t!(
            "file-too-large",
            path = path,
            mib = MAX_FILE_BYTES >> 20
        )));
    }
    Ok(decode(&bytes))
}

/// Writes a file whole or not at all. A file that exists is replaced only with `overwrite`.
pub fn write(
    path: impl AsRef<Path>,
    overwrite: bool,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let path = path.as_ref();
    let attempt = || {
        // Through a link, it is the file linked to that is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let old = fs::metadata(&target).ok();
        match &old {
            Some(old) if !old.is_file() => return Err(ErrorKind::IsADirectory.into()),
            Some(_) if !overwrite => return Err(ErrorKind::AlreadyExists.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let folder = target.parent().unwrap_or(Path::new(""));
        // Made like any new file, since the library's own are private to their owner.
        let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        let mut out = BufWriter::new(draft.as_file());
        content(&mut out)?;
        let file = out.into_inner()?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        (if overwrite { draft.persist(&target) } else { draft.persist_noclobber(&target) })?;
        Ok(())
    };
    attempt().map_err(|error| failure("file-unwritable", path, &error))
}

/// A path as it has to be typed after a command.
pub fn as_typed(path: &str) -> String {
    let is_word = path.contains('.') && !path.contains([' ', ';', '#', ',', '(']);
    if is_word { path.into() } else { format!("\"{path}\"") }
}

fn failure(id: &'static str, path: &Path, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => t!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!("io-denied"),
        ErrorKind::AlreadyExists => t!("io-exists"),
        ErrorKind::IsADirectory => t!("io-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("io-full"),
        _ => error.to_string().into(),
    };
    FailureKind::File.because(t!(id, path = path.display().to_string(), cause = cause))
}
