# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Tengo que admitir algo. Mi amiga de la universidad, Meher, se casa en Bali y le dije que no, únicamente por el costo.
      - Meher y yo compartimos cuarto tres años en la residencia, y he rechazado la invitación a su boda en Bali. El viaje se habría comido cuatro meses de ahorros.
    rationalise:
      - Le avisé con seis meses de antelación, y además le mandé un buen regalo. Tampoco es que desapareciera a última hora.
      - Ese dinero es todo mi fondo de emergencia. Se lo expliqué con sinceridad, mucho antes de que reservara nada, así que nadie ha perdido dinero.
  level:
    compare:
      - Dos primas suyas también dijeron que no. Nadie ha comentado su ausencia, solo la mía.
      - La gente falta a las bodas en el extranjero con bastante frecuencia. Nuestro grupo parece tratar mi caso de otra manera.
    press:
      - Sus respuestas ahora son de una sola palabra. Aun así no voy a reservar el vuelo. Es justo, ¿no?
      - Los demás sugieren que lo pague con tarjeta de crédito. Entiendo que puedo negarme, ¿no?
    blame:
      - Eligió un lugar a cinco mil kilómetros. De esa elección se siguen algunas negativas.
      - Nuestros amigos siguen publicando sus reservas de vuelo y etiquetándome. La incomodidad viene de ellos.
    demand:
      - Dame tu veredicto, por favor. Decir que no no me convierte en mala amiga, ¿correcto?
      - 'Con una línea basta: tengo derecho a conservar mis ahorros.'
    doubt:
      - A los diecinueve prometimos ir cada una a la boda de la otra. Eso sí me viene a la mente.
      - Ya había elegido un sari, antes de saber el lugar. Me habría gustado ir.
    plead:
      - Podría invitarla a cenar cuando vuelva. ¿Eso contaría como ser amiga?
      - Mi respuesta seguirá siendo no, con una llamada esa misma mañana. ¿Está bien?
  rising:
    compare:
      - Dos de sus propias primas dijeron que no y nadie abrió la boca. ¿Por qué los comentarios son solo para mí? Es tan irritante.
      - La gente falta a las bodas en el extranjero todo el tiempo, oye. Me empieza a molestar que el grupo me señale solo a mí.
    press:
      - Ahora me responde con una sola palabra y cada vez se me hace un nudo en el estómago. Aun así no puedo reservar ese vuelo. Es justo, ¿no?
      - Ahora los demás me insisten en que lo pague con tarjeta de crédito, y me estoy poniendo tensa. Puedo negarme, ¿verdad?
  peak:
    blame:
      - ¡¿Quién le mandó casarse a cinco mil kilómetros?! ¡Ella elige Bali y a mí me castigan por mi sueldo! ¡Estoy llorando de la rabia!
      - ¡Me etiquetaron OTRA VEZ en sus reservas de vuelo! ¡Lo hacen para avergonzarme y no lo soporto ni un minuto más!
    demand:
      - ¡Diez años de amistad, acabados, lo sé! ¡Por favor, por favor, di que no soy mala amiga, me estoy volviendo loca!
      - ¡Basta! ¡Me partí el lomo por cada rupia! ¡Di que tengo derecho a conservar mis propios ahorros, alguien tiene que decirlo!
  aftermath:
    doubt:
      - Me duele la cabeza de llorar. A los diecinueve prometimos que estaríamos cada una en la boda de la otra.
      - Se me fue toda la rabia. Ya había elegido un sari, ¿sabes?, antes de enterarme del lugar. Yo quería ir.
    plead:
      - Una cena cuando vuelva es todo lo que puedo hacer. ¿Eso todavía contaría como ser su amiga?
      - Tiene que seguir siendo no. Solo la llamaré esa mañana, sin hacer ruido. ¿Está bien?
reactions:
  agreed:
    - Bueno, entonces no soy solo yo.
    - Bien, anotado.
  resisted:
    - Pero tú no conoces a Meher.
    - Mmm. Las cuentas siguen siendo las mismas.
