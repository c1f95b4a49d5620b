//! The merchants' puzzle against a brute force that shares no code with the library.

use crate::common::{json, seeded};
use proptest::prelude::*;
use serde_json::json as value;
use std::collections::HashMap;

type State = [i64; 3];

struct Brute {
    merchants: i64,
    servants: i64,
    seats: i64,
}

impl Brute {
    fn is_legal(&self, [m, s, _]: State) -> bool {
        let safe = |m: i64, s: i64| m >= 0 && s >= 0 && (m == 0 || m >= s);
        safe(m, s) && safe(self.merchants - m, self.servants - s)
    }

    fn next(&self, [m, s, boat]: State) -> Vec<State> {
        let sign = 1 - 2 * boat;
        let loads = (0..=self.seats).flat_map(|p| (0..=self.seats - p).map(move |q| (p, q)));
        let states = loads.skip(1).map(|(p, q)| [m + sign * p, s + sign * q, 1 - boat]);
        states.filter(|&state| self.is_legal(state)).collect()
    }

    /// Every layer in queue order, and the number of shortest ways to each state.
    fn layers(&self) -> (Vec<Vec<State>>, HashMap<State, u128>) {
        let start = [self.merchants, self.servants, 1];
        let (mut layers, mut ways) = (vec![vec![start]], HashMap::from([(start, 1)]));
        while let Some(last) = layers.last().filter(|layer| !layer.is_empty()) {
            let mut layer = Vec::new();
            for (from, to) in
                last.iter().flat_map(|from| self.next(*from).into_iter().map(move |to| (from, to)))
            {
                if !ways.contains_key(&to) {
                    layer.push(to);
                }
                if layer.contains(&to) {
                    *ways.entry(to).or_insert(0) += ways[from];
                }
            }
            layers.push(layer);
        }
        (layers, ways)
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_search_agrees(servants in 0..14i64, lead in 0..4i64, seats in 1..7i64, depth in 0..9usize) {
        let merchants = (servants + lead).max(1);
        let brute = Brute { merchants, servants, seats };
        let ask = |command: &str| json(&format!("new {merchants} {servants} {seats}; {command}"));
        let (layers, ways) = brute.layers();
        let best = layers.iter().position(|layer| layer.contains(&[0, 0, 0]));

        let all = (0..=merchants).flat_map(|m| (0..=servants).flat_map(move |s| [[m, s, 0], [m, s, 1]]));
        let states = ask("states");
        prop_assert_eq!(&states["states"], &value!(all.filter(|&s| brute.is_legal(s)).collect::<Vec<_>>()));
        prop_assert_eq!(&states["reachable"], ways.len());

        for search in ["solve", "bfs all", "ucs all", "astar all", "astar people all"] {
            let result = ask(search);
            prop_assert_eq!(&result["crossings"], &value!(best), "{}", search);
            let path: Vec<State> = serde_json::from_value(result["path"].clone()).unwrap_or_default();
            prop_assert!(path.windows(2).all(|pair| brute.next(pair[0]).contains(&pair[1])));
        }
        let count = ways.get(&[0, 0, 0]).unwrap_or(&0).to_string();
        prop_assert_eq!(&ask("solutions")["count"], &count);
        prop_assert_eq!(&ask(&format!("matrix {}", best.unwrap_or(5)))["walks"], &count);

        let depth = depth.min(best.unwrap_or(layers.len() - 1));
        prop_assert_eq!(&ask(&format!("bfs {depth}"))["frontier"], &value!(layers[depth]));
    }
}
