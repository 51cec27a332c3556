//! The module that can print, for VS Code and for the page when it is asked to.

fn main() {
    sudoku_wasm::install(sudoku_syntax::Press::BUILT_IN);
}
