//! `sudoku/export`

use base64::Engine;
use sudoku_ide::{Refusal, View};
use sudoku_protocol::{At, Export, ExportOptions, Place};
use sudoku_syntax::{Booklet, Format, PageSetup, Paper, Remarks, challenge};

use super::lookup;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::games::Standing;
use crate::jobs::Purpose;
use crate::rooms::web_address;
use crate::session::Session;

/// The id of the one format that holds a time, and so is written here.
pub(super) const CHALLENGE: &str = "challenge";

/// The id of a link to the web page, whose address is a setting.
pub(super) const LINK: &str = "link";

impl Session {
    pub(crate) fn export(&mut self, caller: &Caller, params: At<ExportOptions>) -> Handled<Export> {
        let At { place, options } = params;
        let view = match self.puzzle_in(&place) {
            Ok(puzzle) => puzzle.view,
            Err(refusal) => return Ok(refused(refusal)),
        };
        if options.format.as_deref() == Some(CHALLENGE) {
            let standing = self.standing(&place.uri, &view)?.unwrap_or_default();
            return Ok(challenge_code(&view, &standing).unwrap_or_else(refused));
        }
        if options.format.as_deref() == Some(LINK) {
            return Ok(page_link(self.settings.site.as_deref(), &view).unwrap_or_else(refused));
        }
        match self.start_export(caller, &place, view, &options) {
            Ok(()) => Err(NoResult::AnsweredApart),
            Err(refusal) => Ok(refused(refusal)),
        }
    }

    fn start_export(
        &mut self,
        caller: &Caller,
        place: &Place,
        view: View,
        options: &ExportOptions,
    ) -> Result<(), Refusal> {
        let format = lookup("format", &options.format, Format::from_id)?.unwrap_or(Format::Sudoku);
        let setup = page_setup(options, format)?;
        let open = self.documents.get(&place.uri).filter(|_| options.all == Some(true));
        let (whole, caller) = (open.map(|open| open.document.clone()), caller.clone());
        let press = self.press;
        self.start_job(
            Purpose::request(&place.uri, &caller),
            move |cancel| {
                let (bytes, remarks) = match whole {
                    Some(document) => sudoku_ide::export(
                        document.views(0..usize::MAX),
                        format,
                        &setup,
                        press,
                        cancel,
                    ),
                    None => sudoku_ide::export([view].into_iter(), format, &setup, press, cancel),
                }?;
                let (text, base64) = match format {
                    Format::Pdf => (None, Some(base64::prelude::BASE64_STANDARD.encode(bytes))),
                    _ => (String::from_utf8(bytes).ok(), None),
                };
                let (message, extension) = (in_brief(&remarks), format.extension());
                Ok(Export {
                    ok: true,
                    message,
                    warnings: remarks.warnings,
                    text,
                    base64,
                    extension,
                })
            },
            move |session, export| session.outbox.reply(&caller, export.unwrap_or_else(refused)),
        );
        Ok(())
    }
}

fn page_setup(options: &ExportOptions, format: Format) -> Result<PageSetup, Refusal> {
    let on_cover = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
    let cover = Booklet { title: on_cover(&options.title), author: on_cover(&options.author) };
    let is_booklet = options.booklet.unwrap_or(cover != Booklet::default());
    let setup = PageSetup {
        paper: lookup("paper", &options.paper, Paper::from_id)?.unwrap_or(Paper::A4),
        per_page: options.per_page.unwrap_or(1),
        solutions: options.solutions.unwrap_or(is_booklet),
        large_print: options.large_print == Some(true),
        booklet: is_booklet.then_some(cover),
    };
    if (is_booklet || setup.large_print) && !format.is_paged() {
        return Err(
            format!("A booklet or large print needs pages, which {} lacks", format.name()).into()
        );
    }
    setup.check()?;
    Ok(setup)
}

fn in_brief(remarks: &Remarks) -> Option<String> {
    let warning = remarks.warnings.first().map(|first| match remarks.warnings.len() - 1 {
        0 => first.clone(),
        more => format!("{first} (and {more} more)"),
    });
    remarks.dropped.iter().cloned().chain(warning).reduce(|both, next| both + "; " + &next)
}

fn challenge_code(view: &View, standing: &Standing) -> Result<Export, Refusal> {
    let why_no_time = match &standing.round {
        round if round.won_at.is_none() => Some("you have not solved the puzzle"),
        round if !round.is_unaided() => Some("your time is not all your own"),
        _ => None,
    };
    let time = why_no_time.is_none().then_some(standing.elapsed);
    let givens = view.variant().as_classic(view.puzzle()?.givens());
    let givens =
        givens.ok_or("A challenge code can hold only a classic puzzle: copy a link instead")?;
    Ok(Export {
        ok: true,
        message: why_no_time.map(|why| format!("The code holds no time to beat, since {why}")),
        text: Some(challenge::encode(&givens, time)),
        extension: "txt",
        ..Export::default()
    })
}

fn page_link(site: Option<&str>, view: &View) -> Result<Export, Refusal> {
    let site =
        site.ok_or("A link needs the web page's address: put that in the setting sudoku.site")?;
    let site = web_address("The setting sudoku.site", site)?;
    let slash = if site.ends_with(".html") { "" } else { "/" };
    let text = format!("{site}{slash}#{}", sudoku_ide::link_fragment(view)?);
    Ok(Export { ok: true, text: Some(text), extension: "txt", ..Export::default() })
}

pub(super) fn refused(refusal: Refusal) -> Export {
    Export { message: Some(refusal.to_string()), ..Export::default() }
}
