//! The links of a position as a graph, and a breadth-first walk along them.

use std::collections::HashMap;

use super::links::{Node, Strong, Via, cell_links, house_links, set_links};
use crate::logic::board::Board;
use crate::logic::geometry::{Cells, Geometry};
use crate::variant::{Cell, MAX_SIZE};

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Houses with two places for a digit, and one digit throughout.
    OneDigit,
    /// Cells with two candidates.
    Cells,
    /// Both of those.
    Mixed,
    /// Those, and houses whose places for a digit fall into two groups.
    Groups,
    /// Almost locked sets, of one cell or more.
    Sets,
    All,
}

pub(super) struct Graph<G: Geometry> {
    nodes: Vec<Node<G>>,
    vias: Vec<Via<G>>,
    /// Each strong link in both directions, ordered by the node that it leaves.
    edges: Vec<Edge>,
    first_edge: Vec<usize>,
    /// For each node, `words` words with a bit for each node that it excludes.
    weak: Vec<u64>,
    words: usize,
}

/// The consequences of one node being false, a strong link at a time.
pub(super) struct Walk<'a, G: Geometry> {
    graph: &'a Graph<G>,
    start: usize,
    /// For each node found true, the edge that led to it.
    made_true_by: Vec<Option<u32>>,
    /// For each node found false, the true node that excludes it.
    made_false_by: Vec<usize>,
    is_false: Vec<u64>,
    newly_false: Vec<usize>,
    newly_true: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: u32,
    via: u32,
    to: u32,
}

impl Links {
    /// Whether a chain may change its digit by a weak link inside a cell.
    pub(super) fn turns(self) -> bool {
        matches!(self, Links::Mixed | Links::Groups | Links::All)
    }
}

impl<G: Geometry> Graph<G> {
    pub(super) fn new(position: &Board<G>, links: Links) -> Graph<G> {
        let (mut nodes, mut vias, mut edges) = (Vec::new(), Vec::new(), Vec::new());
        let mut singles = vec![[None::<u32>; MAX_SIZE]; position.geo.size().pow(2)];
        let place = |cell: Cell| position.geo.cell_need(cell).index();
        let mut groups = HashMap::new();
        let mut add = |link: Strong<G>| {
            let [from, to] = [link.from, link.to].map(|node| {
                let known = match node.cells.single() {
                    Some(cell) => &mut singles[place(cell)][node.digit.index()],
                    None => groups.entry((node.digit, node.cells)).or_default(),
                };
                *known.get_or_insert_with(|| {
                    nodes.push(node);
                    nodes.len() as u32 - 1
                })
            });
            let via = vias.len() as u32;
            vias.push(link.via);
            edges.extend([Edge { from, via, to }, Edge { from: to, via, to: from }]);
        };
        if links != Links::OneDigit {
            cell_links(position, &mut add);
        }
        if !matches!(links, Links::Cells | Links::Sets) {
            let grouped = matches!(links, Links::Groups | Links::All);
            position.geo.digits().for_each(|digit| house_links(position, digit, grouped, &mut add));
        }
        if matches!(links, Links::Sets | Links::All) {
            set_links(position, &mut add);
        }
        edges.sort_unstable();
        let first_edge =
            (0..=nodes.len() as u32).map(|node| edges.partition_point(|e| e.from < node)).collect();

        let words = nodes.len().div_ceil(64);
        let mut weak = vec![0; nodes.len() * words];

        for (index, node) in nodes.iter().enumerate() {
            let mut join = |a: usize, b: usize| {
                weak[a * words + b / 64] |= 1 << (b % 64);
                weak[b * words + a / 64] |= 1 << (a % 64);
            };
            let peers =
                node.seen.iter().filter_map(|cell| singles[place(cell)][node.digit.index()]);
            peers.for_each(|other| join(index, other as usize));
            match node.cells.single() {
                Some(cell) if links.turns() => (singles[place(cell)].iter().flatten())
                    .filter(|&&other| other as usize != index)
                    .for_each(|&other| join(index, other as usize)),
                Some(_) => {}
                None => {
                    (0..index).filter(|&b| node.excludes(&nodes[b])).for_each(|b| join(index, b))
                }
            }
        }
        Graph { nodes, vias, edges, first_edge, weak, words }
    }

    pub(super) fn nodes(&self) -> &[Node<G>] {
        &self.nodes
    }
}

impl<'a, G: Geometry> Walk<'a, G> {
    pub(super) fn new(graph: &'a Graph<G>) -> Walk<'a, G> {
        let len = graph.nodes.len();
        Walk {
            graph,
            start: 0,
            made_true_by: vec![None; len],
            made_false_by: vec![0; len],
            is_false: vec![0; graph.words],
            newly_false: Vec::with_capacity(len),
            newly_true: Vec::with_capacity(len),
        }
    }

    pub(super) fn restart(&mut self, start: usize) {
        self.start = start;
        self.made_true_by.fill(None);
        self.is_false.fill(0);
        self.is_false[start / 64] = 1 << (start % 64);
        self.newly_true.clear();
        self.newly_false.clear();
        self.newly_false.push(start);
    }

    /// Lengthens every chain by a strong link, and says whether any reached a new node.
    pub(super) fn advance(&mut self) -> bool {
        let graph = self.graph;
        for node in self.newly_true.drain(..) {
            let row = &graph.weak[node * graph.words..][..graph.words];
            for (word, (&excluded, known)) in row.iter().zip(&mut self.is_false).enumerate() {
                let mut fresh = excluded & !*known;
                *known |= fresh;
                while fresh != 0 {
                    let other = word * 64 + fresh.trailing_zeros() as usize;
                    fresh &= fresh - 1;
                    self.made_false_by[other] = node;
                    self.newly_false.push(other);
                }
            }
        }
        for node in self.newly_false.drain(..) {
            for index in graph.first_edge[node]..graph.first_edge[node + 1] {
                let to = graph.edges[index].to as usize;
                if self.made_true_by[to].is_none() {
                    self.made_true_by[to] = Some(index as u32);
                    self.newly_true.push(to);
                }
            }
        }
        !self.newly_true.is_empty()
    }

    /// The nodes that the last [`Walk::advance`] found true.
    pub(super) fn ends(&self) -> &[usize] {
        &self.newly_true
    }

    pub(super) fn path_to(&self, mut end: usize, path: &mut Vec<Strong<G>>) {
        let Graph { nodes, vias, edges, .. } = self.graph;
        path.clear();
        while let Some(index) = self.made_true_by[end] {
            let edge = edges[index as usize];
            let from = edge.from as usize;
            path.push(Strong { from: nodes[from], to: nodes[end], via: vias[edge.via as usize] });
            if from == self.start {
                break;
            }
            end = self.made_false_by[from];
        }
        path.reverse();
    }
}
