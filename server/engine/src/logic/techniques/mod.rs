//! The finders, one family to a file.

pub(super) mod aligned;
pub(super) mod als;
pub(super) mod chains;
pub(super) mod colouring;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod intersections;
pub(super) mod rules;
pub(super) mod singles;
pub(super) mod strong_links;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod templates;
pub(super) mod uniqueness;
pub(super) mod wings;
