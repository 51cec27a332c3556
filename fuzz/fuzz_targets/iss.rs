#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| sudoku_fuzz::foreign::iss(data));
