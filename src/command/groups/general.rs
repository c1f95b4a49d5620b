//! `more`, `lang`, `help` and `quit`.

use crate::command::recognition::unknown_command;
use crate::command::table::{self, Command, GROUPS};
use crate::command::{Args, Session};
use crate::report::{Failure, Field, Lang, Report, Table, Text, t};

pub const COMMANDS: &[Command] = &[
    Command { is_aside: true, ..Command::new("more", &["更多", "下一页"], more) },
    Command {
        usage: "[en | zh]",
        examples: &["lang zh", "lang en"],
        words: &["en", "zh"],
        is_aside: true,
        ..Command::new("lang", &["语言", "language"], lang)
    },
    Command {
        usage: "[COMMAND | all]",
        examples: &["help", "help bfs", "help all"],
        words: &["all"],
        more_words: |_| table::commands().map(|command| command.name.into()).collect(),
        is_aside: true,
        ..Command::new("help", &["帮助", "?", "？"], help)
    },
    Command { is_aside: true, ..Command::new("quit", &["退出", "exit", "q"], quit) },
];

fn more(session: &mut Session, args: Args) -> Result<Report, Failure> {
    args.finish()?;
    let page = session.next_page.take().ok_or_else(|| Failure::unavailable(t!("more-nothing")))?;
    let shown = page.shown();
    Ok(Report::default().table(page).field("first", shown.start + 1).field("last", shown.end))
}

fn lang(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let lang = args.take_as(Lang::named);
    args.finish()?;
    session.lang = lang.unwrap_or(session.lang);
    Ok(Report::saying(t!("lang-now")).field("lang", session.lang.code()))
}

fn help(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let names = Field::list(table::commands().map(|command| command.name));
    let name = |command: &Command| match session.lang {
        Lang::En => Text::from(command.name),
        Lang::Zh => Text::join(" ", [command.name, command.aliases[0]]),
    };
    if args.take("all") {
        args.finish()?;
        let rows =
            table::commands().map(|command| vec![name(command).into(), command.summary().into()]);
        let table = Table::new([t!("column-command"), t!("column-does")], rows.collect());
        return Ok(Report::default().table(table.paged(usize::MAX)).field("commands", names));
    }
    if let Some(word) = args.take_as(|word| Some(word.to_owned())) {
        let command = table::find(&word).ok_or_else(|| unknown_command(&word))?;
        return Ok(command.help().field("commands", Field::list([command.name])));
    }
    let rows = GROUPS.iter().map(|group| {
        vec![
            group.title().into(),
            Text::join("  ", group.commands().map(|command| command.name)).into(),
        ]
    });
    Ok(Report::default()
        .table(Table::new([Text::EMPTY, t!("column-command")], rows.collect()))
        .say(t!("help-start"))
        .code([
            t!("help-try-move"),
            t!("help-try-explain"),
            t!("help-try-states"),
            t!("help-try-bfs"),
            t!("help-try-lesson"),
        ])
        .tip(t!("help-footer"))
        .field("commands", names))
}

fn quit(session: &mut Session, mut args: Args) -> Result<Report, Failure> {
    let only_the_lesson = args.take("lesson") || args.take("课程");
    args.finish()?;
    if only_the_lesson {
        return super::lessons::leave(session);
    }
    session.is_over = true;
    Ok(Report::saying(t!("goodbye")))
}
