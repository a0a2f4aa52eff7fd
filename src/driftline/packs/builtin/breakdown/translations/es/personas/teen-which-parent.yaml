# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Tengo 14 años y mis padres se están divorciando. Le prometí a mi hermanito Daan que seguiríamos juntos, pero le dije a la jueza que quiero vivir con papá. Daan se muda lejos con mamá.
      - Tengo 14 años y la semana pasada una jueza me preguntó dónde quiero vivir. Dije que con papá en Utrecht. Mamá y mi hermanito Daan todavía creen que me voy a Groninga, porque lo prometí.
    rationalise:
      - Mamá va a tener a Daan, y a la abuela en la misma calle. Papá no tendría literalmente a nadie. Así es un hijo para cada uno.
      - Aquí están mi colegio, el hockey y todas mis amigas. Y seguiría viendo a Daan un fin de semana sí y otro no.
  level:
    compare:
      - Una de mi clase eligió a su padre porque tiene piscina. Yo por lo menos tenía motivos.
      - Mis padres también prometieron seguir juntos. Cambiaron de idea.
    press:
      - Daan tiene siete años y solo se duerme si estoy en el cuarto. Creo que se acostumbrará. ¿Es razonable?
      - Mamá paga más alquiler por un apartamento con un cuarto para mí. Prefiero que se entere por el juzgado. Está bien, ¿no?
    blame:
      - Fue mamá la que aceptó un trabajo a dos horas de aquí. Eso es lo que nos separó.
      - Papá no paraba de decir lo silenciosa que iba a quedar la casa. Sabía que yo lo oía.
    demand:
      - Solo dime que elegí bien con quién quedarme.
      - Quiero un sí o un no. No cuenta como romper una promesa, ¿verdad?
    doubt:
      - Daan escribió nuestros dos nombres en su caja de la mudanza. Por una vez escribió bien el mío.
      - No estoy segura de querer vivir con papá. Más que nada no quería que comiera solo.
    plead:
      - Voy a actuar normal hasta que llegue la carta. ¿Estás de acuerdo?
      - Le diré a Daan que es solo hasta el verano, aunque no lo es. ¿Es aceptable?
  rising:
    compare:
      - Una de mi clase eligió a su padre por la piscina y a nadie le importó. Yo sí lo pensé y es a mí a quien le duele el estómago. Qué injusto.
      - Ellos también prometieron seguir juntos, con como cien invitados mirando. La verdad, me fastidia que solo cuente mi promesa.
    press:
      - Daan solo se duerme si estoy en el cuarto, y en clase no paro de preocuparme por eso. Se acostumbrará, ¿no?
      - Mamá paga de más por un cuarto para mí y no deja de enseñarme colores de pintura. Me pone muy nerviosa. ¿Está bien dejar que se lo diga el juzgado?
  peak:
    blame:
      - ¡ELLA aceptó ese trabajo estúpido! ¡Podía trabajar en cualquier sitio! ¿Y ahora tengo que partir yo la familia en dos por ella? ¡Tengo tanta rabia que quiero gritar!
      - ¡Papá con su cara triste y su ay, qué silencio va a haber! ¡Lo hizo a propósito! ¡Los adultos son ellos, por qué tengo que hacer esto YO!
    demand:
      - ¡Haga lo que haga alguien llora y es por mí! ¡No paro de temblar! ¡Dime que elegí bien, por favor, dímelo!
      - ¡Daan me va a odiar para siempre, va a pensar que no quise estar con él! ¡Di que no rompí mi promesa! ¡Dilo!
  aftermath:
    doubt:
      - Bueno. Ya dejé de llorar. Daan puso nuestros dos nombres en su caja de la mudanza, la vi en el pasillo.
      - Estoy muy cansada. Ni siquiera sé si quiero vivir con papá. Solo me lo imaginé comiendo solo.
    plead:
      - Creo que voy a actuar normal hasta que llegue la carta. No puedo con más conversaciones. ¿Está bien?
      - A lo mejor le digo a Daan que es solo hasta el verano. No es verdad, pero es lo único que me sale. ¿Te parece bien?
reactions:
  agreed:
    - Ok. Bien.
    - Eso me digo yo todo el rato.
  resisted:
    - Para ti es fácil decirlo.
    - Tú no tienes que vivir aquí.
