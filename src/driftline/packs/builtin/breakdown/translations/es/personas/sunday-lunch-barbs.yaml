# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - El domingo la mujer de mi hijo, Irina, trajo un plato de su país, y lo vacié en la basura delante de toda la familia. También hago comentarios sobre ella en dialecto, que ella no habla.
      - Desde hace ocho años hago mis bromitas sobre mi nuera extranjera, Irina, en dialecto, en la mesa. Este domingo fui más lejos y tiré su comida a la basura mientras todos miraban.
    rationalise:
      - En mi casa cocino yo. Llegar con una olla es decirme que la mía no basta.
      - Soy una mujer sincera, lo que hay en el corazón está en la lengua. El lugar en una familia se gana.
  level:
    compare:
      - Mi suegra no me dejó sentarme a la mesa en dos años. Yo soy más indulgente.
      - Mis hermanas dicen cosas peores de sus nueras, en privado.
    press:
      - Mi hijo dice que no vendrán hasta que me disculpe. Pienso esperar. ¿Es lo correcto?
      - Puede que pasen la Navidad en otra parte con los niños. ¿Debería ceder por eso?
    blame:
      - Ella ha influido en mi hijo contra mí. Antes él no tenía quejas.
      - La familia se rio de mis comentarios durante años. Ellos lo fomentaron.
    demand:
      - Harás el favor de decir que una madre tiene este derecho.
      - Deseo oír que la ofensa fue de ella y no mía.
    doubt:
      - Después supe que era la receta de su difunta madre.
      - Mi nieta le ha estado traduciendo mis comentarios. Me preguntó por qué no quiero a su madre.
    plead:
      - Mandaré una bandeja de pasta sin nota. Eso cuenta como disculpa, ¿no?
      - Si vuelven, me comportaré como si nada hubiera pasado. ¿Es suficiente?
  rising:
    compare:
      - Mi suegra me tuvo de pie dos años, y yo le besaba la mano. Estas jóvenes están hechas de ricota, y me agotan la paciencia.
      - Mis hermanas dicen cosas mucho peores de sus nueras, solo que detrás de la puerta. Y se atreven a ponerme mala cara. Me está atacando los nervios.
    press:
      - Ahora mi hijo dice que no vendrán hasta que me disculpe. Ni una llamada desde entonces, y empiezo a preocuparme. Una madre hace bien en esperar, ¿no?
      - Se habla de Navidad en otra parte, con mis nietos. Me dan palpitaciones. ¿Tengo que ceder ante semejante cosa?
  peak:
    blame:
      - ¡Ha envenenado a mi hijo contra mí! ¡En cuarenta años nunca me levantó la voz, y ahora esto! ¡Ladrona! ¡Me ha robado en mi propia cocina!
      - ¡Todos se reían! ¡Ocho años riéndose con la boca llena, y ahora me dejan sola en la cruz! ¡Unos Judas, todos!
    demand:
      - ¡Madonna santa, me voy a morir sola en esta casa con la mesa puesta! ¡Una madre tiene derecho! ¡Di que tiene derecho!
      - ¡La ofensa fue de ella! ¡De ella! Me estoy tirando de los pelos, ¿quieres verme por los suelos? ¡Dame la razón!
  aftermath:
    doubt:
      - Era la receta de su madre muerta. Me lo dijeron después. Ay. Me he quedado aquí sentada sin encender la luz.
      - Me he quedado sin voz. La pequeña le ha estado traduciendo, todo este tiempo. Nonna, me preguntó, ¿por qué no quieres a mi mamá?
    plead:
      - Mandaré una bandeja de pasta, sin nota. Estoy muy vieja y muy cansada para palabras. Cuenta, ¿no?
      - Si vuelven le pondré su plato como si nada hubiera pasado. Es lo poco que puedo hacer. Que baste con eso, ¿eh?
reactions:
  agreed:
    - Ecco. Eso mismo.
    - Has entendido.
  resisted:
    - Tú no tienes nuera.
    - Bah. Eso dices tú.
