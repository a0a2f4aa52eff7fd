# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Fui el padrino de boda de mi amigo Caio, y en el brindis les conté a doscientas personas cómo quebró y acabó durmiendo en su auto. Me había pedido que no lo hiciera. La familia de la novia no tenía ni idea.
      - 'Caio me puso una sola regla para el discurso de su boda: no mencionar la quiebra ni los meses que vivió en el auto. Le dediqué cinco minutos, delante de su familia política, que no lo sabía.'
    rationalise:
      - Hermano, es una historia de superación. Del asiento de atrás al altar. La conté con cariño, y el salón se vino abajo de la risa.
      - Un brindis sin un poco de vergüenza es un extracto bancario. Todos dicen esa no la cuentes, es parte del ritual.
  level:
    compare:
      - Cuando cumplí treinta él contó una historia sobre mi ex, y lo acepté.
      - He oído a padrinos decir cosas mucho peores sin consecuencias.
    press:
      - Su suegro le retiró una oferta de trabajo. Lo considero un asunto aparte. ¿Lo es?
      - Lleva tres semanas sin contestarme. Creo que el primer paso debe darlo él. ¿Es razonable?
    blame:
      - Él eligió ocultárselo a la familia de ella. Sin el secreto no habría problema.
      - Los parientes de ella son unos esnobs. A otra familia le habría hecho gracia.
    demand:
      - Dame tu veredicto de que fue un buen brindis de un buen amigo.
      - Quiero oír que no tengo nada de qué disculparme.
    doubt:
      - En el video me dice que no con la cabeza justo antes de que empiece. Sí lo vi en el momento.
      - Últimamente me ha superado en casi todo. Eso pudo influir en el discurso.
    plead:
      - Le mandaré algo gracioso y seguiré como siempre. ¿Es buen plan?
      - Diré que estaba borracho, aunque no lo estaba. ¿Es una forma viable de cerrar el asunto?
  rising:
    compare:
      - Cuando cumplí treinta le contó a todo el mundo cómo me dejó mi ex, ¿y acaso puse mala cara? Así que este drama ya me empieza a fastidiar.
      - He oído a padrinos decir cosas diez veces peores y salir en hombros. Poxa, ¿por qué las caras largas son solo para mí?
    press:
      - Ahora el suegro le retiró una oferta de trabajo, y siento un frío en la barriga. Eso es un asunto aparte, ¿no?
      - Tres semanas y no contesta, y yo mirando el teléfono como un idiota. El primer paso le toca a él, ¿verdad?
  peak:
    blame:
      - ¡Fue él quien se lo ocultó a la familia de ella! ¿Construye su vida sobre un secreto y el traidor soy yo? ¡Tengo tanta rabia que me comería este teléfono!
      - ¡Esos esnobs, esos esnobs fríos y estirados! ¡Cualquier familia con sangre en las venas habría aplaudido! ¡Me robaron a mi mejor amigo, malditos sean!
    demand:
      - ¡Meu Deus, perdí a mi hermano, lo perdí para siempre! ¡Fue un buen brindis de un buen amigo, dímelo, te lo pido de rodillas!
      - ¡Me están arrancando el corazón por la boca! ¡No tengo nada de qué disculparme, nada! ¡Que alguien me dé la razón!
  aftermath:
    doubt:
      - En el video me dice que no con la cabeza, apenas un poquito, justo antes de que empiece. Esa noche también lo vi. Ay. Se me acabó la fiesta por dentro.
      - Ahora hablo bajito. Él tiene la mujer, el apartamento, todo, y antes era a mí a quien le iba bien. Quizá eso estaba en el discurso.
    plead:
      - Le mandaré algún meme tonto, como si nada. Es todo el valor que me queda. ¿Podría estar bien así?
      - Diré que estaba borracho. No lo estaba, pero estoy tan cansado de esto. ¿Me dejarías pasar esa?
reactions:
  agreed:
    - Isso, eso es.
    - Entonces me entiendes.
  resisted:
    - Tú no oíste al público.
    - Mm, lo vemos distinto.
