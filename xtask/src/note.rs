//! What a report tells a student about how their work was found, in both languages.

use kata_harness::course::layout;
use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::support::text::count;

use crate::deadline::Deadline;

/// One note. Names of files and branches come as the student chose them.
pub enum Note<'a> {
    TakenFor {
        found: &'a str,
        root: &'a str,
    },
    OnlyGraded {
        root: &'a str,
        copies: &'a LocalizedText,
    },
    Ambiguous {
        root: &'a str,
        candidates: &'a LocalizedText,
    },
    Misplaced {
        root: &'a str,
        alike: &'a LocalizedText,
    },
    NoKata {
        found: &'a LocalizedText,
    },
    OtherCrates {
        found: &'a LocalizedText,
    },
    NoCommits,
    AllLate,
    NoHead {
        graded: &'a str,
    },
    BranchesUnfetched,
    WorkOnBranch {
        branch: &'a str,
        katas: &'a str,
    },
    CourseUpdate {
        commit: &'a str,
    },
    MergedLater {
        commit: &'a str,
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
    },
    LaterWork,
}

impl Note<'_> {
    pub fn words(&self) -> LocalizedText {
        LocalizedText::both(self.english(), self.spanish())
    }

    fn english(&self) -> String {
        match self {
            Self::TakenFor { found, root } => format!("{found} was taken for {root}."),
            Self::OnlyGraded { root, copies } => {
                format!("Only {root} is graded, not {}.", copies.english)
            }
            Self::Ambiguous { root, candidates } => format!(
                "More than one file could be {root}, so none was graded: {}. Hand in only one.",
                candidates.english
            ),
            Self::Misplaced { root, alike } => format!(
                "There is no {root}, but there is {}. The path must match exactly, capitals too: \
                 rename or move your work.",
                alike.english
            ),
            Self::NoKata { found } => format!(
                "No kata was found, only {}. Hand in the folder that has {}/ in it.",
                found.english,
                layout::CRATES
            ),
            Self::OtherCrates { found } => format!(
                "None of these katas was found, only {}. Merge the course's latest release, or \
                 correct the folder's name.",
                found.english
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
            } => format!(
                "The commit {commit:.8} was graded, as it gives the best mark. It is {} late for \
                 your deadline, {deadline}, so its {score} points lose {penalty}: the mark is {}.",
                count(*days as usize, "day"),
                score - penalty
            ),
            Self::LaterWork => {
                "Later work on these katas came too late, or would not have raised the mark.".into()
            }
            Self::NoCommits => "The repository has no commits.".into(),
            Self::AllLate => "Every commit was made after the deadline.".into(),
            Self::NoHead { graded } => {
                format!("The repository's HEAD names no branch, so {graded} was graded.")
            }
            Self::BranchesUnfetched => {
                "The repository has other branches, which could not be fetched.".into()
            }
            Self::WorkOnBranch { branch, katas } => format!(
                "The branch {branch} has work on {katas}, but is not the one that was graded. \
                 Merge it, or have it named as the `ref` in the roster."
            ),
            Self::CourseUpdate { commit } => {
                format!(
                    "The commit {commit} was not graded: by its author, it is an update of the course."
                )
            }
            Self::MergedLater { commit } => {
                format!("The commit {commit} was graded: it was made on time, and merged later.")
            }
        }
    }

    fn spanish(&self) -> String {
        let es = |localized: &LocalizedText| localized.get(Language::Spanish).to_owned();
        match self {
            Self::TakenFor { found, root } => format!("Se tomó {found} como {root}."),
            Self::OnlyGraded { root, copies } => {
                format!("Solo se corrige {root}, no {}.", es(copies))
            }
            Self::Ambiguous { root, candidates } => format!(
                "Más de un archivo podría ser {root}, así que no se corrigió ninguno: {}. Entrega \
                 solo uno.",
                es(candidates)
            ),
            Self::Misplaced { root, alike } => format!(
                "No existe {root}, pero sí {}. La ruta debe coincidir, también en mayúsculas: \
                 mueve tu trabajo o cámbiale el nombre.",
                es(alike)
            ),
            Self::NoKata { found } => format!(
                "No se encontró ninguna kata, solo {}. Entrega la carpeta que contiene {}/.",
                es(found),
                layout::CRATES
            ),
            Self::OtherCrates { found } => format!(
                "No se encontró ninguna de estas katas, solo {}. Fusiona la última versión del \
                 curso, o corrige el nombre de la carpeta.",
                es(found)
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
            } => format!(
                "Se corrigió el commit {commit:.8}, porque da la mejor nota. Llega {} después de \
                 tu plazo, el {deadline}, así que sus {score} puntos pierden {penalty}: la nota \
                 es {}.",
                count(*days as usize, "día"),
                score - penalty
            ),
            Self::LaterWork => {
                "El trabajo posterior en estas katas llegó demasiado tarde, o no subía la nota."
                    .into()
            }
            Self::NoCommits => "El repositorio no tiene commits.".into(),
            Self::AllLate => "Todos los commits son posteriores al plazo.".into(),
            Self::NoHead { graded } => {
                format!(
                    "El HEAD del repositorio no nombra ninguna rama, así que se corrigió {graded}."
                )
            }
            Self::BranchesUnfetched => {
                "El repositorio tiene otras ramas, que no se pudieron descargar.".into()
            }
            Self::WorkOnBranch { branch, katas } => format!(
                "La rama {branch} tiene trabajo en {katas}, pero no es la que se corrigió. \
                 Fusiónala, o pide que figure como `ref` en la lista de clase."
            ),
            Self::CourseUpdate { commit } => {
                format!(
                    "No se corrigió el commit {commit}: por su autor, es una actualización del curso."
                )
            }
            Self::MergedLater { commit } => {
                format!("Se corrigió el commit {commit}: se hizo a tiempo y se fusionó después.")
            }
        }
    }
}
