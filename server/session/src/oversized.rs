//! Documents over the size limit. Their text is still followed, so that an undo brings them back.

use lsp_types::TextDocumentContentChangeEvent;
use ropey::Rope;

use crate::positions::Positions;
use crate::session::Session;

/// In bytes.
pub(crate) const MAX_DOCUMENT: usize = 48 << 20;
/// JSON's escapes can double the length of a text.
pub const MAX_MESSAGE: usize = 2 * MAX_DOCUMENT + (1 << 20);

impl Session {
    pub(crate) fn set_aside(&mut self, uri: &str, text: Rope) {
        self.close(uri);
        self.oversized.insert(uri.to_owned(), text);
        self.warn_of_size(uri, "is not checked while it is");
    }

    pub(crate) fn change_oversized(
        &mut self,
        uri: &str,
        version: i32,
        edits: &[TextDocumentContentChangeEvent],
    ) {
        let Some(mut text) = self.oversized.remove(uri) else { return };
        for edit in edits {
            let chars = Positions::new(&text, self.client.encoding).chars(edit.range);
            text.remove(chars.clone());
            text.insert(chars.start, &edit.text);
        }
        if text.len_bytes() <= MAX_DOCUMENT {
            self.open_text(uri, version, text);
        } else if text.len_bytes() <= MAX_MESSAGE {
            self.oversized.insert(uri.to_owned(), text);
        } else {
            self.refuse_unread(Some(uri));
        }
    }

    /// For a text that is too large even to follow.
    pub(crate) fn refuse_unread(&mut self, uri: Option<&str>) {
        match uri {
            Some(uri) => {
                self.close(uri);
                self.warn_of_size(uri, "is not checked until it is shortened and opened again");
            }
            None => {
                let limit = MAX_MESSAGE >> 20;
                self.outbox.warn(format!("A message was over the limit of {limit} MiB"));
            }
        }
    }

    fn warn_of_size(&mut self, uri: &str, outcome: &str) {
        let (name, limit) = (uri.trim_start_matches("file://"), MAX_DOCUMENT >> 20);
        self.outbox.warn(format!(
            "{name} is over the limit of {limit} MiB, and {outcome}. The command line reads collections of any size"
        ));
    }
}
