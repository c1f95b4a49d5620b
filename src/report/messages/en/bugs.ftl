bug-mistake = { $bug ->
    [flipped] the right bank's inequality points the wrong way
    [one-bank] the right bank is never tested
    [no-zero] a bank with nobody to protect counts as unsafe
    [strict] equal numbers count as unsafe (> for >=)
    [empty-boat] the boat may cross by itself
    [forget-boat] the visited marks ignore the boat's side
    [late-mark] states are marked on leaving the queue, not on entering
   *[no-visited] there are no visited marks
}
bug-still-on = The bug `{ $name }` is still planted. `bug off` removes it.
bug-dropped = The bug `{ $name }` does not apply to this puzzle, and has been removed.
