//! Links to the web page.

use serde_json::{Value, json};

use crate::window::{Machine, Window};
use crate::{GAME, PUZZLE};

fn link(window: &Window, site: &str) -> Value {
    window.notify("workspace/didChangeConfiguration", json!({ "settings": { "site": site } }));
    window.call("export", json!({ "format": "link" }))
}

#[test]
fn a_link_holds_the_givens_and_rules_and_opens_as_a_link_or_pasted() {
    let mut window = Machine::new().open(&format!("{PUZZLE}\n"));
    window.fill(2);
    assert!(link(&window, "")["message"].as_str().unwrap().contains("sudoku.site"));
    assert!(link(&window, "example.org")["message"].as_str().unwrap().contains("must be like"));
    let classic = link(&window, "https://example.org/play/")["text"].take();
    assert_eq!(classic, format!("https://example.org/play/#{}", PUZZLE.replace('.', "0")));

    window.play(json!({ "move": "new", "size": "6", "variants": ["jigsaw", "arrow"], "seed": 1 }));
    let (variant, fresh) = (link(&window, "https://example.org")["text"].take(), window.state());
    for (address, field) in
        [(&variant, "link"), (&variant, "text"), (&classic, "link"), (&classic, "text")]
    {
        let mut friend = Machine::new().open("");
        friend.play(json!({ "move": "open", field: address }));
        let state = friend.state();
        assert_eq!(state["status"], "ready");
        if address == &variant {
            assert_eq!(
                [&state["rules"], &state["houses"], &state["left"]],
                [&fresh["rules"], &fresh["houses"], &fresh["left"]]
            );
        } else {
            assert!(friend.text.contains(PUZZLE));
        }
    }
}

#[test]
fn a_link_resumes_its_game_and_one_that_is_cut_anywhere_opens_no_other() {
    let mut window = Machine::new().open(GAME);
    window.fill(2);
    let played = window.text.clone();
    window.play(json!({ "move": "new", "size": "4", "variants": ["killer"], "seed": 1 }));
    let (address, rules) =
        (link(&window, "https://example.org")["text"].take(), window.state()["rules"].take());
    window.play(json!({ "move": "open", "link": format!("#{PUZZLE}") }));
    assert_eq!(window.text, played);

    let address = address.as_str().unwrap();
    for end in address.find('#').unwrap()..address.len() {
        let answer = window.call("move", json!({ "move": "open", "link": address[..=end] }));
        if answer["ok"] == true {
            window.apply(window.edits_of(&answer));
            assert_eq!(window.state()["rules"], rules, "{end}");
        } else {
            assert!(
                answer["message"].as_str().unwrap().starts_with("The link cannot be opened. "),
                "{answer}"
            );
        }
    }
}
