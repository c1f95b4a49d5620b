//! What the reader is told of a problem.

use crate::notation::lexer::Lexicon;
use crate::notation::{Cast, Shape, UNITS, normalise};
use crate::puzzle::river::words::{self, numbers};
use crate::puzzle::{Model, kinds};
use crate::report::Lang;

pub(super) fn cast(model: &dyn Model) -> Cast {
    if let Some(puzzle) = model.downcast() {
        return words::cast(puzzle);
    }
    let (variables, start) = (model.variables(), model.start());
    let (shape, lexicon) = match state_names(model).filter(|_| variables.len() == 1) {
        Some(names) => (Shape::Name, names),
        None => (Shape::Amounts, variables_and_verbs(model)),
    };
    let most = variables.iter().map(|variable| variable.most.into()).collect();
    let goal = model.only_goal().unwrap_or_else(|| start.clone());
    Cast::plain(shape, lexicon, most, [numbers(&start.0), numbers(&goal.0)], model.name(&start))
}

/// The states' names, if they have any. Two that differ only in case are both left out.
fn state_names(model: &dyn Model) -> Option<Lexicon> {
    let mut lexicon = Lexicon::default();
    let names = model.words(Lang::En).iter().map(|name| normalise(name)).collect::<Vec<_>>();
    let first_words = names.iter().filter_map(|name| Some(name.split_once(' ')?.0));
    for name in names.iter().map(String::as_str).chain(first_words) {
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        if let (Ok([state]), false) = (model.read_states(name, None).as_deref(), is_shared) {
            lexicon.add(name, state.0[0] as usize);
        }
    }
    (!lexicon.listed.is_empty()).then_some(lexicon)
}

fn variables_and_verbs(model: &dyn Model) -> Lexicon {
    let (mut lexicon, variables) = (Lexicon::default(), model.variables());
    for (index, variable) in variables.iter().enumerate() {
        for name in [&variable.name.en, &variable.name.zh].into_iter().chain(&variable.aliases) {
            let name = normalise(name);
            let (word, digits) =
                name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
            lexicon.add(&name, index);
            lexicon.add(format!("{word} {digits}").trim(), index);
        }
    }
    UNITS.iter().for_each(|unit| lexicon.add_filler(unit));
    let actions = model.actions(&model.start()).unwrap_or_default();
    let commands: Vec<String> =
        actions.iter().map(|action| normalise(&model.command(action))).collect();
    let verbs =
        commands.iter().filter_map(|command| command.split(' ').find(|word| *word != "move"));
    for verb in kinds::verbs().map(|verb| verb as &str).chain(verbs) {
        lexicon.add(verb, variables.len());
    }
    lexicon
}
