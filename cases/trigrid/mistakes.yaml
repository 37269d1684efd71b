# Written by `cargo xtask generate` from crates/answer-key. Do not edit.
sweep: "06-sweep"
sweep_digest: "0eff25168df03e84406ca7b099b0d80e94e2345e1e57fa3e8bd352217255d856"
proves: { en: "right on all 3,920 grids up to 6 x 6, and on the larger ones tried", es: "correcta en las 3920 mallas de hasta 6 x 6 y en las mayores probadas" }
golf_par: 175
mistakes:
  - id: "column-as-axis"
    hint:
      en: "A column is not a strip: every other pair of triangles in it touches only at a corner. The grid has three axes, and none is vertical."
      es: "Una columna no es una franja: uno de cada dos pares de triángulos solo se toca en un vértice. Hay tres ejes, y ninguno es vertical."
    fingerprint: "89188bf2d85228d699ab2b063c31b85c472c297ebba596be3dcd83bc579aff6b"
  - id: "vertical-neighbours"
    hint:
      en: "Not every cell shares a side with the one below it. Look at which way the upper triangle points."
      es: "No toda celda comparte un lado con la de debajo. Mira hacia dónde apunta el triángulo de arriba."
    fingerprint: "4b65911fde42cd1db90106ca0ee17578dba8f0b740cae7ecfee5082bb59d7558"
  - id: "rows-and-columns"
    hint:
      en: "You treat the cells as squares. Triangles line up in rows and in two slanting directions, but not in columns."
      es: "Tratas las celdas como cuadrados. Los triángulos se alinean en filas y en dos direcciones inclinadas, no en columnas."
    fingerprint: "13fee918ee7c4defab5ae6aa955bb80198a52776fd54d40556b7c105f35cd08d"
  - id: "only-rows"
    hint:
      en: "A row is one of three kinds of strip. The other two slant, and look like staircases in the text."
      es: "La fila es uno de los tres tipos de franja. Las otras dos se inclinan, y en el texto parecen escaleras."
    fingerprint: "a7649ca7eef08960bfdea11ddb50016a377a1efae18fed456a45b3b52cdd30be"
  - id: "no-horizontal-axis"
    hint:
      en: "Both slanting directions work. The third kind of strip is the simplest of all."
      es: "Las dos direcciones inclinadas funcionan. El tercer tipo de franja es el más sencillo."
    fingerprint: "19d9806aae0c00a150bba32925e4d01bc3e7098e3b43811a6f2046244d368a08"
  - id: "no-falling-axis"
    hint:
      en: "Strips slant both ways. You find those that rise to the right (/), but not those that fall (\\)."
      es: "Las franjas se inclinan a ambos lados. Encuentras las que suben hacia la derecha (/), pero no las que bajan (\\)."
    fingerprint: "b04f8b86831e53b9e1c65956d31a6af44f2f5c2d95c51a6d70e1edbbd7b69d1a"
  - id: "no-rising-axis"
    hint:
      en: "Strips slant both ways. You find those that fall to the right (\\), but not those that rise (/)."
      es: "Las franjas se inclinan a ambos lados. Encuentras las que bajan hacia la derecha (\\), pero no las que suben (/)."
    fingerprint: "50ccf9c40a22d55bf5ca4411216c7063ddebf71a0b5ca1fa4c1702e350eb46ec"
  - id: "square-diagonals"
    hint:
      en: "Those are the diagonals of a grid of squares. A slanting strip is a staircase, with two triangles in each row."
      es: "Esas son las diagonales de una malla de cuadrados. Una franja inclinada es una escalera, con dos triángulos por fila."
    fingerprint: "ad2e008cb32a8d8e7da589d9b6c1a715ccf7943a1789883231556cb6309cac88"
  - id: "give-or-take-one"
    hint:
      en: "A strip is two cells wide, but you allow a step to either side. Which side is right depends on the way the triangle points."
      es: "Una franja mide dos celdas de ancho, pero admites un paso a cada lado. El lado correcto depende de hacia dónde apunta el triángulo."
    fingerprint: "644438cc12c1e2957117efa58478887966d10c5ccb899e23988fa53212f413a3"
  - id: "top-left-points-down"
    hint:
      en: "Your strips are those of the upside-down grid. The top-left triangle points up."
      es: "Tus franjas son las de la malla invertida. El triángulo de arriba a la izquierda apunta hacia arriba."
    fingerprint: "1a3de497ee42787b01ac26df119582dfb19c8708ed27b03c2f97c67c6afd6def"
  - id: "halving-rounds-to-zero"
    hint:
      en: "Some falling strips (\\) are wrong. Write your strip number in each triangle of a small grid, on both sides of the top-left strip. Mind that -1 / 2 and 1 / 2 are both 0."
      es: "Fallan algunas franjas descendentes (\\). Anota tu número de franja en cada triángulo, a ambos lados de la que sale de la esquina. Ojo: -1 / 2 y 1 / 2 dan 0."
    fingerprint: "e1e8ab6aeff9a516e64f221ed5a4624716d4e4ede5a1f67adb4d165b4c0cd9ea"
  - id: "halving-rounds-to-zero-below"
    hint:
      en: "Rust's `/` rounds towards zero, so -1 / 2 and 1 / 2 are both 0. Check what that does to your strips towards the bottom left."
      es: "En Rust, `/` redondea hacia cero: -1 / 2 y 1 / 2 dan 0. Mira cómo afecta eso a tus franjas de abajo a la izquierda."
    fingerprint: "d4fa5d0b78f19d50e7e4422063a6d98303075cd77a42f5262fd4d6478c382004"
  - id: "falling-strips-shifted"
    hint:
      en: "Your falling strips (\\) pair each triangle with the wrong neighbour. Should the top-left triangle share a strip number with the cell below it, or the one beside it?"
      es: "Tus franjas descendentes (\\) unen cada triángulo al vecino equivocado. ¿El de arriba a la izquierda comparte número de franja con la celda de debajo o con la de al lado?"
    fingerprint: "a6eed768741a1c02856090163d3cc09e58d9045bededf6344878d6efa49d46e9"
  - id: "rising-strips-shifted"
    hint:
      en: "Your rising strips (/) pair each triangle with the wrong neighbour. Which cell shares the base of an upward triangle?"
      es: "Tus franjas ascendentes (/) unen cada triángulo al vecino equivocado. ¿Qué celda comparte la base de uno que apunta hacia arriba?"
    fingerprint: "39337f5604db7a5c2f1ccc9cc2c151731a6c6c9d9b42b876120ca2f5fcce2cca"
  - id: "absolute-difference"
    hint:
      en: "Dropping the sign of a difference gives a strip and its mirror image the same number."
      es: "Quitar el signo a una diferencia da el mismo número a una franja y a su reflejo."
    fingerprint: "d6db834476f3585bb86af83953c69e9ffaac570e07acf0cec51a4a94d715e5c9"
  - id: "saturating-difference"
    hint:
      en: "Stopping a difference at zero puts a whole corner of the grid into one strip. That difference needs to be able to go negative."
      es: "Frenar una diferencia en cero mete toda una esquina de la malla en una franja. Esa diferencia debe poder ser negativa."
    fingerprint: "053e5c347afa816df143311acddb643042b16f13b6644ced853f927e6dd802f4"
  - id: "unsigned-subtraction"
    hint:
      en: "A mark's column can be larger than its row, so that difference needs to be able to go negative."
      es: "La columna de una marca puede ser mayor que su fila, así que esa diferencia debe poder ser negativa."
    fingerprint: "58b43b594fb2a531d07f6a3fe1a8c81b866513d39ed6c7fd27c3c81306f3f3d0"
  - id: "rows-and-columns-swapped"
    hint:
      en: "Your answers are right for the grid flipped over its diagonal. Check which number is the row and which is the column."
      es: "Tus respuestas valen para la malla reflejada en su diagonal. Revisa qué número es la fila y cuál la columna."
    fingerprint: "59f21413f740943417e8035eb55747a6842bf21ed99ee1c7559beb8ff16d1b4e"
  - id: "one-mark-per-line"
    hint:
      en: "Both marks can be on the same line, and you only look for one on each."
      es: "Las dos marcas pueden estar en la misma línea, y solo buscas una en cada una."
    fingerprint: "cbaea87cf7b3d39ed8c730aff63b201f23531b9e75f82738628d8738f4a55649"
  - id: "one-mark-per-line-false"
    hint:
      en: "You answer false whenever both marks are on the same line. Do you find both of them there?"
      es: "Respondes false siempre que las dos marcas están en la misma línea. ¿Encuentras ahí las dos?"
    fingerprint: "3152bde27e54d11ca8c4f4d47d921cbb11c12483cc68ef9218e400f12e3125ec"
  - id: "queen"
    hint:
      en: "You accept rows, columns and a chessboard's diagonals, as if the cells were squares. No column is a strip, and a slanting one has two triangles in each row."
      es: "Aceptas filas, columnas y diagonales de ajedrez, como si las celdas fueran cuadrados. Ninguna columna es una franja, y las inclinadas tienen dos triángulos por fila."
    fingerprint: "f6b5033e11e975fca0ebe1144870decf70b0fa7a79e4cf02c8100bdef9af6188"
  - id: "bishop"
    hint:
      en: "You accept only a chessboard's diagonals. A row is a strip too, and a slanting strip has two triangles in each row."
      es: "Solo aceptas diagonales de ajedrez. Una fila también es una franja, y las inclinadas tienen dos triángulos por fila."
    fingerprint: "f15650cab834b8495c007eb29ef5ffdde35df6ac35bcdf9cadfbc8a117b24c11"
  - id: "falling-square-diagonal"
    hint:
      en: "Besides rows, you accept only one diagonal of a grid of squares (\\). Strips slant both ways, with two triangles in each row."
      es: "Además de las filas, solo aceptas una diagonal de una malla de cuadrados (\\). Las franjas se inclinan a ambos lados, con dos triángulos por fila."
    fingerprint: "7f32b36e7b455d3b4cee4b614552fb2f72dfd46248d37f523caab5664b9ee208"
  - id: "rising-square-diagonal"
    hint:
      en: "Besides rows, you accept only one diagonal of a grid of squares (/). Strips slant both ways, with two triangles in each row."
      es: "Además de las filas, solo aceptas una diagonal de una malla de cuadrados (/). Las franjas se inclinan a ambos lados, con dos triángulos por fila."
    fingerprint: "836d91b9bd2def7d0603d91ca818c7dab77dc953171b36e05dceb19d79514d07"
  - id: "always-an-extra-row"
    hint:
      en: "Besides an exact diagonal, you always allow one more row. Whether the strip lies on that side depends on the way the upper triangle points."
      es: "Además de la diagonal exacta, siempre admites una fila más. Que la franja quede a ese lado depende de hacia dónde apunta el triángulo de arriba."
    fingerprint: "83a6d8b649abc0028c04d64c2ba634459cb5e1e26c678b75ef0d3db1d6f025eb"
  - id: "always-an-extra-column"
    hint:
      en: "Besides an exact diagonal, you always allow one more column. Whether the strip lies on that side depends on the way the upper triangle points."
      es: "Además de la diagonal exacta, siempre admites una columna más. Que la franja quede a ese lado depende de hacia dónde apunta el triángulo de arriba."
    fingerprint: "1f099c9a35370f4f6c85e430d6b7f4961537976dd9e0299e6c2b130637ad2bbd"
  - id: "give-or-take-one-without-rows"
    hint:
      en: "You allow a step to either side of a diagonal, but only one side is in the strip. You also miss marks that are far apart in one row."
      es: "Admites un paso a cada lado de la diagonal, pero solo uno está en la franja. Tampoco ves las marcas alejadas de una misma fila."
    fingerprint: "35402a598e56ed3a42b9d60ed0f36a7d1d42d100742ff98644ab4edaea10664f"
  - id: "two-columns-a-row"
    hint:
      en: "Your slanting strips go two columns for each row. Shade one on paper, and count how far it moves in each row."
      es: "Tus franjas inclinadas avanzan dos columnas por fila. Sombrea una en papel y cuenta cuánto se desplaza en cada fila."
    fingerprint: "597ae532c2fb41ba0fafc055ca50bc4f05cbcb3b2dc647cb63d1579f9be9f621"
  - id: "two-rows-a-column"
    hint:
      en: "Your slanting strips go two rows for each column. Shade one on paper, and count how far it moves in each row."
      es: "Tus franjas inclinadas avanzan dos filas por columna. Sombrea una en papel y cuenta cuánto se desplaza en cada fila."
    fingerprint: "c741f5675605735a2b09a20e90e11a5a9a694d3575daca41aaf5e51ac3a14b2e"
  - id: "same-direction"
    hint:
      en: "Across rows, you accept any two triangles that point the same way. A strip holds triangles of both kinds, and only those on one line."
      es: "En filas distintas, aceptas dos triángulos cualesquiera que apunten igual. Una franja tiene de los dos tipos, y solo los de una línea."
    fingerprint: "3c1d0bfb65a3ee484caf868d437d590a69aa630d8ae62ea8bdd62f1c697a2fc8"
  - id: "only-same-direction"
    hint:
      en: "You answer true exactly when both triangles point the same way. A strip holds triangles of both kinds, and only those on one line."
      es: "Respondes true justo cuando los dos triángulos apuntan igual. Una franja tiene de los dos tipos, y solo los de una línea."
    fingerprint: "09d61e60c4b698bd44f6ebba4a2d73192fc70b0c816b4ed6b798abbe096440c3"
  - id: "direction-by-column"
    hint:
      en: "You seem to tell which way a triangle points from its column alone. The direction alternates along rows and along columns."
      es: "Parece que decides hacia dónde apunta un triángulo solo por su columna. El sentido se alterna en las filas y en las columnas."
    fingerprint: "02700a2f247a58a09fa22e78dac0a0a57c67090b2e78b557bfda821a657a66e1"
  - id: "direction-by-row"
    hint:
      en: "You seem to tell which way a triangle points from its row alone. The direction alternates along rows and along columns."
      es: "Parece que decides hacia dónde apunta un triángulo solo por su fila. El sentido se alterna en las filas y en las columnas."
    fingerprint: "b948c735fbbd6a01bff9192674b345301a329cb3e43f8792b6380a29ab7cd3f6"
  - id: "rows-and-shared-bases"
    hint:
      en: "Across rows, you only accept two triangles that share a base. A slanting strip goes on from there, as a staircase."
      es: "En filas distintas, solo aceptas dos triángulos que comparten la base. Una franja inclinada sigue desde ahí, en escalera."
    fingerprint: "7c04ecebd338705196415bece0fc0cbc718128b390553e24b0ddbbe4f5f68db8"
  - id: "answer-inverted"
    hint:
      en: "Every answer on the small grids is the opposite of the right one. Look for a `!`, or for true and false swapped."
      es: "En las mallas pequeñas, toda respuesta es la contraria de la correcta. Busca un `!`, o true y false intercambiados."
    fingerprint: "322c8753cd52969ae5cd1ca997d4e2c247966b95c7487f10872d2bacca452334"
  - id: "column-for-row"
    hint:
      en: "Both slanting directions work, but you accept a shared column in place of a shared row. The third kind of strip is horizontal."
      es: "Las dos direcciones inclinadas funcionan, pero aceptas la misma columna en vez de la misma fila. El tercer tipo de franja es horizontal."
    fingerprint: "8ac24da3158f299171c458a792a826ce6a5309fea44d13ac78dd4bb8c065d299"
  - id: "falling-strips-too-thin"
    hint:
      en: "Your falling strips (\\) are one triangle wide, like the diagonals of squares. They should have two in each row."
      es: "Tus franjas descendentes (\\) miden un triángulo de ancho, como diagonales de cuadrados. Deben tener dos por fila."
    fingerprint: "9881112a78bc104305350f0fd6abda4c4aa2e3218203ae1a6f9c9617ab32e8bf"
  - id: "rising-strips-too-thin"
    hint:
      en: "Your rising strips (/) are one triangle wide, like the diagonals of squares. They should have two in each row."
      es: "Tus franjas ascendentes (/) miden un triángulo de ancho, como diagonales de cuadrados. Deben tener dos por fila."
    fingerprint: "da9edb38911a4ab0268c209a8f92e43e34007ee353b7d3f06359229965175f59"
  - id: "halving-rounds-to-zero-shifted"
    hint:
      en: "Some falling strips (\\) are wrong. Write your strip number in each triangle of a small grid. Does a triangle share one with the cell at its base? Mind that -1 / 2 is 0."
      es: "Fallan algunas franjas descendentes (\\). Anota tu número de franja en cada triángulo: ¿coincide en los que comparten base? Ojo: -1 / 2 da 0."
    fingerprint: "22dad542aa37b0f2f911dd05f60035929a53def706076650a7a2ea93642cd8cb"
  - id: "upside-down-and-rounded"
    hint:
      en: "Your rising strips (/) pair triangles with the wrong neighbour, and one falling strip is too wide. Number a small grid on paper. Mind that -1 / 2 and 1 / 2 are both 0."
      es: "Tus franjas ascendentes (/) unen triángulos al vecino equivocado, y una descendente es muy ancha. Numera una malla en papel. Ojo: -1 / 2 y 1 / 2 dan 0."
    fingerprint: "3a5f2af17199085949d824d552efb334a38af59e13a9baa0cf4ff5d8d7960a42"
  - id: "rising-shifted-and-rounded"
    hint:
      en: "Your rising strips (/) pair triangles with the wrong neighbour, and one falling strip is too wide. Number a small grid on paper. Mind that -1 / 2 and 1 / 2 are both 0."
      es: "Tus franjas ascendentes (/) unen triángulos al vecino equivocado, y una descendente es muy ancha. Numera una malla en papel. Ojo: -1 / 2 y 1 / 2 dan 0."
    fingerprint: "d7942c09d9c6867f789d396c1aa6fba57ea9c3b5d836161a23195723ffd067b6"
  - id: "absolute-difference-below"
    hint:
      en: "You join falling strips (\\) that are mirror images of each other. The sign of a difference is probably being dropped."
      es: "Unes franjas descendentes (\\) que son reflejo una de otra. Quizá le quitas el signo a una diferencia."
    fingerprint: "eda7c31e1b6053d0965a78bd1c98d84d82d973b7ffb9a7ce52cb26598482bfb6"
  - id: "saturating-difference-below"
    hint:
      en: "You put the whole bottom-left corner into one strip. A difference probably stops at zero, where it needs to go negative."
      es: "Metes toda la esquina de abajo a la izquierda en una franja. Quizá una diferencia se frena en cero cuando debería ser negativa."
    fingerprint: "2cf1e84929d665765d33f97fce6f4c399a49506f61bdf5e0d9b56d940e4847ba"
  - id: "saturating-difference-below-shifted"
    hint:
      en: "You put the whole bottom-left corner into one strip. A difference probably stops at zero, where it needs to go negative."
      es: "Metes toda la esquina de abajo a la izquierda en una franja. Quizá una diferencia se frena en cero cuando debería ser negativa."
    fingerprint: "7a1490b9e457ac133c224b365b8b313c979bac74858d87c15950d317d05f5fee"
  - id: "unsigned-subtraction-first"
    hint:
      en: "Your code can panic when a mark is above the diagonal from the top left. A difference of row and column probably needs to be able to go negative."
      es: "Tu código puede entrar en pánico con marcas sobre la diagonal que sale de arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa."
    fingerprint: "0e1258fddb378703878927f808ca1b58ff6854d4bba19597bb6e7c0d2ce69cff"
  - id: "unsigned-subtraction-below"
    hint:
      en: "Your code can panic when a mark is below the diagonal from the top left. A difference of row and column probably needs to be able to go negative."
      es: "Tu código puede entrar en pánico con marcas bajo la diagonal que sale de arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa."
    fingerprint: "2b4c408b6e196534f8f93a5c36c29e452439ca46ddfafa70a3b9c3663edaac3f"
  - id: "unsigned-subtraction-below-first"
    hint:
      en: "Your code can panic when a mark is below the diagonal from the top left. A difference of row and column probably needs to be able to go negative."
      es: "Tu código puede entrar en pánico con marcas bajo la diagonal que sale de arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa."
    fingerprint: "7346f8d1ff312c43f1d25d67efb0337a1c80065893baebb754a1fdc3cf42a501"
  - id: "unsigned-column-minus-row"
    hint:
      en: "Your code can panic when a mark is below the diagonal from the top left. A difference of row and column probably needs to be able to go negative."
      es: "Tu código puede entrar en pánico con marcas bajo la diagonal que sale de arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa."
    fingerprint: "c9ea2150f2a7b2ee61dad5559efcbb2fada283345c7ea8ab79c182c084722b6c"
  - id: "unsigned-column-minus-row-first"
    hint:
      en: "Your code can panic when a mark is below the diagonal from the top left. A difference of row and column probably needs to be able to go negative."
      es: "Tu código puede entrar en pánico con marcas bajo la diagonal que sale de arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa."
    fingerprint: "d25bc22851ba1275258c958b71c6ba1601c6866a49d79add19a1afac24991d52"
  - id: "unsigned-column-minus-row-shifted"
    hint:
      en: "Your code can panic when a mark is below the diagonal from the top left. A difference of row and column probably needs to be able to go negative."
      es: "Tu código puede entrar en pánico con marcas bajo la diagonal que sale de arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa."
    fingerprint: "3f7b6bb366bab2a3529a882ddbbb253f1d483d40e4987051c17a8b192f50faff"
  - id: "unsigned-column-minus-row-shifted-first"
    hint:
      en: "Your code can panic when a mark is below the diagonal from the top left. A difference of row and column probably needs to be able to go negative."
      es: "Tu código puede entrar en pánico con marcas bajo la diagonal que sale de arriba a la izquierda. Quizá la resta de fila y columna deba poder ser negativa."
    fingerprint: "75fee366a4541846267273cf6299ded66b6a9bebf8d6cd170f9de35936bc4fe8"
  - id: "unsigned-column-gap"
    hint:
      en: "Your code panics when the lower mark is left of the upper one. A difference of columns probably needs to be able to go negative."
      es: "Tu código entra en pánico si la marca de abajo está a la izquierda de la de arriba. Quizá la resta de columnas deba poder ser negativa."
    fingerprint: "494c3d6375eaa0fe0c3ed4e669375877cb26a3dba62dcb993d390c53df94b4e6"
  - id: "unsigned-column-gap-square-diagonals"
    hint:
      en: "Your code panics when the lower mark is left of the upper one. A difference of columns probably needs to be able to go negative."
      es: "Tu código entra en pánico si la marca de abajo está a la izquierda de la de arriba. Quizá la resta de columnas deba poder ser negativa."
    fingerprint: "e93e7a7c9a2ccb24808d63a739c7008f4beac16940e0ced8d0020401988fde44"
  - id: "always-aligned"
    hint:
      en: "You answer true for every small grid. Print the row and column of both marks. Is the text split at each `\\n`? Are they two different marks?"
      es: "Respondes true en todas las mallas pequeñas. Imprime la fila y la columna de cada marca. ¿Partes el texto en cada `\\n`? ¿Son dos marcas distintas?"
    fingerprint: "74b55e8dec0aafc1ac7b795548a6572c2bbe7040ff5b9297a8ba39031f556d3e"
  - id: "width-without-newline"
    hint:
      en: "Your marks drift one column further right in each row. If you divide a position by the width, mind that each row also has a `\\n`."
      es: "Tus marcas se desvían una columna más a la derecha en cada fila. Si divides una posición entre el ancho, recuerda el `\\n` de cada fila."
    fingerprint: "ee66eccda47387f426ce15b0f0c9876cdf70c086a53cbb8491b2c94b97daf8c5"
  - id: "width-without-newline-needs-two-rows"
    hint:
      en: "Your marks drift further right in each row, and a single row panics. Each row but the last ends in a `\\n`, which takes up a position too."
      es: "Tus marcas se desvían a la derecha en cada fila, y una sola fila provoca un pánico. Cada fila, salvo la última, acaba en un `\\n` que ocupa una posición."
    fingerprint: "4f79d01d7009a29d33a66d0403ac242115d275a2237780a1531d396ca985b94a"
  - id: "width-with-a-removed-newline"
    hint:
      en: "Your marks drift one column further left in each row. Do you count a `\\n` in the width, but not in the positions?"
      es: "Tus marcas se desvían una columna más a la izquierda en cada fila. ¿Cuentas el `\\n` en el ancho, pero no en las posiciones?"
    fingerprint: "b561dfcd27e7e58e9361cda5d37773088a3ba38a21eeab835ba1d5df0531ad9a"
  - id: "needs-two-rows"
    hint:
      en: "Your code panics exactly when the grid has one row. Such a grid has no `\\n`, and no second line."
      es: "Tu código entra en pánico justo cuando la malla tiene una sola fila. Esa malla no tiene `\\n` ni segunda línea."
    fingerprint: "7913b17e46b7da6646483bcdf206e1e4600a9589b238cd6fcea3b4efcbdef3db"
  - id: "single-row-false"
    hint:
      en: "You answer false for a grid of one row, and are right on the other small ones. Such a grid has no `\\n`: what do you do then?"
      es: "Respondes false si la malla tiene una sola fila, y aciertas en las demás pequeñas. Esa malla no tiene `\\n`: ¿qué haces entonces?"
    fingerprint: "eceb0033c4e00b79def905955df7e89b852be8eb39cf0afc99617a06cf502d5f"
  - id: "single-row-read-as-a-column"
    hint:
      en: "You read a grid of one row as if it were one column. Such a grid has no `\\n`: what width do you give it?"
      es: "Lees una malla de una sola fila como si fuera una columna. Esa malla no tiene `\\n`: ¿qué ancho le das?"
    fingerprint: "81045b2ded29126fa9302edf744bed8cee37c2974614557131847b57a429a06a"
  - id: "column-never-reset"
    hint:
      en: "Below the first row, your marks are much too far right. Does your column go back to 0 at each new line?"
      es: "Bajo la primera fila, tus marcas quedan demasiado a la derecha. ¿Tu columna vuelve a 0 en cada línea nueva?"
    fingerprint: "ec7fe8e30c37be1628f048ca261e27e3c8512809e1659bd9d3c776e96e884878"
  - id: "column-is-the-position"
    hint:
      en: "Below the first row, your marks are much too far right. Is your column counted from the start of the line, or of the whole text?"
      es: "Bajo la primera fila, tus marcas quedan demasiado a la derecha. ¿Cuentas la columna desde el inicio de la línea o de todo el texto?"
    fingerprint: "4f3640362d1e9fd1ff3dc871d682533c08802225a42ad5b82a296d35c3bc6b4d"
  - id: "newline-counted-as-a-column"
    hint:
      en: "Below the first row, your marks are one column too far right. Does the `\\n` get counted as a cell of the next row?"
      es: "Bajo la primera fila, tus marcas quedan una columna más a la derecha. ¿Cuentas el `\\n` como una celda de la fila siguiente?"
    fingerprint: "012e4d038db3e4a1b46f6c41febf8c3801dc596daf64c111d2f53da9663357fe"
  - id: "last-row-panics"
    hint:
      en: "Your code panics exactly when a mark is in the last row. Does a range or an index miss by one? Mind that no `\\n` ends the text."
      es: "Tu código entra en pánico justo cuando hay una marca en la última fila. ¿Falla por uno un rango o un índice? El texto no acaba en `\\n`."
    fingerprint: "6ef23ae9f324ad5b0ddef0bcec5b94352fd71d105b6f54b6ac9d3959ff2d9d5e"
  - id: "last-column-panics"
    hint:
      en: "Your code panics exactly when a mark is in the last column. Does a range or an index miss by one? `a..b` already leaves out `b`."
      es: "Tu código entra en pánico justo cuando hay una marca en la última columna. ¿Falla por uno un rango o un índice? `a..b` ya deja fuera `b`."
    fingerprint: "a01739d46d5ad011f9dc5b240b128f0384407f15cacb318cd2af3222f30971d5"
  - id: "first-row-panics"
    hint:
      en: "Your code panics exactly when a mark is in the first row. That is row 0: does a loop start at 1, or do you subtract from it?"
      es: "Tu código entra en pánico justo cuando hay una marca en la primera fila. Es la fila 0: ¿empieza un bucle en 1, o le restas algo?"
    fingerprint: "6b46bd499c1029d6745bce74c4ca5d237c26428984feb7a9cb869c12a888cd1d"
  - id: "first-column-panics"
    hint:
      en: "Your code panics exactly when a mark is in the first column. That is column 0: does a loop start at 1, or do you subtract from it?"
      es: "Tu código entra en pánico justo cuando hay una marca en la primera columna. Es la columna 0: ¿empieza un bucle en 1, o le restas algo?"
    fingerprint: "3f94fa60cb5ee2154123252c6826fcf761e514467a25fba0ec075f059821fe27"
  - id: "first-row-counted-from-one"
    hint:
      en: "Your columns in the first row are one off from those in the others. Does your count start at the same number in every row?"
      es: "Tus columnas de la primera fila difieren en uno de las demás. ¿Empiezas a contar por el mismo número en todas las filas?"
    fingerprint: "10bec7d0bf5abd74eb1375bcbbd42542296748ee317a646c9515ab628f9c0a64"
