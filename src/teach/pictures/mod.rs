//! The lattice and the state graph, worked out from a puzzle, a walk and a search.
