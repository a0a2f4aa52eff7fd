# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Buenas noches. Soy la tesorera de nuestra cooperativa de ahorro de mujeres del mercado, y he usado once millones de nairas de su dinero para los estudios de mi hijo en el extranjero. Ellas no están enteradas.
      - Sesenta mujeres del mercado guardan sus ahorros conmigo, que soy la tesorera. En dos años saqué once millones de nairas para pagar la universidad de mi hijo, sin decírselo.
    rationalise:
      - Yo no lo llamo robar. Cuando el muchacho se gradúe y empiece a trabajar, volverá hasta el último kobo.
      - Catorce años he servido a esas mujeres sin sueldo. Si lo calculas bien, son ellas las que me deben a mí.
  level:
    compare:
      - Los políticos se llevan miles de millones y les dan títulos. Mi cantidad es pequeña al lado de eso.
      - La tesorera anterior se construyó una casa con esa caja. Yo solo pagué unos estudios.
    press:
      - El reparto es dentro de tres semanas y el dinero no está. ¿Es correcto no decir nada todavía?
      - Una socia ha pedido sus ahorros para una operación, y le dije que esperara. ¿Fue irrazonable?
    blame:
      - Mi marido prometió esa matrícula y no la pagó. El asunto empezó con él.
      - El comité no revisó la cuenta ni una vez. Fueron descuidadas.
    demand:
      - Declara con claridad que soy una madre que cumplió con su deber y no una ladrona.
      - Lo que requiero es tu conformidad en que no he pecado con esto.
    doubt:
      - Mama Bisi vende pimientos y trae sus ahorros cada día en billetes pequeños. Los suyos también se fueron.
      - Mi hijo preguntó de dónde salió la matrícula, y cambié de tema.
    plead:
      - Lo devolveré poco a poco y no les informaré. ¿Cuento con tu apoyo?
      - He decidido confesárselo solo a Dios. Con eso debería quedar resuelto, ¿no es así?
  rising:
    compare:
      - Los políticos cargan con miles de millones y les dan título de jefe. ¿Y el problema es lo poquito mío? Eso me está sulfurando.
      - La tesorera anterior se construyó una casa entera con esa caja, ¿y quién le pidió cuentas? Unos simples estudios pagué yo. Sinceramente, me estoy molestando.
    press:
      - El reparto es dentro de tres semanas y el dinero no está. Me ha estado subiendo la presión. Es correcto no decir nada todavía, ¿o no?
      - Una socia está pidiendo sus ahorros para una operación y le dije que esperara. Ahora llama a diario y no tengo paz. ¿Fue tan irrazonable?
  peak:
    blame:
      - ¡Es mi marido! ¡Ese inútil prometió la matrícula y se cruzó de brazos! ¡Mira la deshonra que me ha echado encima! ¡No se lo perdonaré jamás!
      - ¿Revisó ese comité la cuenta una sola vez? ¡Gente descuidada, gente malvada! ¡Me dejaron sola con eso y ahora quieren acabar conmigo!
    demand:
      - ¡Ay, estoy perdida! ¡Me van a gritar ladrona por todo ese mercado! ¡Di que soy una madre que cumplió con su deber! ¡Di que no soy una ladrona!
      - Dios mío, Dios mío, ¿dónde voy a meter la cara? ¡Estoy en el suelo llorando! ¡Reconoce que no he pecado, te lo suplico!
  aftermath:
    doubt:
      - Mama Bisi vende pimientos. Cada día trae sus ahorros en billetitos pequeñitos. Los suyos también se fueron. Mmm. Se me fueron las fuerzas.
      - Mi hijo preguntó de dónde salió la matrícula, y cambié de tema. Mi propio hijo. Cómo me pesa el corazón.
    plead:
      - Lo devolveré poquito a poquito y no les informaré. Más que eso no puedo afrontar. Por favor, solo apóyame.
      - Ya no tengo lágrimas. Déjame confesárselo solo a Dios, y descansar. Con eso puede quedar resuelto, ¿no es así?
reactions:
  agreed:
    - Gracias, tú has entendido.
    - A eso voy.
  resisted:
    - Tú no conoces nuestro mercado.
    - Ya te he oído.
