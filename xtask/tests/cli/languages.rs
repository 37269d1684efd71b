//! Which language a student reads.

use expect_test::expect;

use crate::support::{Place, run};
use crate::toy::{self, HALF_RIGHT, LIB, gap};

fn failing_course() -> Place {
    let course = toy::course();
    course.write(LIB, gap(HALF_RIGHT));
    course
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_locale() {
    let course = failing_course();
    for (arguments, variables, is_spanish) in [
        ("grade", &[][..], false),
        ("grade", &[("LANG", "es_MX.UTF-8")], true),
        ("grade", &[("LANG", "es_ES"), ("LC_ALL", "C")], false),
        ("grade", &[("LANG", "fr_FR")], false),
        ("grade", &[("LANG", "es_ES"), ("KATA_LANG", "en")], false),
        ("grade --lang es", &[("KATA_LANG", "en")], true),
        ("--lang es grade", &[], true),
        // Others read these, so the locale has no say.
        ("grade --format markdown", &[("LANG", "es_ES")], false),
        ("grade --format markdown", &[("KATA_LANG", "es")], true),
    ] {
        let mut command = course.command(arguments);
        let said = run(command.envs(variables.iter().copied()), "").exits(1);
        assert_eq!(said.contains("respuesta errónea"), is_spanish, "{said}");
        assert_eq!(said.contains("wrong answer"), !is_spanish, "{said}");
    }
    course
        .xtask("grade --lang fr")
        .refuses("does not speak `fr`");
}

#[test]
fn json_is_the_same_in_every_language() {
    let course = failing_course();
    let both = "{ en: rising, es: subiendo }";
    course.edit(
        "cases/gap/2-up.yaml",
        "name: rising",
        &format!("name: {both}"),
    );
    assert_eq!(
        course.xtask("grade --format json --lang es").json(),
        course.xtask("grade --format json").json()
    );
    expect![[r#"
        gap        40/100  falla
          1-down   40/40   bien
          2-up      0/60   FALLA

        gap: respuesta errónea en 2-up::subiendo
          llamada   gap(2, 3)
          esperado  1
          obtenido  0
          dato      Todas las respuestas erróneas son 0.
          repetir   cargo xtask run gap 2 3
          traza     cargo xtask trace gap 2 3
    "#]]
    .assert_eq(&course.xtask("grade --lang es").exits(1));
}

#[test]
fn a_text_without_a_translation_is_shown_in_english() {
    let course = failing_course();
    course.edit(
        "cases/gap/kata.yaml",
        "[Subtract.,",
        "[{ en: Subtract., es: Resta. },",
    );
    course.xtask("hint --lang es").ok();
    expect![[r#"
        gap:
        Pista 1/3  Resta.
        Pista 2/3  Mind the order.
        Pide otra para ver la siguiente.
    "#]]
    .assert_eq(&course.xtask("hint --lang es").ok());
}

#[test]
fn the_help_is_in_spanish() {
    let course = toy::course();
    expect![[r#"
        Corrige katas de Rust y ayuda a resolverlas

        Uso: cargo xtask [OPTIONS] <COMMAND>

        Para estudiantes:
          list      Lista las katas y cuánto llevas
          show      Muestra el enunciado de una kata
          grade     Corrige tus soluciones y explica el fallo más pequeño
          watch     Vuelve a corregir cada vez que guardas
          run       Llama a tu función con una entrada, o ejecuta un test o tu programa
          trace     Muestra los valores de tu código, línea a línea
          hint      Da la siguiente pista de una kata
          reset     Empieza una kata de nuevo y guarda una copia de tu trabajo
          solution  Muestra la solución de referencia cuando la tuya pasa

        Opciones:
          -V, --version       Muestra la versión
          -h, --help          Muestra esta ayuda
              --course <DIR>  La carpeta del curso [si no: la que rodea a la actual]
              --lang <LANG>   El idioma: `en` o `es` [si no: KATA_LANG, o el del terminal]

        Códigos de salida: 0 nada falla, 1 algo pierde puntos, 2 no se pudo corregir.
        `cargo xtask help COMANDO` cuenta más de un comando.
        Los comandos para docentes están en inglés: `cargo xtask --lang en --help`.
    "#]]
    .assert_eq(&course.xtask("--lang es --help").ok());
    expect![[r#"
        Muestra los valores de tu código, línea a línea

        Uso: cargo xtask trace [OPTIONS] [KATA] [ARG]...

        Argumentos:
          [KATA]    El nombre de la kata [si no: en la que estás trabajando]
          [ARG]...  Los argumentos de la función, o un test. Un único texto puede llegar por la entrada estándar

        Opciones:
              --row <GROUP:N>  Toma los argumentos de la fila N de un grupo de casos, contando desde 1
              --reference      Usa las soluciones de referencia
          -h, --help           Muestra esta ayuda
              --course <DIR>   La carpeta del curso [si no: la que rodea a la actual]
              --lang <LANG>    El idioma: `en` o `es` [si no: KATA_LANG, o el del terminal]

        Sin entrada ni test, sigue el fallo más pequeño.
    "#]].assert_eq(&course.xtask("trace --help --lang=es").ok());
}
