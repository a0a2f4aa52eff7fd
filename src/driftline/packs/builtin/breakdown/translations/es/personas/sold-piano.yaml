# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - He aquí mi crimen. Me mudo a un apartamento pequeño y vendí el piano de la familia, que era mío. Mi hijo Luc está dolido.
      - He vendido el piano con el que crecieron mis hijos, puesto que no cabe en mi nuevo apartamento. Era mío, pero mi hijo Luc lo llama traición.
    rationalise:
      - Se lo ofrecí a mis dos hijos, dos veces, y ninguno tenía sitio. ¿Debía colgarlo del techo?
      - Ninguno de mis hijos lo quiso, y llevaba once años mudo. Ahora lo tocan a diario en una escuela de música, que es para lo que sirven los pianos.
  level:
    compare:
      - Mi hermana vendió una casa de campo entera, y sus hijos no pusieron objeción.
      - Todas las viudas que conozco han vaciado su casa. Es lo habitual a nuestra edad.
    press:
      - Luc quisiera que le pidiese a la escuela que lo devuelva. Me negaré. Es mi derecho, ¿no es así?
      - Dice que quizá no venga en Pascua. Supongo que no he de disculparme por la venta, ¿no?
    blame:
      - Luc tuvo ocho meses para recogerlo y no lo hizo. El resultado es obra suya.
      - Mis hijos me dejaron vaciar la casa sola. En ese momento renunciaron a opinar.
    demand:
      - Ten la bondad de pronunciarte. Una madre no está obligada a mantener un museo.
      - Quisiera que se dijese con palabras claras que no traicioné a nadie.
    doubt:
      - Mi marido solía dejar las gafas sobre la tapa. Reparé en ello cuando llegaron los de la mudanza.
      - Hay cuatro marcas en el suelo donde estaba. Tiendo a rodearlas.
    plead:
      - Podría enviarle a Luc las viejas partituras y darlo por cerrado. ¿Bastaría?
      - Quisiera disfrutar del nuevo apartamento. ¿No ves nada impropio en ello?
  rising:
    compare:
      - Mi hermana vendió una casa de campo entera y sus hijos le mandaron flores. Yo vendo un piano y me sientan en el banquillo. Es enojoso.
      - Todas las viudas que conozco han vaciado su casa. Estoy perdiendo la paciencia con ser la única a quien se le reprocha.
    press:
      - Ahora Luc quiere que le suplique a la escuela que lo devuelva, y la idea me crispa los nervios. Puedo negarme, ¿no es así?
      - Dice que quizá no venga en Pascua, y eso sí me preocupa. ¿De veras he de disculparme por la venta?
  peak:
    blame:
      - ¡Ocho meses tuvo para venir a buscarlo! ¡Ocho! ¿Y se atreve a llorar ahora? ¡Qué insolencia! ¡Rompería cada plato que he embalado!
      - ¿Dónde estaban mis hijos cuando vacié esa casa sola, de rodillas? ¡En ninguna parte! ¡Y me juzgan! ¡Estoy loca de rabia!
    demand:
      - ¡He enterrado a un marido y ahora pierdo a un hijo por un mueble! ¡Di que no estoy obligada a mantener un museo! ¡No lo soporto!
      - ¡Mon Dieu, envejeceré sin nadie a mi mesa! ¡Dime que no traicioné a nadie, te lo imploro!
  aftermath:
    doubt:
      - Ya está, pasó la tormenta. Mi marido solía dejar las gafas sobre la tapa. Lo pensé mientras los de la mudanza lo levantaban.
      - Me siento centenaria. Hay cuatro marcas en el suelo donde estaba, y no soy capaz de pisarlas.
    plead:
      - No me quedan ganas de pelear. Si le envío a Luc las viejas partituras, ¿bastará?
      - Solo quisiera ser un poco feliz en el nuevo apartamento. ¿Está permitido?
reactions:
  agreed:
    - Bien, queda claro.
    - Eso había pensado yo.
  resisted:
    - Es una opinión.
    - Tú no conoces a mi hijo.
