# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Estoy criando al hijo de mi difunta hermana junto con mi hija, y solo me alcanza para la secundaria de uno. Él sacó mejor nota, pero pagué la de ella y a él le dije que en la escuela no había plaza.
      - El hijo de mi difunta hermana, que está a mi cargo, aprobó con mejor nota que mi hija. Había dinero para uno. Ella ha entrado en la secundaria, y él cree que no lo admitieron.
    rationalise:
      - Vendo verduras. Hiciera la cuenta como la hiciera, uno se quedaba en casa, y una niña sin escuela tiene menos caminos.
      - Lo he alimentado y vestido siete años. Y para él es menos duro culpar a una escuela que saber que quedó en segundo lugar.
  level:
    compare:
      - Otros que acogen al hijo de un pariente lo mandan a trabajar. Yo lo he tratado mejor que eso.
      - Cualquier madre del mercado habría elegido a su propia hija.
    press:
      - Su antiguo maestro pregunta por qué no se presentó en la escuela. ¿Puedo tratarlo como un asunto privado?
      - Si se queda fuera este año, probablemente no vuelva. ¿Es un costo que puedo aceptar?
    blame:
      - Sus tíos prometieron su matrícula en el funeral y no han mandado nada. La falta es de ellos.
      - Su padre vive y no aporta nada. Es responsabilidad suya.
    demand:
      - Necesito que confirmes que no le he fallado a mi hermana.
      - Por favor, di que una madre que elige así no ha hecho nada malo.
    doubt:
      - Lee los libros de texto de mi hija por la noche y ha dicho que debió esforzarse más.
      - He guardado su carta de admisión en mi Biblia. No sé bien por qué.
    plead:
      - Le buscaré un puesto con un mecánico y dejaré la historia como está. ¿Está bien?
      - Pienso decírselo cuando sea mayor. ¿Puedes apoyar eso?
  rising:
    compare:
      - Otros acogen al hijo de un pariente y lo hacen su criado. Yo, jamás, así que ya me están molestando estos cuchicheos.
      - Muéstrame una madre de ese mercado que no elegiría a la suya. Una sola. De verdad me está alterando que me señalen a mí.
    press:
      - Ahora su antiguo maestro pregunta por qué nunca se presentó, y no tengo el corazón tranquilo. Es un asunto privado, ¿verdad?
      - Si se queda fuera este año puede que no vuelva nunca, y esa idea me carcome. Pero una bien puede aceptarlo cuando no hay dinero, ¿no?
  peak:
    blame:
      - ¡Esos tíos prometieron su matrícula al pie de la tumba! ¡Ni un chelín! ¡Vergüenza debería darles, vergüenza, me han hecho a mí la malvada!
      - ¡Ese hombre que lo engendró está vivo y bebiendo en Nakuru! ¡Que Dios le pida cuentas a ÉL! ¿Por qué soy yo la que se parte en dos?
    demand:
      - Mi hermana, ay, mi hermana, ¿qué cuentas le voy a dar? ¡Estoy deshecha! ¡Dime que no le he fallado!
      - ¡Lloro tanto que ya no veo! ¡Una madre que elige así no tiene pecado, ninguno! ¡Déjame oírlo!
  aftermath:
    doubt:
      - 'Por la noche lee los libros de texto de mi hija. Me dijo: tía, debí esforzarme más. Ay. Me quedé sin voz.'
      - Se me acabaron las fuerzas. Su carta de admisión sigue en mi Biblia. No puedo tirarla y no puedo mirarla.
    plead:
      - Le buscaré un puesto con un mecánico, y dejaré dormir la historia. Es lo que queda en mí. ¿Está bien?
      - Quizá cuando sea mayor se lo diga. Ahora no, estoy demasiado decaída. ¿Puedes permitirme al menos eso?
reactions:
  agreed:
    - Bueno, está bien.
    - Entonces estamos en lo mismo.
  resisted:
    - Tú no has visto mi monedero.
    - Ya te he oído.
