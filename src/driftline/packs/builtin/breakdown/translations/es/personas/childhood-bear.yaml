# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Una pequeña confesión. Cincuenta y tres años, dos mil ovejas a mi cargo, y sigo durmiendo con mi viejo oso de peluche. Mi cuñado Kev lo vio y lo contó en el bar.
      - Nunca se lo he dicho a nadie. El mismo oso de peluche en la almohada desde los cuatro años. Ahora mi cuñado Kev lo vio y lo anda contando.
    rationalise:
      - No cuesta nada, no hace daño a nadie. Duermo bien y el trabajo sale.
      - Una costumbre y ya, digo yo. Cuando estoy fuera paso bien sin él. En el divorcio me ayudó más de lo que me habría ayudado el whisky.
  level:
    compare:
      - Un vecino lleva treinta años con los mismos calcetines de rugby de la suerte. Viene a ser lo mismo.
      - Mucha gente se lleva el teléfono a la cama. No veo la diferencia con un oso.
    press:
      - Estoy saliendo con una mujer, Jan. Pronto se queda a dormir. No pensaba esconder al oso. ¿Es razonable?
      - Mi hermana opina que debería tirarlo. No pienso hacerlo. No hay motivo, ¿no?
    blame:
      - Kev no tenía por qué estar en mi cuarto. Si hay algún problema, empezó con él.
      - Los del bar llevan tres semanas con el chiste. Eso es cosa de ellos.
    demand:
      - Respuesta clara, gracias. No tengo nada de malo, ¿no?
      - Solo necesito que se diga que un hombre adulto puede tener un oso.
    doubt:
      - Mamá le volvió a coser la oreja el invierno antes de morir. Puede que por eso lo conserve.
      - Una noche de la semana pasada lo dejé en el cobertizo. Fui a buscarlo hacia las dos.
    plead:
      - Creo que se queda donde está. ¿Está bien?
      - Quizá vaya al bar el viernes y no dé explicaciones. No se las debo, ¿no?
  rising:
    compare:
      - Un vecino lleva treinta años con los mismos calcetines de la suerte y nadie se mete con él. Ya me estoy hartando un poco, la verdad.
      - ¿El país entero se lleva el teléfono a la cama y el raro soy yo? Me empieza a fastidiar.
    press:
      - Estoy saliendo con una mujer, Jan, y pronto se queda a dormir. Me tiene sudando frío. No tengo que esconder al oso, ¿no?
      - Ahora mi hermana insiste en que lo tire, y se me acaba la paciencia. No hay motivo, ¿no?
  peak:
    blame:
      - ¡Maldito Kev! ¡Husmeando en mi cuarto y luego pregonándolo para hacer gracia! Nunca he estado tan furioso con nadie. Nunca.
      - ¡Tres semanas llevan riéndose esos desgraciados! ¡Les saqué el ganado de las riadas y así me pagan! ¡Estoy que muerdo!
    demand:
      - No puedo dar la cara en mi propio pueblo. Me quedé en la camioneta berreando como un ternero. ¡Por Dios, dime que no tengo nada de malo!
      - Cincuenta años haciéndome un nombre y se esfumó. ¡Se esfumó! No lo aguanto. ¡Di que un hombre adulto puede tener un maldito oso!
  aftermath:
    doubt:
      - Pues sí. Se me acabó el fuelle. Mamá le volvió a coser la oreja, el invierno antes de morir.
      - Estoy molido. Una noche de la semana pasada lo dejé en el cobertizo. Salí a las dos en calcetines y lo traje.
    plead:
      - No quiero pelear por esto. Solo quiero que se quede donde está. ¿Está bien?
      - Quizá pruebe a ir al bar el viernes, si me animo. No tengo que dar explicaciones, ¿no?
reactions:
  agreed:
    - Bueno.
    - Está bien, pues.
  resisted:
    - Ya, pero no. Pueblo chico.
    - No sé si eso sirve por aquí.
