//! The module that the page starts with. It cannot draw pages, and so has no font.

fn main() {
    sudoku_wasm::install(sudoku_syntax::Press::NONE);
}
