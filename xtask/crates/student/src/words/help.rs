//! The Spanish for `--help`. The English is in the comments that clap reads.

use clap::{Arg, ArgAction, Command};

/// Each student's command, and what it does.
pub const COMMANDS: [(&str, &str); 9] = [
    ("list", "Lista las katas y cuánto llevas"),
    ("show", "Muestra el enunciado de una kata"),
    (
        "grade",
        "Corrige tus soluciones y explica el fallo más pequeño",
    ),
    ("watch", "Vuelve a corregir cada vez que guardas"),
    (
        "run",
        "Llama a tu función con una entrada, o ejecuta un test o tu programa",
    ),
    ("trace", "Muestra los valores de tu código, línea a línea"),
    ("hint", "Da la siguiente pista de una kata"),
    (
        "reset",
        "Empieza una kata de nuevo y guarda una copia de tu trabajo",
    ),
    (
        "solution",
        "Muestra la solución de referencia cuando la tuya pasa",
    ),
];

/// Each argument's field, and its help.
const ARGUMENTS: [(&str, &str); 16] = [
    (
        "course",
        "La carpeta del curso [si no: la que rodea a la actual]",
    ),
    (
        "lang",
        "El idioma: `en` o `es` [si no: KATA_LANG, o el del terminal]",
    ),
    ("kata", "El nombre de la kata"),
    ("katas", "Las katas que corregir [si no: todas]"),
    (
        "format",
        "El formato: text, json, markdown, github, junit, gradescope o classroom50",
    ),
    ("output", "Escribe el informe en FILE, no en la pantalla"),
    (
        "min_score",
        "Sale con 0 desde este porcentaje de los puntos, y con 1 por debajo",
    ),
    ("lint", "Añade los consejos de clippy, que nunca puntúan"),
    ("reference", "Usa las soluciones de referencia"),
    (
        "submission",
        "Usa, confinado, el código de la copia de otra persona",
    ),
    (
        "no_sandbox",
        "No confina el código ajeno. Úsalo solo si te fías de él",
    ),
    ("hidden", "Corrige también los casos ocultos que hay en DIR"),
    (
        "arguments",
        "Los argumentos de la función, o un test. Un único texto puede llegar por la entrada estándar",
    ),
    (
        "row",
        "Toma los argumentos de la fila N de un grupo de casos, contando desde 1",
    ),
    ("force", "La muestra aunque la tuya todavía no pase"),
    ("version", "Muestra la versión"),
];

const AFTER: &str = "Códigos de salida: 0 nada falla, 1 algo pierde puntos, 2 no se pudo corregir.
`cargo xtask help COMANDO` cuenta más de un comando.
Los comandos para docentes están en inglés: `cargo xtask --lang en --help`.";

/// The same command line, with all of a student's help in Spanish.
pub fn in_spanish(command_line: Command) -> Command {
    let mut template = "{about}\n\nUso: {usage}\n\nPara estudiantes:\n".to_owned();
    let version = Arg::new("version").short('V').long("version");
    let mut command_line = command_line
        .disable_version_flag(true)
        .arg(version.action(ArgAction::Version))
        .mut_args(argument);
    for (name, about) in COMMANDS {
        template += &format!("  {name:10}{about}\n");
        command_line = command_line.mut_subcommand(name, |english| command(english).about(about));
    }
    let help = Arg::new("help").short('h').long("help").global(true);
    command_line
        .disable_help_flag(true)
        .arg(help.action(ArgAction::Help).help("Muestra esta ayuda"))
        .about("Corrige katas de Rust y ayuda a resolverlas")
        .after_help(AFTER)
        .help_template(template + "\nOpciones:\n{options}{after-help}")
}

fn command(english: Command) -> Command {
    let mut template = "{about}\n\nUso: {usage}\n\n".to_owned();
    if english.get_positionals().next().is_some() {
        template += "Argumentos:\n{positionals}\n\n";
    }
    template += "Opciones:\n{options}";
    if english.get_name() == "trace" {
        template += "\n\nSin entrada ni test, sigue el fallo más pequeño.";
    }
    english.mut_args(argument).help_template(template)
}

fn argument(english: Arg) -> Arg {
    let (_, help) = ARGUMENTS
        .iter()
        .find(|(field, _)| english.get_id() == field)
        .expect("a test checks that every argument is listed");
    let mut help = (*help).to_owned();
    if english.get_id() == "kata" && !english.is_required_set() {
        help += " [si no: en la que estás trabajando]";
    }
    // clap would list these in English.
    let has_choices = english.get_id() == "format";
    english
        .help(help)
        .hide_default_value(has_choices)
        .hide_possible_values(has_choices)
}
