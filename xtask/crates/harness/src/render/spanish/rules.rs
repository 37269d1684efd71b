//! The words for each rule that a solution can break.

use crate::model::refusal::{Mismatch, Reason, UnknownCrate};
use crate::model::sources::{MAX_BYTES, MAX_FILES};
use crate::solution::limits::COMPILER_LIMITS;
use crate::support::text::one_line;

pub fn rule(reason: &Reason) -> String {
    match reason {
        Reason::Errors { unknown_crate, .. } => unknown_crate
            .as_ref()
            .map(allowed_crates)
            .unwrap_or_default(),
        Reason::ReadsEnvironment(_) => {
            "Una solución no puede contar con variables de entorno al compilar, ni siquiera con \
             las de cargo. Escribe el valor en lugar de `env!`."
                .into()
        }
        Reason::NotUtf8 { path, is_utf16 } => {
            let encoding = if *is_utf16 {
                "UTF-16"
            } else {
                "una codificación antigua, como Windows-1252"
            };
            format!(
                "{} está guardado en {encoding}, y Rust solo lee UTF-8. Guárdalo como UTF-8.",
                one_line(path)
            )
        }
        Reason::MisnamedFile { path, wanted } => format!(
            "El archivo de un módulo debe llamarse igual que el módulo. Cambia {} por {}.",
            one_line(path),
            one_line(wanted)
        ),
        Reason::Unsafe(_) => "Una solución debe ser Rust seguro: no se permite `unsafe`.".into(),
        Reason::ReadsOutside(folder) => format!(
            "Al compilar, una solución solo puede leer sus propios archivos `.rs` de {folder}/. \
             Quita el `include!`, `include_str!`, `include_bytes!` o `#[path]` que nombra otro."
        ),
        Reason::NoPlaceForTests(path) => format!(
            "Estas pruebas se compilan dentro de {path}. Conserva ese archivo, y la línea `mod` \
             que lo nombra."
        ),
        Reason::OwnAllocator => "Una solución no puede fijar un `#[global_allocator]`: el \
                                 corrector cuenta la memoria con el suyo."
            .into(),
        Reason::CompilerGaveUp(_) => format!(
            "El compilador se rindió con esta solución. Puede usar {} s de CPU y {} MiB, y \
             escribir {} MiB. Busca un array enorme, o una constante o macro que no acabe nunca.",
            COMPILER_LIMITS.cpu.as_secs(),
            COMPILER_LIMITS.memory >> 20,
            COMPILER_LIMITS.file_size >> 20,
        ),
        Reason::WrongFunction {
            mismatch,
            name,
            root,
            ..
        } => wrong_function(*mismatch, name, root),
        Reason::OddFile { path, folder } => format!(
            "{} es un enlace, tiene un nombre extraño o es demasiado grande.\n{}",
            one_line(path),
            size_rule(folder)
        ),
        Reason::TooLarge {
            files,
            bytes,
            folder,
        } => {
            format!(
                "Hay {files} archivos, con {bytes} bytes en total.\n{}",
                size_rule(folder)
            )
        }
    }
}

fn allowed_crates(UnknownCrate { name, allowed }: &UnknownCrate) -> String {
    if allowed.is_empty() {
        return format!(
            "Una solución solo puede usar la biblioteca estándar, así que `{name}` no puede ser \
             un crate externo, diga lo que diga Cargo.toml."
        );
    }
    format!(
        "En esta kata solo se pueden usar la biblioteca estándar y `{}`, así que `{name}` no \
         puede ser otro crate, diga lo que diga Cargo.toml.",
        allowed.join("`, `")
    )
}

fn wrong_function(mismatch: Mismatch, name: &str, root: &str) -> String {
    match mismatch {
        Mismatch::Absent => format!("No hay ninguna función `{name}` en {root}. Hace falta esta:"),
        Mismatch::Private => format!("`{name}` es privada. Debe empezar por `pub`:"),
        Mismatch::Types => {
            format!("Han cambiado los parámetros o el tipo devuelto de `{name}`. Deben ser:")
        }
    }
}

fn size_rule(folder: &str) -> String {
    format!(
        "Una entrega tiene como máximo {MAX_FILES} archivos `.rs` normales en {folder}/, con {} \
         MiB en total. No se siguen los enlaces.",
        MAX_BYTES >> 20
    )
}
