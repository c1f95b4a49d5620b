//! CSV that a spreadsheet opens with its Chinese intact and its text left as text.

use super::prose;
use crate::report::{Lang, Table};
use std::borrow::Cow;
use std::io::{self, Write};

/// Writes rows of text for a spreadsheet.
#[derive(Debug)]
pub(crate) struct Writer<W: Write>(csv::Writer<W>);

impl<W: Write> Writer<W> {
    /// Begins with a byte-order mark, without which Excel assumes a local encoding.
    pub(crate) fn new(mut out: W) -> io::Result<Self> {
        out.write_all("\u{feff}".as_bytes())?;
        Ok(Self(csv::WriterBuilder::new().flexible(true).from_writer(out)))
    }

    /// Writes a row.
    pub(crate) fn row<T: AsRef<str>>(
        &mut self,
        cells: impl IntoIterator<Item = T>,
    ) -> io::Result<()> {
        for cell in cells {
            self.0.write_field(inert(cell.as_ref()).as_bytes()).map_err(cause)?;
        }
        self.0.write_record(None::<&[u8]>).map_err(cause)
    }

    /// Writes what is still held back.
    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Writes every row of these tables, with an empty row between one table and the next.
pub(crate) fn write(out: impl Write, tables: &[Table], lang: Lang) -> io::Result<()> {
    let mut writer = Writer::new(out)?;
    for (position, table) in tables.iter().enumerate() {
        if position > 0 {
            writer.row(["", ""])?;
        }
        prose::rows(table, lang)
            .try_for_each(|row| writer.row(row.into_iter().map(crate::report::math::in_ascii)))?;
    }
    writer.finish()
}

/// The crate's own conversion hides the kind, by which callers know a closed pipe or a full disk.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(inner) => io::Error::new(inner.kind(), error),
        _ => error.into(),
    }
}

/// A cell that a spreadsheet will neither run as a formula nor read as another number.
fn inert(cell: &str) -> Cow<'_, str> {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let opens_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if opens_formula
        && !cell.strip_prefix('-').is_some_and(|number| number.splitn(2, '.').all(is_digits))
    {
        return format!("'{cell}").into();
    }
    // To an accountant, (3) is -3 and (1,000) is -1000.
    let inside = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    match inside.filter(|inside| inside.split(',').all(is_digits)) {
        Some(inside) if !inside.contains(',') => format!("'{cell}").into(),
        Some(inside) if inside.split(',').skip(1).all(|group| group.len() >= 3) => {
            cell.replace(',', ", ").into()
        }
        _ => cell.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::Writer;

    #[test]
    fn csv_cells_are_neither_formulas_nor_accountants_negatives() {
        let pairs = [
            ("=1+1", "'=1+1"),
            (" @x", "' @x"),
            ("+x", "'+x"),
            ("-2+3", "'-2+3"),
            ("＝1", "'＝1"),
            ("-", "-"),
            ("-3", "-3"),
            ("(3)", "'(3)"),
            ("(1,000)", "(1, 000)"),
            ("(100,100,1)", "(100,100,1)"),
            ("a,\"b\"", "a,\"b\""),
        ];
        let mut bytes = Vec::new();
        let mut writer = Writer::new(&mut bytes).unwrap();
        writer.row(pairs.map(|(given, _)| given)).unwrap();
        writer.finish().unwrap();
        let mut reader = csv::Reader::from_reader(&bytes[..]);
        assert_eq!(reader.headers().unwrap(), &pairs.map(|(_, written)| written)[..]);
    }
}
