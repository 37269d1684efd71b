# Written by `cargo xtask generate` from crates/answer-key. Do not edit.
sweep: "05-sweep"
sweep_digest: "a50944882f4f0855bb431977ba636eb5fb1f30d20021862ac5420e9884b00600"
proves: { en: "right for all 9 starts at every length from 0 to 10", es: "correcta desde los 9 inicios con cada longitud de 0 a 10" }
mistakes:
  - id: "length-counts-lines"
    hint:
      en: "The length counts dots, not the lines between them. The first dot alone is already a pattern."
      es: "La longitud cuenta puntos, no las líneas entre ellos. El primer punto ya es un patrón por sí solo."
    fingerprint: "d09baa75dbdcaeb80621c77d3cf540952a60898063650e26c41b6ba7333bd5c1"
  - id: "length-counts-lines-from-zero"
    hint:
      en: "The length counts dots, not the lines between them, so the first dot counts too."
      es: "La longitud cuenta puntos, no las líneas entre ellos, así que el primero también cuenta."
    fingerprint: "c5203778594ea7ae1757598ea2db3614d9493cd58ea1c1417d774cbbf60e9181"
  - id: "shorter-patterns-counted"
    hint:
      en: "You also count the shorter patterns on the way. Only those of exactly the given length are wanted."
      es: "También cuentas los patrones más cortos del camino. Solo valen los que tienen justo la longitud pedida."
    fingerprint: "f713c2fd1e6e33e5f06ef7e48bf9f0010c288c76d1b1129bb79a5eaddaa9e29a"
  - id: "shorter-patterns-counted-past-nine"
    hint:
      en: "You also count the shorter patterns on the way. Only those of exactly the given length are wanted."
      es: "También cuentas los patrones más cortos del camino. Solo valen los que tienen justo la longitud pedida."
    fingerprint: "3a16b1a3a9d28e5008e4b6b3cd6eb41d93dee02991728ee8ead573ec05a5e43c"
  - id: "length-nine-rejected"
    hint:
      en: "A pattern may use every dot. Check the edge of the range of lengths that you accept."
      es: "Un patrón puede usar todos los puntos. Revisa el extremo del rango de longitudes que aceptas."
    fingerprint: "69db83670ce216051ab973f08775285cf911bb20231bc2ca5b1930fa58680808"
  - id: "length-zero-gives-one"
    hint:
      en: "Everything is right but the shortest length. Can a pattern with no dots start at a dot?"
      es: "Todo está bien salvo la longitud más corta. ¿Puede un patrón sin puntos empezar en un punto?"
    fingerprint: "273b0f7a998c023e7e022b48059ca15a006967fd11895c56e0a51cef671df5aa"
  - id: "length-zero-overflows"
    hint:
      en: "Everything is right but a length of 0, which panics. It has no patterns: answer it before you subtract, index or recurse."
      es: "Todo está bien salvo la longitud 0, que provoca un pánico. No tiene patrones: respóndela antes de restar, indexar o hacer la llamada recursiva."
    fingerprint: "e614de880aa7a6023b3f751b0725b309690562053de7519a962c01f4c2543aa7"
  - id: "short-patterns-rejected"
    hint:
      en: "A real phone wants at least four dots, but this kata counts shorter patterns too."
      es: "Un teléfono real pide al menos cuatro puntos, pero esta kata cuenta también los patrones más cortos."
    fingerprint: "c89305d59b0db3d19e03bf5a5a04c3b95b64463c3090d4018884428103ff7a58"
  - id: "length-counts-lines-after-one"
    hint:
      en: "From length 2 on, you give the count for one dot more. The length counts dots, and the first dot is one of them."
      es: "Desde la longitud 2, das la cuenta de un punto más. La longitud cuenta puntos, y el primero es uno de ellos."
    fingerprint: "a168f124830aafc01c76d1edc273a02e53557692597aea6d0a8accfb19053690"
  - id: "one-dot-short"
    hint:
      en: "Each length gets the count for one dot fewer. Is the first dot counted twice, or 1 subtracted twice?"
      es: "Cada longitud recibe la cuenta de un punto menos. ¿Cuentas dos veces el primer punto, o restas 1 dos veces?"
    fingerprint: "655dbaf952904fde30c484cc6fdc60b58da133cfedbd2078c44dde40a017dc88"
  - id: "one-dot-short-past-nine"
    hint:
      en: "Each length gets the count for one dot fewer. Is the first dot counted twice, or 1 subtracted twice?"
      es: "Cada longitud recibe la cuenta de un punto menos. ¿Cuentas dos veces el primer punto, o restas 1 dos veces?"
    fingerprint: "d010072507eebb5b680ad59dcfa72015a467aceaf0320971d83973e444b313da"
  - id: "one-dot-short-after-one"
    hint:
      en: "From length 2 on, you give the count for one dot fewer. Is the first dot counted twice, or 1 subtracted twice?"
      es: "Desde la longitud 2, das la cuenta de un punto menos. ¿Cuentas dos veces el primer punto, o restas 1 dos veces?"
    fingerprint: "05f982b268f093ddd1b675ec69d8d88214085a4903011931092694bab29e08e9"
  - id: "one-dot-short-overflows"
    hint:
      en: "Length 1 panics, and longer ones get the count for one dot fewer. Is the first dot counted twice, or 1 subtracted twice?"
      es: "La longitud 1 provoca un pánico, y las demás reciben la cuenta de un punto menos. ¿Cuentas dos veces el primero, o restas 1 dos veces?"
    fingerprint: "d4443082950571f56379d0a2e6a16b61d0b770e5cb50a1d9b32db31183f65160"
  - id: "only-length-one"
    hint:
      en: "Length 1 is right, but you find no longer pattern. Does the length that you pass on change with each dot, and is each result added up?"
      es: "La longitud 1 está bien, pero no encuentras patrones más largos. ¿Cambia con cada punto la longitud que pasas, y sumas cada resultado?"
    fingerprint: "b1207959818fcd30738a40d048efc49f75a37e65198aa03a41f864ea9acfc4f6"
  - id: "length-one-rejected"
    hint:
      en: "Everything is right but length 1. The first dot alone is already a pattern."
      es: "Todo está bien salvo la longitud 1. El primer punto ya es un patrón por sí solo."
    fingerprint: "e6bea26a0b1d1af2c446c7d32c263ae3a598c6dfbe47fabdbefdf917e1a5f4fd"
  - id: "shorter-patterns-counted-from-two"
    hint:
      en: "You also count the shorter patterns on the way. Only those of exactly the given length are wanted."
      es: "También cuentas los patrones más cortos del camino. Solo valen los que tienen justo la longitud pedida."
    fingerprint: "edc6910de8c210d10faa67a35aabc9ceff4abc915b3907677852ecb25dc6caa7"
  - id: "shorter-patterns-counted-zero-overflows"
    hint:
      en: "You also count the shorter patterns on the way, and length 0 panics. Only those of exactly the given length are wanted."
      es: "También cuentas los patrones más cortos, y la longitud 0 provoca un pánico. Solo valen los de la longitud pedida."
    fingerprint: "36f80e4b642748e67ff548db23444b32395d573d5f0dccb236990c0d2be3408f"
  - id: "long-lengths-cut-to-nine"
    hint:
      en: "For length 10 you give the count for 9. No pattern has more dots than the keypad."
      es: "Para la longitud 10 das la cuenta de 9. Ningún patrón tiene más puntos que el teclado."
    fingerprint: "9f64f3555c328d41d65fb892eee1d885f5c45f9092548d79e18889b6110f8b3c"
  - id: "long-lengths-panic"
    hint:
      en: "Lengths up to 9 are right, but 10 panics. Any length may be asked for; there are just no patterns that long."
      es: "Hasta la longitud 9 aciertas, pero 10 provoca un pánico. Se puede pedir cualquier longitud; solo que no hay patrones tan largos."
    fingerprint: "c3ac1fd38dd2695f62ade438d43057ffc6cb041943be15716b97b00454a7772f"
  - id: "impossible-lengths-panic"
    hint:
      en: "Lengths 1 to 9 are right, but 0 and 10 panic. Any length may be asked for; for those there are just no patterns."
      es: "De 1 a 9 aciertas, pero 0 y 10 provocan un pánico. Se puede pedir cualquier longitud; solo que para esas no hay patrones."
    fingerprint: "81a0c8f48478bee7e0802c3e27356cbfd6ae41dc244b7d985d8027ffa9c0eb94"
  - id: "panics-before-the-first-line"
    hint:
      en: "Every length from 1 to 9 panics, even 1, which needs no line. Read the panic. If it comes from turning the letter into a number: `first_point` is upper case."
      es: "Toda longitud de 1 a 9 provoca un pánico, incluso 1, que no tiene líneas. Lee el mensaje. Si ocurre al convertir la letra en número: `first_point` llega en mayúscula."
    fingerprint: "7ea063e9485552817d155c80aed18a6f0d707becd42860aa492aac8da52ba75d"
  - id: "start-left-out-from-zero"
    hint:
      en: "Your counts fit patterns whose first dot is neither counted nor marked as used. Is it in your path before the search starts?"
      es: "Tus cuentas encajan con patrones cuyo primer punto ni se cuenta ni queda usado. ¿Está en tu camino antes de empezar a buscar?"
    fingerprint: "87621c75688ce1f4732c00d73ee86678f6467d227dda9ef9c384ecebc68c9a53"
  - id: "one-dot-short-zero-overflows"
    hint:
      en: "Length 0 panics, and the others get the count for one dot fewer. Is the first dot counted twice, or 1 subtracted once too often?"
      es: "La longitud 0 provoca un pánico, y las demás reciben la cuenta de un punto menos. ¿Cuentas dos veces el primero, o restas 1 de más?"
    fingerprint: "2b8648464c57ca90b441dff4b55bfbd3bba03bd9e6e51aad9c0af44dc8c5245d"
  - id: "shorter-patterns-counted-without-end"
    hint:
      en: "You also count the shorter patterns on the way, and at length 0 every pattern. Only those of exactly the given length are wanted."
      es: "También cuentas los patrones más cortos, y con longitud 0, todos. Solo valen los que tienen justo la longitud pedida."
    fingerprint: "63d82552e52342672047f72a54c9e0bb6fbf684e687d03288a045822068bb3bd"
  - id: "open-between-a-and-c"
    hint:
      en: "Your counts fit a line between A and C that is never blocked, though B lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre A y C que nunca se bloquea, aunque pasa por B. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "aa77ee71790814af3c9b8d90f0ec9d3ac92a6bcc747b52b61ebe5a29fb6d95cd"
  - id: "open-between-a-and-c-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between A and C that is never blocked, though B lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre A y C que nunca se bloquea, aunque pasa por B. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "9da1c3597c42d95a753e1ce10b44590f4132611024b526a38dc31b4e13c0d818"
  - id: "open-from-a-to-c"
    hint:
      en: "Your counts fit a line from A to C that B never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de A a C que B nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "9f63f300e1504d13d0f5bb13946df385030486db6b4cae15165dd359c471719a"
  - id: "open-from-a-to-c-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from A to C that B never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de A a C que B nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "8f90bf5e10a37706b62aa9c77af59e926569e7ab45f2786a941486c70176af15"
  - id: "open-from-c-to-a"
    hint:
      en: "Your counts fit a line from C to A that B never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de C a A que B nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "f909fe4d8c6bc9c9db1bbd26b0d89e27b8f1a43118398ca9461e8b135d880d53"
  - id: "open-from-c-to-a-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from C to A that B never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de C a A que B nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "5f621472824cf8738adc004593b396610f3c59922140364e1bbf55af416735b4"
  - id: "open-between-d-and-f"
    hint:
      en: "Your counts fit a line between D and F that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre D y F que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "74de8635d9f97a208e389084777fa84b3b15c7f2efd283baacb9fa333c49601f"
  - id: "open-between-d-and-f-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between D and F that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre D y F que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "0854cff3cca08c670d2e038ee3e154983c1964f317b5110d384b89b2959df021"
  - id: "open-from-d-to-f"
    hint:
      en: "Your counts fit a line from D to F that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de D a F que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "1cbcd71c5db1ee71aa2fedb6e791b41d15598449b844fa07c19b2cbdc79e0ae3"
  - id: "open-from-d-to-f-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from D to F that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de D a F que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "7f37f6fc3cced092409e4423007833a8cf16e16dfc821730cd26f830d77f049c"
  - id: "open-from-f-to-d"
    hint:
      en: "Your counts fit a line from F to D that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de F a D que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "c23dca83833c43e7ca8b64b447e6d03235727927f9b3e6c798a5fd2070b3567d"
  - id: "open-from-f-to-d-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from F to D that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de F a D que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "62d6c0095119b34893d3f10e30e59868576970c90ab85c145c585a7a028cfcfd"
  - id: "open-between-g-and-i"
    hint:
      en: "Your counts fit a line between G and I that is never blocked, though H lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre G e I que nunca se bloquea, aunque pasa por H. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "ab6260d1a9802f66ff898b89bf6afafa9fc181376c1eac817bde6c18709a646b"
  - id: "open-between-g-and-i-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between G and I that is never blocked, though H lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre G e I que nunca se bloquea, aunque pasa por H. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "edef024c554e0f888f86f6d32e8a254711a8d7adafdb0c6416bec89583a58d98"
  - id: "open-from-g-to-i"
    hint:
      en: "Your counts fit a line from G to I that H never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de G a I que H nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "52823bcccecbd7e8166f58ce7df203da779b68467084d3e7db5daebc1190eb8a"
  - id: "open-from-g-to-i-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from G to I that H never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de G a I que H nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "4695f0525b7437e2ca31688fda3a2801810eb87bb72892c6514cacd7286fd7b3"
  - id: "open-from-i-to-g"
    hint:
      en: "Your counts fit a line from I to G that H never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de I a G que H nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "d509eb529d3c6e3dd355573ad9919c99d949d03a7a37fb12b5192c41f82e827d"
  - id: "open-from-i-to-g-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from I to G that H never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de I a G que H nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "1fcd5ea16baa16214bcd96b17a90ae4327cef0b9a82b7b09cb210738a73d6801"
  - id: "open-between-a-and-g"
    hint:
      en: "Your counts fit a line between A and G that is never blocked, though D lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre A y G que nunca se bloquea, aunque pasa por D. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "0b8875331da800372adbc320b287914ec83aea8ec0cd7440ced2b0f5cabd882b"
  - id: "open-between-a-and-g-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between A and G that is never blocked, though D lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre A y G que nunca se bloquea, aunque pasa por D. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "cfd89c3ad83146f0016d903ad27c8b7dc543f9c9f21ae237af57d53311c982e3"
  - id: "open-from-a-to-g"
    hint:
      en: "Your counts fit a line from A to G that D never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de A a G que D nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "25906e68c9847eb0091bd6332f3e2cd2fac888f964427d9773cd7ec902f4d6a2"
  - id: "open-from-a-to-g-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from A to G that D never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de A a G que D nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "682aec994e342e556cfb66bc7b2fb0a64961de57fc38eb73fea478c7539a5b88"
  - id: "open-from-g-to-a"
    hint:
      en: "Your counts fit a line from G to A that D never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de G a A que D nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "f1a46b635a72fb160dc7873632793d7eb8a9eb58690e0d16b04993fb343331a9"
  - id: "open-from-g-to-a-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from G to A that D never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de G a A que D nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "06f87d42a15a6f922388e6da7e0935c82c1f136a255ba224a0ccc502f4d2025a"
  - id: "open-between-b-and-h"
    hint:
      en: "Your counts fit a line between B and H that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre B y H que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "06d0e162ae57a00d371df8bee5c1cae00278692e31c731b52b669e9667221a7f"
  - id: "open-between-b-and-h-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between B and H that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre B y H que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "91162075f380b4a716c8608b4d7138a7fb666a96ba7ffa30e2904f5bbbb13f6d"
  - id: "open-from-b-to-h"
    hint:
      en: "Your counts fit a line from B to H that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de B a H que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "6e65ae85db1751ea02add32493a34e9ced8062a4e269c8d28686737f41840cb1"
  - id: "open-from-b-to-h-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from B to H that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de B a H que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "c7b33aa5804dd6f68890ce02bcf5be81505a2f130f16d61b8907d8504f4786e2"
  - id: "open-from-h-to-b"
    hint:
      en: "Your counts fit a line from H to B that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de H a B que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "ff9f317114d3715b1173a7806aa056fa64e70a6583281d97babfa656c0f5bfc5"
  - id: "open-from-h-to-b-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from H to B that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de H a B que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "62341ab19882bc98057e09bb4fb24e57c681b54e43299b75dbff1385b77a968f"
  - id: "open-between-c-and-i"
    hint:
      en: "Your counts fit a line between C and I that is never blocked, though F lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre C e I que nunca se bloquea, aunque pasa por F. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "2f3a1a842826f31aeee4e9e7bb2a81e4945c38a92db828b9fb2df9157d33e273"
  - id: "open-between-c-and-i-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between C and I that is never blocked, though F lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre C e I que nunca se bloquea, aunque pasa por F. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "0fa9903e5a00609c130e9ecd852acdd33a44be6c9e08f33cb3591e1260f03428"
  - id: "open-from-c-to-i"
    hint:
      en: "Your counts fit a line from C to I that F never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de C a I que F nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "956ac305a0e55b844eeacc1cf87a8bef63854e4f07481494bf5d59c2babd2525"
  - id: "open-from-c-to-i-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from C to I that F never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de C a I que F nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "565f86b482d5390ae1abfb718a3a269d3a62288727d4aa7676388a6e15b58226"
  - id: "open-from-i-to-c"
    hint:
      en: "Your counts fit a line from I to C that F never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de I a C que F nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "ac946f5eec5119165cd7cb0e0135a7dccb13130414c6ffba4347539f3d87f825"
  - id: "open-from-i-to-c-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from I to C that F never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de I a C que F nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "fadce071c1f7cfd9cd70656861077fc6de5590e5538c947c1d4e6afd8e99e6bf"
  - id: "open-between-a-and-i"
    hint:
      en: "Your counts fit a line between A and I that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre A e I que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "1ff9199be165add68300a9f611e0acfb22ad14cd27be941f21a73b069ffa4d2b"
  - id: "open-between-a-and-i-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between A and I that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre A e I que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "b268e96baa1f2a4d6f777c201e27a7e8b347b2426d62c8af5a6ea15f1820c1b6"
  - id: "open-from-a-to-i"
    hint:
      en: "Your counts fit a line from A to I that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de A a I que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "8871f730b5aca76d5739086bb622997f0e7ab657a94aa1b051fae3285c0acc16"
  - id: "open-from-a-to-i-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from A to I that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de A a I que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "eaf46463d8b3f0aef2edba36c94b9c2380ef5e4caaac75efa5ebae3107700912"
  - id: "open-from-i-to-a"
    hint:
      en: "Your counts fit a line from I to A that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de I a A que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "755889ed1c0e33330a8c29f4f2f9e39170b9187244ca1d928171322420644940"
  - id: "open-from-i-to-a-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from I to A that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de I a A que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "bb09d7094c6600e0d1e89cd6a48fe6721129624f066b0d49ed31c1d16d1169a9"
  - id: "open-between-c-and-g"
    hint:
      en: "Your counts fit a line between C and G that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "Tus cuentas encajan con una línea entre C y G que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "a12ba34eef351c0fc5a2b4215f74f0c53d1eb21606ba013d2a8f397ec8bf1863"
  - id: "open-between-c-and-g-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line between C and G that is never blocked, though E lies on it. Is that pair missing from your rule, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea entre C y G que nunca se bloquea, aunque pasa por E. ¿Falta ese par en tu regla, o tiene una errata?"
    fingerprint: "063b47f3528e03ffbc4d3109ca0dff4d8aa3489f8b90a56c622208b39db3ccaf"
  - id: "open-from-c-to-g"
    hint:
      en: "Your counts fit a line from C to G that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de C a G que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "ebabd60aecc325957ac02f28add994f6f7cd00bd94c8a91896e63a3ec6460321"
  - id: "open-from-c-to-g-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from C to G that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de C a G que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "a6595525a4065d1159604f04530034aca6b6915b2d6a6fa5dbe2ae2e8fc4bb36"
  - id: "open-from-g-to-c"
    hint:
      en: "Your counts fit a line from G to C that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "Tus cuentas encajan con una línea de G a C que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "930d43c216cad5f406a38daf34e18bb7b9b58aea050ce4e6f5cab77f09b7eb40"
  - id: "open-from-g-to-c-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a line from G to C that E never blocks, though it blocks the way back. Is that direction missing, or mistyped?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una línea de G a C que E nunca bloquea, aunque sí a la vuelta. ¿Falta ese sentido, o tiene una errata?"
    fingerprint: "0ab9ae2e1a48806ebab630454c0b01dd89434eb6924b9a6de43259cd68ac7fa4"
  - id: "blockers-one-way"
    hint:
      en: "Your counts fit lines that are blocked one way only: A to C, but not C to A. If you list the pairs, does each work in both directions?"
      es: "Tus cuentas encajan con líneas bloqueadas en un solo sentido: de A a C, pero no de C a A. Si enumeras los pares, ¿vale cada uno en ambos?"
    fingerprint: "fab31a0ce62f5f5dbf853c25b55fdf8c81d9c57c410f7d07ffd52663fca85616"
  - id: "blockers-one-way-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that are blocked one way only: A to C, but not C to A. If you list the pairs, does each work in both directions?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas bloqueadas en un solo sentido: de A a C, pero no de C a A. Si enumeras los pares, ¿vale cada uno en ambos?"
    fingerprint: "34039fd7e89b0079f77fb66ec6f76cd4721cc01909c7ee85906bda6b51483a83"
  - id: "blockers-one-way-backwards"
    hint:
      en: "Your counts fit lines that are blocked one way only: C to A, but not A to C. If you list the pairs, does each work in both directions?"
      es: "Tus cuentas encajan con líneas bloqueadas en un solo sentido: de C a A, pero no de A a C. Si enumeras los pares, ¿vale cada uno en ambos?"
    fingerprint: "759b70d7860fdcf83e57cc9a9e5b40d6552e89faae35c8478f806beedd961d1a"
  - id: "blockers-one-way-backwards-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that are blocked one way only: C to A, but not A to C. If you list the pairs, does each work in both directions?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas bloqueadas en un solo sentido: de C a A, pero no de A a C. Si enumeras los pares, ¿vale cada uno en ambos?"
    fingerprint: "348ff7cf7d3f847315c22356642307d143ba714b373ebff9afc0bf3244b098a0"
  - id: "blockers-one-way-from-g"
    hint:
      en: "Your counts fit lines that are blocked one way only: A to C, but not C to A. If you list the pairs, does each work in both directions?"
      es: "Tus cuentas encajan con líneas bloqueadas en un solo sentido: de A a C, pero no de C a A. Si enumeras los pares, ¿vale cada uno en ambos?"
    fingerprint: "7a1aaccb3ffa85d0a59c60f3400747f43230911613fb814a4e19bfacad1b0c18"
  - id: "blockers-one-way-from-g-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that are blocked one way only: A to C, but not C to A. If you list the pairs, does each work in both directions?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas bloqueadas en un solo sentido: de A a C, pero no de C a A. Si enumeras los pares, ¿vale cada uno en ambos?"
    fingerprint: "d50256fafac757e3061bf3a37110ed12864fb9eec5c37332c6e31af1ba53319b"
  - id: "middle-cross-open"
    hint:
      en: "Your counts fit lines that pass over an unused dot between B and H, and between D and F. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre B y H, y entre D y F. ¿Cubres todos esos pares?"
    fingerprint: "9a86d672774bf5f19161163a5003f433e51df7be7585187c2f1196bacef8f27f"
  - id: "middle-cross-open-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot between B and H, and between D and F. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre B y H, y entre D y F. ¿Cubres todos esos pares?"
    fingerprint: "052862bc5a5a4c6a43711d0b9ffb1379ff4c226c5c5670542eb379d16ba5d8fb"
  - id: "columns-open"
    hint:
      en: "Your counts fit lines that pass over an unused dot along every column. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar en todas las columnas. ¿Cubres todos esos pares?"
    fingerprint: "cfa05054b998fd7260ba761453b343c838c77f30d3a113355c8c92400ea67daf"
  - id: "columns-open-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot along every column. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar en todas las columnas. ¿Cubres todos esos pares?"
    fingerprint: "8c956c2c8961e7502573496602e7041b09e674d53bb14c15cba962f5baedd2cf"
  - id: "rows-open"
    hint:
      en: "Your counts fit lines that pass over an unused dot along every row. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar en todas las filas. ¿Cubres todos esos pares?"
    fingerprint: "5739cc1e286f8b44876af5a2754693360800fcfc05a58923e97f2464e248afed"
  - id: "rows-open-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot along every row. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar en todas las filas. ¿Cubres todos esos pares?"
    fingerprint: "506e4e2d194148142acb2028b85d9689982ca2d0a5c84e51105923016ed987e5"
  - id: "outer-columns-open"
    hint:
      en: "Your counts fit lines that pass over an unused dot between A and G, and between C and I. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre A y G, y entre C e I. ¿Cubres todos esos pares?"
    fingerprint: "7ce146885a887dab42e35b373d7b187ad0ce685b56f0e261c9480f5810d81f7e"
  - id: "outer-columns-open-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot between A and G, and between C and I. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre A y G, y entre C e I. ¿Cubres todos esos pares?"
    fingerprint: "5a197b52dda28f84a171e65fd70b2cdbf1af3eb028a3f0a3d8d500eb08a9520b"
  - id: "outer-rows-open"
    hint:
      en: "Your counts fit lines that pass over an unused dot between A and C, and between G and I. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre A y C, y entre G e I. ¿Cubres todos esos pares?"
    fingerprint: "e01de68095cd8ee1a769e95210d2387dbe843b3b7c41f1aa4414f7456b1e41b0"
  - id: "outer-rows-open-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot between A and C, and between G and I. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar entre A y C, y entre G e I. ¿Cubres todos esos pares?"
    fingerprint: "15d95195f30924b64109c8f42306efab4d7c62f85bedf24ceb6cd20b68178945"
  - id: "only-rows-block"
    hint:
      en: "Your counts fit lines that pass over an unused dot along columns and diagonals. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las columnas y las diagonales. ¿Cubres todos esos pares?"
    fingerprint: "0751486a225565291cf5d56f66dd4aa237fb04436e77e68dd388a41f7e72a9fc"
  - id: "only-rows-block-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot along columns and diagonals. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las columnas y las diagonales. ¿Cubres todos esos pares?"
    fingerprint: "006a96a435881831c36c179d7226d04d44e9e8ebf7691e74d0eac80266801849"
  - id: "only-columns-block"
    hint:
      en: "Your counts fit lines that pass over an unused dot along rows and diagonals. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las filas y las diagonales. ¿Cubres todos esos pares?"
    fingerprint: "70a939b09070121fbe9beae57e7685633c4efb1b9c817d368e843443f4e0a2a8"
  - id: "only-columns-block-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot along rows and diagonals. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las filas y las diagonales. ¿Cubres todos esos pares?"
    fingerprint: "e97b9a1eef5751fd815e4b84e595051449d12fe178cec3f763d1f787179a5d35"
  - id: "only-diagonals-block"
    hint:
      en: "Your counts fit lines that pass over an unused dot along rows and columns. Is every such pair of dots covered?"
      es: "Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las filas y las columnas. ¿Cubres todos esos pares?"
    fingerprint: "949561b7ae155613fbc1d86534ae4d0ae424510c39e765507c553058faec1c3a"
  - id: "only-diagonals-block-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that pass over an unused dot along rows and columns. Is every such pair of dots covered?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que pasan sobre un punto sin usar en las filas y las columnas. ¿Cubres todos esos pares?"
    fingerprint: "8dd8655a1d58a10fc94567d542715d88063255da8c82cd7276fe366c26feedbe"
  - id: "blockers-need-a-positive-gap"
    hint:
      en: "Your counts fit lines that are only blocked when they go right or down. A difference of rows or columns can be negative too."
      es: "Tus cuentas encajan con líneas que solo se bloquean hacia la derecha o hacia abajo. Una diferencia de filas o columnas también puede ser negativa."
    fingerprint: "18108372343f20cd104d453f28bbefad89096ebd0881f7a991161e68b77ca56a"
  - id: "blockers-need-a-positive-gap-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that are only blocked when they go right or down. A difference of rows or columns can be negative too."
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que solo se bloquean hacia la derecha o hacia abajo. Una diferencia de filas o columnas también puede ser negativa."
    fingerprint: "81942a06c6d2cafe755f9af3329743aefd02549bbdf6cff1ac4512708eeb5c91"
  - id: "blockers-need-a-negative-gap"
    hint:
      en: "Your counts fit lines that are only blocked when they go left or up. A difference of rows or columns can be negative too."
      es: "Tus cuentas encajan con líneas que solo se bloquean hacia la izquierda o hacia arriba. Una diferencia de filas o columnas también puede ser negativa."
    fingerprint: "1b48369d14663fbf3f99860458e9e18eb688841b9fa2a7ff6fb4572b37585bcf"
  - id: "blockers-need-a-negative-gap-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that are only blocked when they go left or up. A difference of rows or columns can be negative too."
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que solo se bloquean hacia la izquierda o hacia arriba. Una diferencia de filas o columnas también puede ser negativa."
    fingerprint: "db7c8d320e3fbe9e7243dac76c9b30974af7e596c99d46166f8323d936a7a61a"
  - id: "any-dot-may-follow"
    hint:
      en: "You let any unused dot come next. Draw the line from A to C: what lies on it?"
      es: "Dejas que siga cualquier punto sin usar. Traza la línea de A a C: ¿qué hay en ella?"
    fingerprint: "aa3e7f85dd43bdfbd747a0bf5585e8f223dca379c2c83f53f502312b10647488"
  - id: "any-dot-may-follow-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You let any unused dot come next. Draw the line from A to C: what lies on it?"
      es: "La longitud 0 provoca un pánico, y hay más. Dejas que siga cualquier punto sin usar. Traza la línea de A a C: ¿qué hay en ella?"
    fingerprint: "9ac8ae2f9db9ba75ee6a1ea6ca05b1927000a32b28a3038ff37315719babe7a8"
  - id: "never-passes-over"
    hint:
      en: "A dot in the way does not block for ever. What changes once that dot is part of the pattern?"
      es: "Un punto en medio no bloquea para siempre. ¿Qué cambia cuando ese punto ya está en el patrón?"
    fingerprint: "34b491436ac1beaa717d45ec9cf46cf5477b44e11994aebed02f88cba138edab"
  - id: "never-passes-over-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. A dot in the way does not block for ever. What changes once that dot is part of the pattern?"
      es: "La longitud 0 provoca un pánico, y hay más. Un punto en medio no bloquea para siempre. ¿Qué cambia cuando ese punto ya está en el patrón?"
    fingerprint: "02dab6a83f7c9040fd1c495266e3ec6133158ec63ae3a15f4d1aeb40971fe8fe"
  - id: "blocker-inverted"
    hint:
      en: "Your lines pass over unused dots and stop at used ones. Read the rule about passing over a dot again."
      es: "Tus líneas pasan sobre los puntos sin usar y se frenan en los usados. Relee la regla de pasar por encima."
    fingerprint: "3d5c1da2aff8136a4b0ec6fed4f3d325966aae322d4efba114d90b41caa443cc"
  - id: "blocker-inverted-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your lines pass over unused dots and stop at used ones. Read the rule about passing over a dot again."
      es: "La longitud 0 provoca un pánico, y hay más. Tus líneas pasan sobre los puntos sin usar y se frenan en los usados. Relee la regla de pasar por encima."
    fingerprint: "a11c4648c6ffeb6cd34f4d313e65eccf4734b03316284fc9adb905133780ea76"
  - id: "no-knight-moves"
    hint:
      en: "A line need not be level, upright or at 45 degrees. Is there any dot on the line from A to F?"
      es: "Una línea no tiene que ser horizontal, vertical ni de 45 grados. ¿Hay algún punto en la que va de A a F?"
    fingerprint: "ec8c72d8f0c166978a1880fe7de2e46ef9e6abac8d6a65b2d81a1488571ef56f"
  - id: "no-knight-moves-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. A line need not be level, upright or at 45 degrees. Is there any dot on the line from A to F?"
      es: "La longitud 0 provoca un pánico, y hay más. Una línea no tiene que ser horizontal, vertical ni de 45 grados. ¿Hay algún punto en la que va de A a F?"
    fingerprint: "59e657db1edd1215950e8286e8245047fb521914114980e4e104dbd4641fefb8"
  - id: "only-touching-dots"
    hint:
      en: "You only join dots that touch. A line may be longer than that, as long as no unused dot lies on it."
      es: "Solo unes puntos vecinos. Una línea puede ser más larga, si no hay en ella un punto sin usar."
    fingerprint: "6dcb53794d41a9402ebbfabf610394661530093b1ce160eed4e34c106f8fdc44"
  - id: "only-touching-dots-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You only join dots that touch. A line may be longer than that, as long as no unused dot lies on it."
      es: "La longitud 0 provoca un pánico, y hay más. Solo unes puntos vecinos. Una línea puede ser más larga, si no hay en ella un punto sin usar."
    fingerprint: "60e2235c09a6629f84d2c2807eb4bd8825116ed9bb9ec1dabbcb781ab5214a21"
  - id: "only-the-centre-blocks"
    hint:
      en: "E is not the only dot that can be in the way. Look along the edges of the keypad."
      es: "E no es el único punto que puede estar en medio. Mira los bordes del teclado."
    fingerprint: "34d99e59e9a91cee1756b4945a5c5fcef841b96d792d0403198892e9ea020367"
  - id: "only-the-centre-blocks-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. E is not the only dot that can be in the way. Look along the edges of the keypad."
      es: "La longitud 0 provoca un pánico, y hay más. E no es el único punto que puede estar en medio. Mira los bordes del teclado."
    fingerprint: "3599d10e58db34ca85c92a8f022599e6cd07f9b955d952723c63c10357ae1d38"
  - id: "centre-never-blocks"
    hint:
      en: "The dots on the edges block lines as they should, but E never does. Which lines go through it?"
      es: "Los puntos de los bordes bloquean como deben, pero E nunca. ¿Qué líneas pasan por él?"
    fingerprint: "69f9aae308a1623dfe88188d2d7b8a95fa825f27c8a4ffe522c4887c1a05c110"
  - id: "centre-never-blocks-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. The dots on the edges block lines as they should, but E never does. Which lines go through it?"
      es: "La longitud 0 provoca un pánico, y hay más. Los puntos de los bordes bloquean como deben, pero E nunca. ¿Qué líneas pasan por él?"
    fingerprint: "06a928c777a30c7590f5643c20a62c81c6f9070410f83babf1214a88d7a5d600"
  - id: "long-diagonals-open"
    hint:
      en: "Level and upright lines are blocked as they should be. What lies between two opposite corners?"
      es: "Las líneas horizontales y verticales se bloquean bien. ¿Qué hay entre dos esquinas opuestas?"
    fingerprint: "300681adac5c84cdfa841a2c64d5703abdf8d6d482650a411fe6ac55d6588832"
  - id: "long-diagonals-open-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Level and upright lines are blocked as they should be. What lies between two opposite corners?"
      es: "La longitud 0 provoca un pánico, y hay más. Las líneas horizontales y verticales se bloquean bien. ¿Qué hay entre dos esquinas opuestas?"
    fingerprint: "905fb2ce54e328d1a877d050bac60eb898df76936eb15303877f3f29450e6968"
  - id: "blocker-is-the-average"
    hint:
      en: "The average of two dots' numbers is not always a dot between them. Try it for C and E, and look at the keypad."
      es: "La media de los números de dos puntos no siempre es un punto entre ellos. Prueba con C y E, y mira el teclado."
    fingerprint: "1c6eb2a1c6efb3367857e76a3c79220f41bd8eb6704fb2a9023a4a9c608f2d2c"
  - id: "blocker-is-the-average-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. The average of two dots' numbers is not always a dot between them. Try it for C and E, and look at the keypad."
      es: "La longitud 0 provoca un pánico, y hay más. La media de los números de dos puntos no siempre es un punto entre ellos. Prueba con C y E, y mira el teclado."
    fingerprint: "e12be19d8d5a0ded0318182d1109740a7eeb673538f2abd4f54f561ad3297483"
  - id: "only-level-and-upright-steps"
    hint:
      en: "You only step up, down, left and right. A line may go at any angle, as from A to E or from A to F."
      es: "Solo avanzas arriba, abajo, a la izquierda y a la derecha. Una línea puede ir en cualquier ángulo, como de A a E o de A a F."
    fingerprint: "3bf6d52f0677eb7aa2a7ad8d7211360df4fa0a0b3880bfd55670bd34c8b91625"
  - id: "only-level-and-upright-steps-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You only step up, down, left and right. A line may go at any angle, as from A to E or from A to F."
      es: "La longitud 0 provoca un pánico, y hay más. Solo avanzas arriba, abajo, a la izquierda y a la derecha. Una línea puede ir en cualquier ángulo, como de A a E o de A a F."
    fingerprint: "176d407db719e9e5e6f9ca480be3bdd1a8474ef9eeb47bb568302ec26161afd5"
  - id: "no-knight-moves-and-no-blockers"
    hint:
      en: "You allow every level, upright and 45-degree line, and no other. But B is in the way from A to C, and nothing is from A to F."
      es: "Admites toda línea horizontal, vertical o de 45 grados, y ninguna más. Pero de A a C está B en medio, y de A a F no hay nada."
    fingerprint: "eb6bffb39876f4f223faad4cd6b04641239f7e2e9f8f76e3486142ca40abf183"
  - id: "no-knight-moves-and-no-blockers-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You allow every level, upright and 45-degree line, and no other. But B is in the way from A to C, and nothing is from A to F."
      es: "La longitud 0 provoca un pánico, y hay más. Admites toda línea horizontal, vertical o de 45 grados, y ninguna más. Pero de A a C está B en medio, y de A a F no hay nada."
    fingerprint: "089bbd53eee836eb3645454c1f888c9491d82dacf74c490c9f3165378da4bda7"
  - id: "knight-moves-blocked"
    hint:
      en: "You block some lines that pass over no dot, such as A to F. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "Bloqueas líneas que no pasan por ningún punto, como de A a F. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "54cc5ff87d50df5ff33e6dd8d913a3997cafb223934a1fa7e323f87552a7dd7b"
  - id: "knight-moves-blocked-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You block some lines that pass over no dot, such as A to F. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "La longitud 0 provoca un pánico, y hay más. Bloqueas líneas que no pasan por ningún punto, como de A a F. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "ae53b091c0a27b0072c47e25f64d553b94576016854d9d699332594af498ab73"
  - id: "either-gap-even"
    hint:
      en: "You block some lines that pass over no dot, such as B to A. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "Bloqueas líneas que no pasan por ningún punto, como de B a A. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "0d4cb61f23e21476f95ee3845cd8fbf223b66d433d08e855ac9370cab3a944b7"
  - id: "either-gap-even-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You block some lines that pass over no dot, such as B to A. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "La longitud 0 provoca un pánico, y hay más. Bloqueas líneas que no pasan por ningún punto, como de B a A. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "c1d40cebc1a7c0d4be89e60086795f67bb57e0a9392f3397107bd66406e54f69"
  - id: "middle-always-rounded"
    hint:
      en: "You block some lines that pass over no dot, such as E to A. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "Bloqueas líneas que no pasan por ningún punto, como de E a A. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "50200b7cad5ce5dc640ccf50eaacbdb42f22554798abb249efdaa68ebf0c9c5a"
  - id: "middle-always-rounded-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You block some lines that pass over no dot, such as E to A. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "La longitud 0 provoca un pánico, y hay más. Bloqueas líneas que no pasan por ningún punto, como de E a A. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "9cbbd14158cfcbc5474cb38dd74e7075a80ef89651316683dff5c5c7e8bc0430"
  - id: "middle-rounded-unless-an-end"
    hint:
      en: "You block some lines that pass over no dot, such as B to D. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "Bloqueas líneas que no pasan por ningún punto, como de B a D. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "9de22513b37753e7b57d178ea8bd0684cd76de448ccd68f677f65f761bf74e9f"
  - id: "middle-rounded-unless-an-end-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You block some lines that pass over no dot, such as B to D. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "La longitud 0 provoca un pánico, y hay más. Bloqueas líneas que no pasan por ningún punto, como de B a D. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "de510448cde2734149267f8fbc6b6206107d13c20ca3a7e55528db8b0826413a"
  - id: "sum-of-gaps-even"
    hint:
      en: "You block some lines that pass over no dot, such as E to A. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "Bloqueas líneas que no pasan por ningún punto, como de E a A. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "f6abb125b8a9e4c2eca22d07e097df29c165eb93771cb698a87201e27126940c"
  - id: "sum-of-gaps-even-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You block some lines that pass over no dot, such as E to A. If you halve to find the middle, it is only a dot when row and column both come out whole."
      es: "La longitud 0 provoca un pánico, y hay más. Bloqueas líneas que no pasan por ningún punto, como de E a A. Si divides para hallar el medio, solo es un punto cuando fila y columna salen enteras."
    fingerprint: "66fb692be4dc002c6e851b146c86f2cf30c7af39f28ac4c5f61565e65038dbb3"
  - id: "average-always-checked"
    hint:
      en: "You block some lines that pass over no dot, such as B to A. The average of two dots' numbers is not always a dot between them."
      es: "Bloqueas líneas que no pasan por ningún punto, como de B a A. La media de dos números de punto no siempre es un punto entre ellos."
    fingerprint: "6410acf4b2e5aa30944dc8807984f28cf3d54e535f05d52773921b5826b55473"
  - id: "average-always-checked-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You block some lines that pass over no dot, such as B to A. The average of two dots' numbers is not always a dot between them."
      es: "La longitud 0 provoca un pánico, y hay más. Bloqueas líneas que no pasan por ningún punto, como de B a A. La media de dos números de punto no siempre es un punto entre ellos."
    fingerprint: "a8f77028caa2390e3bb3ae1a6c5efafba8fcdafce73a5d7b72081b796a656a1b"
  - id: "dots-repeat"
    hint:
      en: "Your patterns come back to dots that they have already used. Each dot may appear only once."
      es: "Tus patrones vuelven a puntos que ya han usado. Cada punto solo puede aparecer una vez."
    fingerprint: "8328e267216a616fb4abf5ffc7ca19db41be9e2e3578fe7f24c093975fabaa6b"
  - id: "dots-repeat-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your patterns come back to dots that they have already used. Each dot may appear only once."
      es: "La longitud 0 provoca un pánico, y hay más. Tus patrones vuelven a puntos que ya han usado. Cada punto solo puede aparecer una vez."
    fingerprint: "fc4b1c211e06a584af0b34f723a96279369800cd3331a6c2a1395ac47798869d"
  - id: "dots-repeat-in-place"
    hint:
      en: "Your counts fit patterns that use a dot again, even twice in a row. Do you check that the next dot is unused?"
      es: "Tus cuentas encajan con patrones que repiten un punto, incluso dos veces seguidas. ¿Compruebas que el siguiente esté sin usar?"
    fingerprint: "92418151bf6175b00ac1ab865c1fccd871f030ea2f7751609669f5b626f07b4c"
  - id: "dots-repeat-in-place-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit patterns that use a dot again, even twice in a row. Do you check that the next dot is unused?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con patrones que repiten un punto, incluso dos veces seguidas. ¿Compruebas que el siguiente esté sin usar?"
    fingerprint: "2a184b73c7cb1b22eaff30f495f963aba562faba4f0b4306397c1b52f9d2df73"
  - id: "nothing-marked"
    hint:
      en: "Your counts fit a search in which no dot ever counts as used. Do you mark dots, and does the next call see the marks?"
      es: "Tus cuentas encajan con una búsqueda en la que ningún punto queda usado. ¿Marcas los puntos, y ve las marcas la llamada siguiente?"
    fingerprint: "f63c29fbc57b818d3afd289c9173f8873728fbb1e5d3348074dcbdfcd302cb7a"
  - id: "nothing-marked-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search in which no dot ever counts as used. Do you mark dots, and does the next call see the marks?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda en la que ningún punto queda usado. ¿Marcas los puntos, y ve las marcas la llamada siguiente?"
    fingerprint: "dbc96e85000c08a74b1ee720d0f7f27b94eaae71a6f1c7afaab5b568d6341511"
  - id: "nothing-marked-but-moves-on"
    hint:
      en: "Your counts fit a search in which no dot ever counts as used. Do you mark dots, and does the next call see the marks?"
      es: "Tus cuentas encajan con una búsqueda en la que ningún punto queda usado. ¿Marcas los puntos, y ve las marcas la llamada siguiente?"
    fingerprint: "35376c7e2a419291ae26c87c5f2d3d047b5a4f1c25f121dbbfd8448a711b0043"
  - id: "nothing-marked-but-moves-on-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search in which no dot ever counts as used. Do you mark dots, and does the next call see the marks?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda en la que ningún punto queda usado. ¿Marcas los puntos, y ve las marcas la llamada siguiente?"
    fingerprint: "29a3fa5d8c60c65ecc787771082bee2b867dd027c08803aa83d8e7acda0ed613"
  - id: "only-the-start-marked"
    hint:
      en: "Your counts fit a search in which only the first dot counts as used. Do you mark the others, and does the next call see the marks?"
      es: "Tus cuentas encajan con una búsqueda en la que solo queda usado el primer punto. ¿Marcas los demás, y lo ve la llamada siguiente?"
    fingerprint: "c61105e75171e6c219a0c0d030141fac581a395d5c0ac9f1ea117fab37a377ea"
  - id: "only-the-start-marked-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search in which only the first dot counts as used. Do you mark the others, and does the next call see the marks?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda en la que solo queda usado el primer punto. ¿Marcas los demás, y lo ve la llamada siguiente?"
    fingerprint: "acea83be4868841318537d7ad9f6ff65a4d95b8c7bbd1b41caaf0593cc4911d4"
  - id: "never-reaches-i"
    hint:
      en: "Your counts fit lines that never end at I. Check the range of dots that you try: `a..b` leaves out `b`."
      es: "Tus cuentas encajan con líneas que nunca llegan a I. Revisa el rango de puntos que pruebas: `a..b` no incluye `b`."
    fingerprint: "9d44ddb4a9b69b66a2e164d21994d917381e90e0cc0173987cefacf677b3f475"
  - id: "never-reaches-i-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that never end at I. Check the range of dots that you try: `a..b` leaves out `b`."
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que nunca llegan a I. Revisa el rango de puntos que pruebas: `a..b` no incluye `b`."
    fingerprint: "2d3bc761a126eb95e4d04addcab4c00a54a5d833dbc8e16ffbadf68e7ee04f00"
  - id: "never-reaches-a"
    hint:
      en: "Your counts fit lines that never end at A. Check the range of dots that you try: do they start at 0 or at 1?"
      es: "Tus cuentas encajan con líneas que nunca llegan a A. Revisa el rango de puntos que pruebas: ¿empiezan en 0 o en 1?"
    fingerprint: "6140f89130f1cc1d3de9707606a1c44c9c6f5ff130ce088b963cce9d5d622469"
  - id: "never-reaches-a-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that never end at A. Check the range of dots that you try: do they start at 0 or at 1?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que nunca llegan a A. Revisa el rango de puntos que pruebas: ¿empiezan en 0 o en 1?"
    fingerprint: "51ad775320745ce756f23dcf43c9a75160222e196c14995b2dfb5fee6ca53417"
  - id: "two-by-two"
    hint:
      en: "Your counts fit lines that only end at A, B, D or E. Check your ranges of rows and columns: `a..b` leaves out `b`."
      es: "Tus cuentas encajan con líneas que solo llegan a A, B, D o E. Revisa tus rangos de filas y columnas: `a..b` no incluye `b`."
    fingerprint: "cc5a84687d4d5ff53210956625bfa13000b1697146a2df1fd384893ff57ac494"
  - id: "two-by-two-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit lines that only end at A, B, D or E. Check your ranges of rows and columns: `a..b` leaves out `b`."
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con líneas que solo llegan a A, B, D o E. Revisa tus rangos de filas y columnas: `a..b` no incluye `b`."
    fingerprint: "f9bb8eaad4980f6c6d10ee421a871ec14e2de2528b245629bc66ce5e564650af"
  - id: "every-start-a-corner"
    hint:
      en: "Every start gets the counts of a corner. Print the dot that your search starts from, and mind that the letters come in upper case."
      es: "Todos los inicios reciben las cuentas de una esquina. Imprime el punto donde empieza tu búsqueda; las letras llegan en mayúsculas."
    fingerprint: "039cc44198d23cdfc22b6927932e9c06af5bfa66cb27343cbd072c5c4c15377a"
  - id: "every-start-a-corner-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Every start gets the counts of a corner. Print the dot that your search starts from, and mind that the letters come in upper case."
      es: "La longitud 0 provoca un pánico, y hay más. Todos los inicios reciben las cuentas de una esquina. Imprime el punto donde empieza tu búsqueda; las letras llegan en mayúsculas."
    fingerprint: "559f13260d5a182b23b05d13ff2b3f2749817a254c0af019a38aeba84670bd11"
  - id: "all-starts-added"
    hint:
      en: "You add up the patterns from all nine dots. Only those that start at `first_point` are wanted."
      es: "Sumas los patrones de los nueve puntos. Solo valen los que empiezan en `first_point`."
    fingerprint: "eeac8275e8ab227137fb0da4152adcba70128715e32177887c0a522f78f591f6"
  - id: "all-starts-added-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You add up the patterns from all nine dots. Only those that start at `first_point` are wanted."
      es: "La longitud 0 provoca un pánico, y hay más. Sumas los patrones de los nueve puntos. Solo valen los que empiezan en `first_point`."
    fingerprint: "008f38331aec9f0592d4c400698540a86bb6430de8b5171f2f61f0ca9185f88c"
  - id: "start-one-too-far"
    hint:
      en: "Each start gets the counts of the next letter, and I panics. Is A numbered 1 in one place, and 0 in another?"
      es: "Cada inicio recibe las cuentas de la letra siguiente, e I provoca un pánico. ¿A es el 1 en un sitio y el 0 en otro?"
    fingerprint: "2080ee5572cbe089c34800c154dc572d2a825ef2e655d9493a1a7d37cedd694e"
  - id: "start-one-too-far-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Each start gets the counts of the next letter, and I panics. Is A numbered 1 in one place, and 0 in another?"
      es: "La longitud 0 provoca un pánico, y hay más. Cada inicio recibe las cuentas de la letra siguiente, e I provoca un pánico. ¿A es el 1 en un sitio y el 0 en otro?"
    fingerprint: "740322206320949ccabe16982e89c6c6ac27e0ef88e180058dedfb229b2a7034"
  - id: "start-one-too-far-after-one-dot"
    hint:
      en: "Each start gets the counts of the next letter, and I panics. Is A numbered 1 in one place, and 0 in another?"
      es: "Cada inicio recibe las cuentas de la letra siguiente, e I provoca un pánico. ¿A es el 1 en un sitio y el 0 en otro?"
    fingerprint: "3c5cd9347645b5d3e791fe2e6e1d2769af607710ac693121736a730065356101"
  - id: "start-one-too-far-after-one-dot-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Each start gets the counts of the next letter, and I panics. Is A numbered 1 in one place, and 0 in another?"
      es: "La longitud 0 provoca un pánico, y hay más. Cada inicio recibe las cuentas de la letra siguiente, e I provoca un pánico. ¿A es el 1 en un sitio y el 0 en otro?"
    fingerprint: "09616076546ca0e7bf56210b9fe8575816607c11b9e9e8353ed2000e3b630574"
  - id: "only-the-start-marked-but-moves-on"
    hint:
      en: "Your counts fit a search in which only the first dot counts as used. Do you mark the others, and does the next call see the marks?"
      es: "Tus cuentas encajan con una búsqueda en la que solo queda usado el primer punto. ¿Marcas los demás, y lo ve la llamada siguiente?"
    fingerprint: "67cb551cfed8b7a1b93f7f2125dbd36f24fb85b7edfbcf0d37ec6b2f3add6b2b"
  - id: "only-the-start-marked-but-moves-on-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search in which only the first dot counts as used. Do you mark the others, and does the next call see the marks?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda en la que solo queda usado el primer punto. ¿Marcas los demás, y lo ve la llamada siguiente?"
    fingerprint: "7ddf5a4f299e597bb8fabe7abccf89377050e9c73035b9deee8434d77111430a"
  - id: "start-left-out"
    hint:
      en: "Your counts fit patterns whose first dot is neither counted nor marked as used. Is it in your path before the search starts?"
      es: "Tus cuentas encajan con patrones cuyo primer punto ni se cuenta ni queda usado. ¿Está en tu camino antes de empezar a buscar?"
    fingerprint: "9a93ba7ebbcf9b72cb8a1a6a42c5dd01c20400197d315394b3318a6fcf2a493d"
  - id: "start-left-out-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit patterns whose first dot is neither counted nor marked as used. Is it in your path before the search starts?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con patrones cuyo primer punto ni se cuenta ni queda usado. ¿Está en tu camino antes de empezar a buscar?"
    fingerprint: "e7d108ffb45af510d46318720ca8f24fce797b4014bff70c9cf6325f038a9c31"
  - id: "start-not-marked"
    hint:
      en: "Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "b0f0c36182aa0bf75d28dafceae23b12a866e933ca658421639df1eab4479bf4"
  - id: "start-not-marked-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "6d91086c445e7188ae1224df5271d44ea4c46ed93afdc85025101e6b0e8b932c"
  - id: "start-not-marked-but-moves-on"
    hint:
      en: "Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "76f1fc459d4de1be1c76cd2b6ee094dbdd5839f53f1659508b17216a0e413d19"
  - id: "start-not-marked-but-moves-on-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "75124f77587aee614b500916a6c427200d82f2f942ac9e16185c499c4bdb6f65"
  - id: "never-unmarks"
    hint:
      en: "Your counts are too low, as if a dot stayed used after your search has backed out of it. Whatever a call marks, is it unmarked before the next try?"
      es: "Cuentas de menos, como si un punto siguiera usado cuando tu búsqueda ya ha salido de él. ¿Desmarcas lo que marca cada llamada antes del siguiente intento?"
    fingerprint: "3d7542d90532581c890d9ee213a3568a806cf6096ac1a691b9de2d56475ccda2"
  - id: "never-unmarks-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts are too low, as if a dot stayed used after your search has backed out of it. Whatever a call marks, is it unmarked before the next try?"
      es: "La longitud 0 provoca un pánico, y hay más. Cuentas de menos, como si un punto siguiera usado cuando tu búsqueda ya ha salido de él. ¿Desmarcas lo que marca cada llamada antes del siguiente intento?"
    fingerprint: "4a1c2f34307732ffc8e82331c34118d8beb690ae5fba66d46d073c4d6c742cc7"
  - id: "last-dot-stays-marked"
    hint:
      en: "Your counts fit a search in which a dot stays used after it has backed out of it. Is every mark undone, even before an early `return`?"
      es: "Tus cuentas encajan con una búsqueda en la que un punto sigue usado tras salir de él. ¿Deshaces cada marca, incluso antes de un `return`?"
    fingerprint: "c2bae44f8009988ba4ea4662029447f502c8f7589252c909d56afeb8ed9b6208"
  - id: "last-dot-stays-marked-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search in which a dot stays used after it has backed out of it. Is every mark undone, even before an early `return`?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda en la que un punto sigue usado tras salir de él. ¿Deshaces cada marca, incluso antes de un `return`?"
    fingerprint: "d2b2b661125c87906344c5bdf9722fd319524b0dd587d0d3935f9c0b9f217b15"
  - id: "unmarks-the-wrong-dot"
    hint:
      en: "Your counts fit a search that, after trying a dot, frees the one that it came from. Do you unmark the same dot that you marked?"
      es: "Tus cuentas encajan con una búsqueda que, tras probar un punto, libera aquel del que venía. ¿Desmarcas el mismo que marcaste?"
    fingerprint: "e815bdd99b391ff68e89708a5fbdbfce7e2778bc16463ef2e2c8f08a4943e617"
  - id: "unmarks-the-wrong-dot-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search that, after trying a dot, frees the one that it came from. Do you unmark the same dot that you marked?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda que, tras probar un punto, libera aquel del que venía. ¿Desmarcas el mismo que marcaste?"
    fingerprint: "9c39830141a5772c365caf86a9158d5f1469b5105f61cb7ea480b5b25926ba8c"
  - id: "unmarks-inside-the-loop"
    hint:
      en: "Your counts fit a search that frees the current dot while it is still trying what may follow it. Is your unmarking inside the loop?"
      es: "Tus cuentas encajan con una búsqueda que libera el punto actual mientras aún prueba los siguientes. ¿Desmarcas dentro del bucle?"
    fingerprint: "aa6d9aec41890812f754a4179a5edcd6987726d5334d81ef325077a595d6c183"
  - id: "unmarks-inside-the-loop-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search that frees the current dot while it is still trying what may follow it. Is your unmarking inside the loop?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda que libera el punto actual mientras aún prueba los siguientes. ¿Desmarcas dentro del bucle?"
    fingerprint: "31aa37c054b255471346010418b36f6aa403d4bd5a6883c1af167ea50312303c"
  - id: "never-unmarks-listed-dots"
    hint:
      en: "Your counts are too low, as if a dot stayed used after your search has backed out of it. Whatever a call marks, is it unmarked before the next try?"
      es: "Cuentas de menos, como si un punto siguiera usado cuando tu búsqueda ya ha salido de él. ¿Desmarcas lo que marca cada llamada antes del siguiente intento?"
    fingerprint: "c9fa749b39f8687811122efee9ad835dee6d6bee94827ee917beda5e5a1c8b59"
  - id: "never-unmarks-listed-dots-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts are too low, as if a dot stayed used after your search has backed out of it. Whatever a call marks, is it unmarked before the next try?"
      es: "La longitud 0 provoca un pánico, y hay más. Cuentas de menos, como si un punto siguiera usado cuando tu búsqueda ya ha salido de él. ¿Desmarcas lo que marca cada llamada antes del siguiente intento?"
    fingerprint: "a10ca406b480e7e8871add20d636f44bb0850b26f5c7db3c2de7e573ea55d0f9"
  - id: "one-pattern-only"
    hint:
      en: "You count exactly one pattern of each length. Does a `return` end your loop early, a `=` replace a `+=`, or a dot never leave the path?"
      es: "Cuentas un solo patrón de cada longitud. ¿Un `return` corta el bucle, hay un `=` en vez de `+=`, o los puntos nunca salen del camino?"
    fingerprint: "0ba753d91e686acd6db875c60048a0b95e995075098e316b6445115dba72a4c1"
  - id: "one-pattern-only-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. You count exactly one pattern of each length. Does a `return` end your loop early, a `=` replace a `+=`, or a dot never leave the path?"
      es: "La longitud 0 provoca un pánico, y hay más. Cuentas un solo patrón de cada longitud. ¿Un `return` corta el bucle, hay un `=` en vez de `+=`, o los puntos nunca salen del camino?"
    fingerprint: "529df28264f378caa23dcbe1f9f3658bd77c85950b5f74b43d7d3dbe7c175b68"
  - id: "stops-at-the-first-used-dot"
    hint:
      en: "Your counts fit a search that gives up at the first used dot, without trying the later ones. Is there a `break` or `return` where you mean `continue`?"
      es: "Tus cuentas encajan con una búsqueda que se rinde en el primer punto usado, sin probar los demás. ¿Hay un `break` o `return` donde querías `continue`?"
    fingerprint: "9e9a935a5f35b4561cf73997c3eb1528dd4f0b1a621e56e7b15c134002a53b2c"
  - id: "stops-at-the-first-used-dot-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search that gives up at the first used dot, without trying the later ones. Is there a `break` or `return` where you mean `continue`?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda que se rinde en el primer punto usado, sin probar los demás. ¿Hay un `break` o `return` donde querías `continue`?"
    fingerprint: "1ca8964b1534f2c9fb6eec1c9458903e694bcd2b552037c6dc1d528e07717b38"
  - id: "stops-at-the-first-blocked-line"
    hint:
      en: "Your counts fit a search that gives up at the first blocked line, without trying the later dots. Is there a `break` or `return` where you mean `continue`?"
      es: "Tus cuentas encajan con una búsqueda que se rinde en la primera línea bloqueada, sin probar más. ¿Hay un `break` o `return` donde querías `continue`?"
    fingerprint: "6efe73e3142ba9d414a364a2521b50e38da767d6c024dd6bf43b4ecce6ea3109"
  - id: "stops-at-the-first-blocked-line-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit a search that gives up at the first blocked line, without trying the later dots. Is there a `break` or `return` where you mean `continue`?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con una búsqueda que se rinde en la primera línea bloqueada, sin probar más. ¿Hay un `break` o `return` donde querías `continue`?"
    fingerprint: "4db3477d4e77a061103ea178ecd2440b4276b3eb291c8646417df578b56ce89b"
  - id: "start-not-marked-past-nine"
    hint:
      en: "Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "653e69d0501737fc641db31ea934b0d65678818bec95520f2c39203c44e5fe1b"
  - id: "start-not-marked-past-nine-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "f2d3331212df99d1d49e864546fa3ad056c9887dacf3f01cb0ec50434a8f7cb6"
  - id: "start-not-marked-but-moves-on-past-nine"
    hint:
      en: "Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "14fe1cd9198a819f1457593add9581819131ab36fe03c37c31a99f92c07f7733"
  - id: "start-not-marked-but-moves-on-past-nine-zero-panics"
    hint:
      en: "Length 0 panics, and there is more. Your counts fit patterns that may come back to their first dot. Is that dot marked as used before the search starts?"
      es: "La longitud 0 provoca un pánico, y hay más. Tus cuentas encajan con patrones que pueden volver a su primer punto. ¿Lo marcas como usado antes de empezar a buscar?"
    fingerprint: "bc06abe8ef2ffab26f665c2b41109b3f5cdb23467da4f16ab3de732a9a74562f"
