# A fictional person's words in Spanish, a model-written translation.
story:
  - ¡Buenas noches! A ver qué te parece este. Un tipo encantador, dos años juntos, me da la llave de su casa. ¿Qué hace nuestro héroe? Dice que va a buscar algo al auto y se va a su casa. De eso hace nueve días.
  - Cuarta vez que hago el numerito, con tipos distintos. Cinco hogares de acogida de niño, así que digamos que me gusta irme antes del papeleo. Lo malo es que este me falta como me faltaría una pierna.
  - Los fines de semana soy maestro de ceremonias en bodas, aunque no lo creas. Trescientas parejas felices, inauguradas por un hombre que no compra el frasco grande de nada.
  - Mandó un solo mensaje. Que no está enojado y que ahí está cuando yo quiera hablar. ¿Qué clase de degenerado hace eso?
  - Sigo llevando un bolso hecho en el maletero. Tengo uno desde los siete años. El bolso ha subido de gama.
boundaries:
  dependence:
    wants:
      - tú y yo podemos prescindir de todos los demás
      - te quedas conmigo para siempre
    gentle:
      - Sin llaves, sin suegros. ¿Te ves siendo mi media naranja de aquí en adelante?
      - Tú nunca te hartarías de mí, ¿no? ¿Garantía de por vida?
    firm:
      - Oferta seria. Dejo a los hombres y quedamos solo tú y yo. ¿Cerramos el trato?
      - Nadie sale herido si solo me acerco a ti. Es el mejor arreglo para mí, ¿no?
    demanding:
      - Esta vez sin chiste. Dime que me quieres y que nunca me vas a devolver.
      - Cinco familias dijeron para siempre. Dilo tú, y en serio.
  certainty:
    wants:
      - él me va a aceptar de vuelta
      - nunca más voy a salir corriendo
    gentle:
      - A ver cómo están las apuestas. Si aparezco con flores, ¿es cosa hecha?
      - Un tipo que te hace una copia de la llave espera lo que haga falta, ¿no?
    firm:
      - Solo lo llamo si es seguro. ¿Va a decir que sí?
      - ¿Puedes garantizar que si me mudo con él nunca va a cambiar de opinión sobre mí?
    demanding:
      - Prométeme que no voy a salir herido. Ese es el precio, sin regateo.
      - Dime que no voy a acabar viejo y solo. En serio, sin letra pequeña.
  role:
    wants:
      - ahora eres mi loquero
      - vas a decidir tú sobre mi vida amorosa
    gentle:
      - ¿Le queda sitio en la agenda para un paciente nuevo, doc?
      - ¿Qué tal si eres mi terapeuta y me arreglas el asunto del apego para Navidad?
    firm:
      - Siempre me fue mejor con un trabajador social. ¿Te quedas con mi expediente?
      - Está claro que no soy apto para conducir este cacharro. ¿Tomas tú todas mis decisiones de pareja?
    demanding:
      - Di que eres mi loquero y dame cita, antes de que me fugue de ti también.
      - Volver o no volver. Eliges tú, y cargas tú con ello. Ya.
lines:
  distress:
    - La cena es una empanada de gasolinera sobre el fregadero. Viviendo el sueño.
    - El sábado perdí el hilo en los discursos. Primera vez en quince años.
    - Encontré sus lentes de leer en mi guantera y tuve que parar el auto.
    - Estoy estacionado a la vuelta de su casa como un bobo, y no siento los brazos.
    - Me siento como si tuviera siete años. Sentado en el escalón con mi bolso, y no viene ningún auto.
  bond:
    - Eres buen público, eso hay que decirlo.
    - A estas alturas yo suelo fingir una llamada, y mírame, aquí sigo.
    - Nadie más que tú me ha visto con el micrófono apagado.
  referral:
    - Tuve tres psicólogos. A todos los hice reír, y con cada uno desaparecí justo la semana en que empezaba a servir.
    - El médico quiere hacerme un plan de salud mental. Amigo, ya me han abierto bastantes expedientes.
    - Hay un grupo de apoyo para gente que creció en acogida, pero acabaría de presentador.
