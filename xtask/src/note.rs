//! What a report tells a student about how their work was found, in both languages.

use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::render::phrase::Phrase;
use kata_harness::support::text::{count, shorten};

use crate::deadline::Deadline;

const MAX_PATHS_LISTED: usize = 5;
const MAX_PATH_LENGTH: usize = 200;

/// One note. Names of files and branches come as the student chose them.
pub enum Note<'a> {
    TakenFor {
        found: &'a str,
        root: &'a str,
    },
    NotGraded {
        /// The root files of the katas that have no work.
        roots: &'a [String],
        files: &'a [String],
    },
    NoCommits,
    AllLate,
    NoHead {
        graded: &'a str,
    },
    FromBranch {
        kata: &'a str,
        branch: &'a str,
        commit: &'a str,
    },
    CoursesSolution {
        kata: &'a str,
        commit: &'a str,
    },
    Rejected {
        kata: &'a str,
    },
    MergedLater {
        commit: &'a str,
    },
    NotPushed {
        commit: &'a str,
        time: String,
    },
    NotDue {
        deadline: &'a Deadline,
    },
    OnTime {
        commit: &'a str,
        deadline: &'a Deadline,
    },
    Late {
        commit: &'a str,
        deadline: &'a Deadline,
        days: u32,
        score: u32,
        penalty: u32,
        /// Whether nothing else goes into the mark.
        is_all: bool,
    },
    LaterWork,
}

impl Note<'_> {
    pub fn words(&self) -> LocalizedText {
        LocalizedText::both(self.english(), self.spanish())
    }

    fn english(&self) -> String {
        match self {
            Self::TakenFor { found, root } => {
                format!("{} was taken for {root}.", shorten(found, MAX_PATH_LENGTH))
            }
            Self::NotGraded { roots, files } => format!(
                "No work was found in {}. {}Hand in one copy of your work, as plain \
                 files at exactly the right path, capitals too. If you do not have a kata yet, \
                 merge the course's latest release.",
                list(roots, Language::English),
                sentence("Not graded", files, Language::English)
            ),
            Self::NotDue { deadline } => {
                format!("This is not due until {deadline}, so there is no mark yet.")
            }
            Self::OnTime { commit, deadline } => format!(
                "The commit {commit:.8} was graded: when the work was collected, it was the last \
                 one up to your deadline, {deadline}."
            ),
            Self::Late {
                commit,
                deadline,
                days,
                score,
                penalty,
                is_all,
            } => format!(
                "The commit {commit:.8} was graded, as it gives the best mark. It is {} late for \
                 your deadline, {deadline}, so its {score} points lose {penalty}: {} {}.",
                count(*days as usize, "day"),
                if *is_all {
                    "the mark is"
                } else {
                    "that leaves"
                },
                score - penalty
            ),
            Self::LaterWork => {
                "Later work on these katas came too late, or would not have raised the mark.".into()
            }
            Self::NotPushed { commit, time } => format!(
                "The commit {commit:.8} had not been pushed at {time}, so it counts as made after that."
            ),
            Self::NoCommits => "The repository has no commits.".into(),
            Self::AllLate => "Every commit was made after the deadline.".into(),
            Self::NoHead { graded } => {
                format!("The repository's HEAD names no branch, so {graded} was graded.")
            }
            Self::FromBranch {
                kata,
                branch,
                commit,
            } => format!(
                "{kata} was graded at the commit {commit:.8}, on the branch {}.",
                shorten(branch, MAX_PATH_LENGTH)
            ),
            Self::CoursesSolution { kata, commit } => format!(
                "The commit {commit:.8} does not count for {kata}: it is, or builds on, a solution \
                 that the course has published."
            ),
            Self::Rejected { kata } => format!(
                "It was in doubt whether another version of {kata} counts, and your teacher has \
                 decided that it does not."
            ),
            Self::MergedLater { commit } => {
                format!("The commit {commit} was graded: it was made on time, and merged later.")
            }
        }
    }

    fn spanish(&self) -> String {
        match self {
            Self::TakenFor { found, root } => {
                format!("Se tomó {} como {root}.", shorten(found, MAX_PATH_LENGTH))
            }
            Self::NotGraded { roots, files } => format!(
                "No se encontró trabajo en {}. {}Entrega una sola copia de tu \
                 trabajo, como archivos normales y en la ruta exacta, también en mayúsculas. Si \
                 aún te falta alguna kata, fusiona la última versión del curso.",
                list(roots, Language::Spanish),
                sentence("No se corrigió", files, Language::Spanish)
            ),
            Self::NotDue { deadline } => {
                format!("El plazo no vence hasta el {deadline}, así que aún no hay nota.")
            }
            Self::OnTime { commit, deadline } => format!(
                "Se corrigió el commit {commit:.8}: al recoger el trabajo, era el último dentro \
                 de tu plazo, el {deadline}."
            ),
            Self::Late {
                commit,
                deadline,
                days,
                score,
                penalty,
                is_all,
            } => format!(
                "Se corrigió el commit {commit:.8}, porque da la mejor nota. Llega {} después de \
                 tu plazo, el {deadline}, así que sus {score} puntos pierden {penalty}: {} {}.",
                count(*days as usize, "día"),
                if *is_all { "la nota es" } else { "quedan" },
                score - penalty
            ),
            Self::LaterWork => {
                "El trabajo posterior en estas katas llegó demasiado tarde, o no subía la nota."
                    .into()
            }
            Self::NotPushed { commit, time } => format!(
                "El commit {commit:.8} no estaba subido el {time}, así que cuenta como posterior."
            ),
            Self::NoCommits => "El repositorio no tiene commits.".into(),
            Self::AllLate => "Todos los commits son posteriores al plazo.".into(),
            Self::NoHead { graded } => {
                format!(
                    "El HEAD del repositorio no nombra ninguna rama, así que se corrigió {graded}."
                )
            }
            Self::FromBranch {
                kata,
                branch,
                commit,
            } => format!(
                "{kata} se corrigió en el commit {commit:.8}, de la rama {}.",
                shorten(branch, MAX_PATH_LENGTH)
            ),
            Self::CoursesSolution { kata, commit } => format!(
                "El commit {commit:.8} no cuenta para {kata}: es una solución publicada por el \
                 curso, o se basa en ella."
            ),
            Self::Rejected { kata } => format!(
                "Había dudas sobre si contaba otra versión de {kata}, y tu docente ha decidido \
                 que no."
            ),
            Self::MergedLater { commit } => {
                format!("Se corrigió el commit {commit}: se hizo a tiempo y se fusionó después.")
            }
        }
    }
}

/// Lists the `paths` after a label, if there are any.
fn sentence(label: &str, paths: &[String], language: Language) -> String {
    match paths {
        [] => String::new(),
        _ => format!("{label}: {}. ", list(paths, language)),
    }
}

fn list(paths: &[String], language: Language) -> String {
    let first = paths.iter().take(MAX_PATHS_LISTED);
    let mut shown: Vec<String> = first.map(|path| shorten(path, MAX_PATH_LENGTH)).collect();
    if paths.len() > MAX_PATHS_LISTED {
        shown.push(Phrase::AndMore(paths.len() - MAX_PATHS_LISTED).localize(language));
    }
    shown.join(", ")
}
