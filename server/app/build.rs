//! The binary embeds the Neovim plugin, so it is rebuilt when that changes.

fn main() {
    println!("cargo::rerun-if-changed=editors/nvim");
}
