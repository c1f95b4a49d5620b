//! Puzzle files.

#![no_main]

use rivercross::puzzle::file;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(spec) = file::read(text) else { return };
    assert_eq!(file::read(&file::write(&spec)).as_ref(), Ok(&spec));
    assert_eq!(file::read_inline(&file::write_inline(&spec)).as_ref(), Ok(&spec));
});
