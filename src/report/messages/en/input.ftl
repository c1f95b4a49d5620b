command-clear = In a terminal, Ctrl-L clears the screen. To start again, `reset` clears the walk and `bfs reset` the search.
command-unknown = There is no command "{ $typed }". `help` lists them.
command-misspelt = There is no command "{ $typed }". Did you mean `{ $meant }`? Nothing was done.
command-too-long = That line is longer than the limit of { $mib } MiB, and was not run. Put long input in a file.
not-utf8 = The terminal sent text that is not UTF-8, so the line was dropped. Set the terminal's encoding to UTF-8.
window-held-open = To get the prompt, double-click rivercross.exe itself. Press Enter to close this window.
args-usage = { $cause } Usage: `{ $usage }`. See `help { $name }`.
args-unexpected = "{ $typed }" does not belong here.
args-misspelt = "{ $typed }" does not belong here. Did you mean `{ $meant }`?
args-after-file = "{ $typed }" does not belong here. A file name with spaces goes in double quotes.
args-no-file = A file name is needed.
number-too-small = { $typed } is too small: the least is { $least }.
number-too-large = { $typed } is past the limit of { $most }.

usage-move = { $kinds_are ->
        [many] To cross, name who goes, as in `move { $names }`, or give a number for each kind ({ $kinds }).
       *[few] To cross, give a number for each kind ({ $kinds }), as in `move { $numbers }`, or use names, as in `move { $names }`.
    }
load-missing = Who is to cross?
load-unknown = Nobody here is called "{ $typed }".
load-misspelt = Nobody here is called "{ $typed }". Did you mean `{ $meant }`?
load-negative = A load has no minus signs: the boat always leaves from the bank it is on.
load-fraction = "{ $typed }" is not a whole number. Separate numbers with a space or a comma.
load-run-together = "{ $typed }" could be one number or several. Put a space between numbers.
load-wrong-count = "{ $typed }" is { $given } { $given ->
    [one] number
   *[other] numbers
}, but a load here has { $needed }.
load-unpaired = In "{ $typed }" it is not clear which number goes with which name.
load-round-trip = That is more than one crossing. Put `;` between them.
state-unreadable = "{ $typed }" is not a state. Write how many of each kind are on the left bank, then 1 if the boat is there and 0 if not, as in `{ $example }`.
state-lacks-boat = In { $typed } the boat's side is missing. Add 1 if it is at the left bank and 0 if not, as in `{ $example }`.

file-unreadable = Cannot read { $path }: { $cause }
file-unwritable = Did not write { $path }: { $cause }
file-too-large = { $path } is larger than the limit of { $mib } MiB.
io-not-found = there is no such file or folder. Check the name.
io-denied = permission was refused. Choose another place.
io-exists = it exists already. Choose another name, or add `overwrite` to replace it.
io-folder = it is not an ordinary file. Give a file's name.
io-in-use = another program has it open. If that is Excel or Word, close it there and try again.
io-bad-name = no file can have that name. Keep it short, and leave out < > : " | ? and *.
io-full = the disk is full. Free some space, or choose another disk.
saved = Saved the puzzle and { $crossings } { $crossings ->
    [one] crossing
   *[other] crossings
}. `run { $path }` restores them.
save-puzzle-too-long = The puzzle is longer than the { $mib } MiB that a line of a script may have, so nothing was saved. Keep its file, and write the walk with `export FILE.csv` after `history`.
save-too-long = The script would be larger than the { $mib } MiB that `run` reads, so it was not saved. `export FILE.csv` after `history` writes the walk.
script-stopped = { $path }, line { $line }: { $cause } The script stopped there.
script-runs-itself = { $path } is already running, and would run itself for ever. Remove that `run` line.
script-too-deep = Scripts may run other scripts only { $most } deep.
load-other-way = The boat is at the { $bank }, so the next crossing goes the other way. Nothing was done.
load-is-state = If you meant states, put `explain`, `predict` or `check` before them.

rest-not-run = The commands after it were not run.
io-not-beside = a lesson that is run out of sight reads only the files in its own folder. Put the file beside the lesson.
file-later-format = it is in format { $found }, and this rivercross knows only format { $known }. Install a later rivercross.
paste-how = After `check paste`, paste the plan, then type `end` on a line of its own.
export-matlab-taken = In Matlab the name { $name } is taken, by the language or by a variable of this script, so the file would not run properly. Try `export { $better }`.
help-resume = Take up where you left off last time.
help-resume-more = The prompt keeps your puzzle, your walks and your place in a lesson, however it is closed. A walk made since is set aside for `undo puzzle`.
resume-lesson = Last time you were at step { $step } of lesson { $name }. `resume` takes it up there.
resume-walk = { $moves ->
        [0] Last time you had walks set aside
        [one] Last time you had made 1 move
       *[other] Last time you had made { $moves } moves
    }. `resume` goes on from there.
resume-nothing = There is no earlier sitting to take up. `run FILE` restores a walk that was saved.
resume-damaged = What was kept of the last sitting cannot be read.
resumed = Back where you left off.
