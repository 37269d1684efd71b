//! The words for each rule that a solution can break.

use crate::model::permission::Permission;
use crate::model::refusal::{Mismatch, Reason, UnknownCrate};
use crate::model::sources::{MAX_BYTES, MAX_FILES, MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES};
use crate::solution::limits::{CARGO_LIMITS, COMPILER_LIMITS};
use crate::support::text::one_line;

pub fn rule(reason: &Reason) -> String {
    match reason {
        Reason::Errors { unknown_crate, .. } => unknown_crate
            .as_ref()
            .map(allowed_crates)
            .unwrap_or_default(),
        Reason::ReadsEnvironment(_) => {
            "Una solución no puede contar con variables de entorno de esta máquina al \
             compilar. Escribe el valor en lugar de `env!`."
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
        Reason::Unsafe(_) => not_allowed(Permission::Unsafe).to_owned(),
        Reason::ReadsOutside(folder) => format!(
            "Al compilar, una solución solo puede leer sus propias fuentes de {folder}/. \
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
        Reason::CargoGaveUp(_) => format!(
            "Cargo no pudo compilar esta solución, y no señala ninguna línea. Puede usar {} s de \
             CPU y {} GiB. Busca un array enorme, o una constante o macro que no acabe nunca.",
            CARGO_LIMITS.cpu.as_secs(),
            CARGO_LIMITS.memory >> 30,
        ),
        Reason::PackageTooLarge { files, bytes } => format!(
            "Hay {files} archivos, con {bytes} bytes en total. Una entrega de esta kata tiene \
             como máximo {MAX_PACKAGE_FILES} archivos, con {} MiB en total.",
            MAX_PACKAGE_BYTES >> 20
        ),
        Reason::WrongFunction {
            mismatch,
            name,
            root,
            ..
        } => wrong_function(*mismatch, name, root),
        Reason::OddFile { path, folder } => format!(
            "{} es un enlace o un repositorio git aparte, tiene un nombre extraño o es demasiado \
             grande. Si ejecutaste `git init` ahí, borra su .git, ejecuta `git rm --cached` sobre \
             esa ruta y vuelve a añadir sus archivos.\n{}",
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

/// The rule that a kata without this permission has.
pub fn not_allowed(permission: Permission) -> &'static str {
    match permission {
        Permission::Unsafe => "Una solución debe ser Rust seguro: no se permite `unsafe`.",
        Permission::Processes => "Esta kata no permite lanzar otro programa.",
        Permission::Loopback => "Esta kata no permite sockets de red, ni siquiera en loopback.",
    }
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
