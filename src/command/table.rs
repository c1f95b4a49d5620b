//! The command table. Help, completion, inspection and the command reference all come from it.

use super::{Args, Session, groups};
use crate::report::{Failure, Report, Text, Tone, t};

/// What a command does.
pub type Handler = fn(&mut Session, Args) -> Result<Report, Failure>;

/// A command, declared once. Its prose is the messages `help-NAME` and `help-NAME-more`.
pub struct Command {
    /// What to type.
    pub name: &'static str,
    /// Other things to type, the usual Chinese name first.
    pub aliases: &'static [&'static str],
    /// The forms of what follows the name.
    pub usage: &'static str,
    /// Whole lines to try. Tests run each on the classic puzzle.
    pub examples: &'static [&'static str],
    /// Fixed words that may follow the name, for completion.
    pub words: &'static [&'static str],
    /// More words for completion, which depend on the session.
    pub more_words: fn(&Session) -> Vec<String>,
    /// Whether a file's name may follow.
    pub takes_file: bool,
    /// How much of the input is its own.
    pub extent: Extent,
    /// Whether it is a remark on the side, after which `explain` and `export` still mean the
    /// result before it.
    pub is_aside: bool,
    /// What it does.
    pub run: Handler,
}

/// How much of the input belongs to a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Up to the next `;`, `#` or line break.
    Statement,
    /// Its line and the lines after it, up to the next command: room for a pasted plan.
    Paste,
    /// Everything that was entered together with it, or the rest of its line in a script.
    Everything,
}

impl Command {
    /// A command that takes no arguments; a base for declaring the others.
    pub const fn new(name: &'static str, aliases: &'static [&'static str], run: Handler) -> Self {
        Self {
            name,
            aliases,
            usage: "",
            examples: &[],
            words: &[],
            more_words: |_| Vec::new(),
            takes_file: false,
            extent: Extent::Statement,
            is_aside: false,
            run,
        }
    }

    /// The name and what may follow it.
    pub fn synopsis(&self) -> String {
        format!("{} {}", self.name, self.usage).trim_end().into()
    }

    /// What it does, in a line.
    pub fn summary(&self) -> Text {
        t!(format!("help-{}", self.name))
    }

    /// What else there is to know.
    pub fn details(&self) -> Text {
        t!(format!("help-{}-more", self.name))
    }

    /// Its page of help.
    pub fn help(&self) -> Report {
        let aliases = Text::join(t!("list-comma"), self.aliases.iter().copied());
        Report::headed(self.synopsis().into())
            .say(self.summary())
            .say(self.details())
            .lines(Tone::Plain, (!self.examples.is_empty()).then(|| t!("help-examples")))
            .code(self.examples.iter().copied())
            .say(t!("help-aliases", aliases = aliases))
    }
}

/// The commands of one group of `help`.
pub struct Group {
    /// The group's name, by which the message `help-group` chooses its words.
    pub name: &'static str,
    parts: &'static [&'static [Command]],
}

impl Group {
    /// Its commands.
    pub fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        self.parts.iter().copied().flatten()
    }

    /// Its heading.
    pub fn title(&self) -> Text {
        t!("help-group", group = self.name)
    }
}

/// Every command, by group.
pub const GROUPS: [Group; 6] = [
    Group { name: "play", parts: &[groups::play::COMMANDS] },
    Group { name: "model", parts: &[groups::model::COMMANDS, groups::puzzles::COMMANDS] },
    Group { name: "search", parts: &[groups::search::COMMANDS] },
    Group { name: "analyse", parts: &[groups::analyse::COMMANDS, groups::check::COMMANDS] },
    Group {
        name: "keep",
        parts: &[groups::pictures::COMMANDS, groups::export::COMMANDS, groups::scripts::COMMANDS],
    },
    Group {
        name: "other",
        parts: &[groups::lessons::COMMANDS, groups::rust::COMMANDS, groups::general::COMMANDS],
    },
];

/// Every command.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    GROUPS.into_iter().flat_map(|group| group.commands())
}

/// Every name and alias, with its command.
pub fn names() -> impl Iterator<Item = (&'static str, &'static Command)> {
    commands().flat_map(|command| {
        [command.name]
            .into_iter()
            .chain(command.aliases.iter().copied())
            .map(move |name| (name, command))
    })
}

/// The command with this name or alias, in lower case.
pub fn find(name: &str) -> Option<&'static Command> {
    names().find(|(known, _)| *known == name).map(|(_, command)| command)
}
