//! What the evcxr notebooks call: results that display themselves, and checkers for exercises.
