//! A graph's states and moves are both written as the name of a node.

use super::{Graph, file, state};
use crate::puzzle::{Action, Document, Notation, State};
use crate::report::{Failure, Field, Lang, Text, t};

/// These end a command or stand between names, so no name has them.
pub(super) const PUNCTUATION: &str = ";；#＃\"“”`\\,，、。()（）[]{}【】<>→";
/// These may stand between names too, unless a node is called so.
const FILLERS: &[&str] = &["-", "--", "=", "to", "and", "then", "和", "到", "去"];
const MAX_WORDS: usize = 8;

impl Graph {
    /// Reads names, each of as many words as makes one.
    fn read_nodes(&self, typed: &str) -> Result<Vec<u32>, Failure> {
        let spaced = typed.replace("->", " ");
        let words = spaced.split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let (mut nodes, mut rest) = (Vec::new(), &words[..]);
        while let Some(&word) = rest.first() {
            let name = |length: usize| Some((self.names.find(&rest[..length].join(" "))?, length));
            let found = (1..=rest.len().min(MAX_WORDS)).rev().find_map(name);
            match found {
                Some((node, _)) => nodes.push(node),
                None if FILLERS.contains(&word) => {}
                None => nodes.extend(
                    self.read_joined(word)
                        .ok_or_else(|| Failure::syntax(self.names.unknown(word)))?,
                ),
            }
            rest = &rest[found.map_or(1, |(_, length)| length)..];
        }
        Ok(nodes)
    }

    /// Reads `'S'` or `S-A-G`.
    fn read_joined(&self, word: &str) -> Option<Vec<u32>> {
        word.trim_matches(['\'', '.'])
            .split(['-', '和'])
            .map(|name| self.names.find(name))
            .collect()
    }
}

impl Notation for Graph {
    fn command(&self, action: &Action) -> String {
        format!("move {}", self.names.get(action.0[0]))
    }

    fn describe(&self, action: &Action) -> Text {
        t!("digraph-go", node = self.node_name(action.0[0]))
    }

    fn label(&self, action: &Action) -> Text {
        self.node_name(action.0[0])
    }

    fn name(&self, state: &State) -> Text {
        self.node_name(state.0[0])
    }

    fn sort_key(&self, state: &State) -> u64 {
        self.names.rank(state.0[0]).into()
    }

    fn state_field(&self, state: &State) -> Field {
        self.names.get(state.0[0]).into()
    }

    fn read_action(&self, typed: &str, here: &State) -> Result<Action, Failure> {
        match self.read_nodes(typed)?[..] {
            [to] => Ok(Action::new(&[to])),
            [from, to] if from == here.0[0] => Ok(Action::new(&[to])),
            _ => Err(Failure::syntax(t!(
                "digraph-one-node",
                neighbours = self.neighbours(here.0[0])
            ))),
        }
    }

    fn read_states(&self, typed: &str, _: Option<&State>) -> Result<Vec<State>, Failure> {
        let nodes = self.read_nodes(typed)?;
        if nodes.is_empty() {
            return Err(Failure::syntax(self.names.unknown(typed)));
        }
        Ok(nodes.into_iter().map(state).collect())
    }

    fn words(&self, _: Lang) -> Vec<String> {
        self.names.iter().take(1000).map(String::from).collect()
    }

    fn file(&self) -> Option<Document> {
        Some(file::document(self))
    }
}
