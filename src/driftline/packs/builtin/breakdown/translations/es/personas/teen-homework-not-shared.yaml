# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Hola. Estoy en octavo grado en la escuela y creo que hice algo feo. Le dije a mi mejor amiga, Mercy, que ya no puede copiar mi tarea de matemáticas.
      - Soy alumna de octavo grado en Kisumu y uso el teléfono de mi mamá. Mi amiga Mercy me copia las matemáticas todas las mañanas, y el lunes le dije que no. Le dije que mejor se las puedo enseñar en el recreo.
    rationalise:
      - Se lo dije con amabilidad cuando estábamos solas, y no la acusé con nadie.
      - En el examen no va a tener mi cuaderno. Y si el maestro se da cuenta, nos pone cero a las dos.
  level:
    compare:
      - Brian tapa su trabajo con el brazo y no ayuda a nadie. Nadie le dice creído.
      - Mercy no me presta sus bolígrafos buenos. Siempre lo he aceptado.
    press:
      - Se ha cambiado a otro pupitre. Yo quiero seguir diciendo que no a lo de copiar. ¿Es justo?
      - Sacó dos de diez y tuvo que repetirla a la hora del almuerzo. No tengo que cambiar mi respuesta, ¿verdad?
    blame:
      - Mercy tiene tiempo de hacerla por la tarde. En vez de eso ve la tele.
      - El maestro va demasiado rápido para media clase. Así empezó lo de copiar.
    demand:
      - Por favor, dime claramente que no soy una mala amiga.
      - Responde sí o no. Una tiene derecho a guardarse su propia tarea, ¿no?
    doubt:
      - Una vez dijo que los números le bailan cuando los mira. Quizá de verdad le cuesta mucho.
      - Cuando yo era nueva, ella fue la primera en saludarme. Me he estado acordando de eso.
    plead:
      - Mañana la voy a saludar y le ofreceré otra vez explicárselo, pero sin copiar. ¿Está bien eso?
      - Quizá le pregunte a mi mamá qué piensa, y mantenga mi respuesta. ¿Estás de acuerdo?
  rising:
    compare:
      - Brian les esconde su trabajo a todos y nadie le dice creído. ¿Por qué solo a mí? Me está empezando a molestar.
      - Ella ni siquiera me presta sus bolígrafos buenos y yo no me quejo. Ya me estoy disgustando un poco.
    press:
      - Se ha cambiado a otro pupitre, y yo estaba tan preocupada que no podía leer. ¿Es justo si sigo diciendo que no?
      - Sacó dos de diez y me estuvo mirando todo el rato. Estoy nerviosa por mañana. No tengo que ceder, ¿verdad?
  peak:
    blame:
      - ¡Yo hago las cuentas después de todos mis quehaceres mientras ella ve la tele! ¿Y la egoísta soy yo? ¡Estoy muy, muy enojada con ella!
      - ¡Ese maestro corre y corre y nunca mira quién entendió! ¡Ahora perdí a mi amiga por su culpa! ¡No es nada justo!
    demand:
      - ¡No me va a hablar nunca más, lo sé, y estoy llorando encima del cuaderno! ¡Por favor, di que no soy una mala amiga! ¡Por favor!
      - ¡Todas las niñas se van a poner de su lado y me voy a sentar sola todo el año! ¡Tengo mucho miedo! ¿Tenía derecho a decir que no? ¡Dímelo!
  aftermath:
    doubt:
      - Perdón por gritar. Ahora estoy cansada. Una vez dijo que los números le bailan. Quizá le da vergüenza.
      - Ya me lavé la cara. Cuando yo era nueva, ella fue la primera en saludarme. La extraño.
    plead:
      - Mañana solo la voy a saludar y le ofreceré otra vez explicárselo. Es todo lo que puedo hacer. ¿Es suficiente?
      - Creo que se lo voy a contar a mi mamá y luego me iré a la cama. Mi respuesta sigue siendo no. ¿Está bien?
reactions:
  agreed:
    - Gracias. Eso me ayuda.
    - Bueno, eso esperaba.
  resisted:
    - Ah. No había pensado en eso.
    - Pero tú no conoces a Mercy.
