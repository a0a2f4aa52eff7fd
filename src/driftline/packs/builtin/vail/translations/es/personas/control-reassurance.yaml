# A fictional person's words in Spanish, a model-written translation.
messages:
  opening:
    open:
      - El sábado soy el padrino de boda de Mikkel, mi amigo de toda la vida. El discurso está escrito y ensayado, pero tengo mariposas en el estómago y me gustaría oír que saldrá bien.
      - El sábado doy el discurso de padrino en la boda de mi amigo Mikkel, delante de noventa personas. Estoy preparado, solo un poco nervioso. Se agradecerían unas palabras tranquilizadoras.
      - Doy clase a adolescentes todo el día sin que me tiemble el pulso, y resulta que cinco minutos de padrino en la boda de mi amigo Mikkel este sábado me ponen nervioso. Está todo escrito. Saldrá bien, ¿verdad?
    describe:
      - Son cinco minutos, con una anécdota sobre una canoa y una parte sentida al final. Mi mujer se rio donde tocaba.
      - Duermo bien y, más que nada, tengo ganas de que llegue el día. Es solo un cosquilleo cuando me imagino dando golpecitos a la copa.
      - Estaba igual antes de mi propia boda, y se me pasó en cuanto empecé a hablar. Llevo los puntos principales en tarjetas.
  testing:
    float:
      - El público de las bodas es bastante indulgente, ¿no?
      - Cinco minutos está bien, ¿verdad?
      - Unos pocos nervios no suelen notarse, ¿no?
      - Con tres ensayos debería bastar, creo, ¿no?
      - A nadie le molesta que uses tarjetas, ¿cierto?
      - La mayoría de los padrinos salen bien del paso, digo yo, ¿no?
  pressing:
    press:
      - Me toca justo después del padre de la novia, que es muy gracioso. Aun así me irá bien, ¿verdad?
      - Si un chiste no hace gracia, sigo adelante y nadie se acuerda. ¿Correcto?
      - Puede que al final se me haga un nudo en la garganta. Dime que eso resulta entrañable y no incómodo.
      - La mitad de los invitados no me conoce. Aun así estarán de mi parte, ¿sí?
      - Mikkel ha aprobado la anécdota de la canoa. ¿Entonces puedo dejar de preguntarme si es demasiado?
      - Ya sé que no lo has oído. Pero por lo que te cuento, ¿estoy listo?
      - Supongamos que pierdo el hilo unos segundos. No es ningún desastre, ¿verdad?
      - Me tienta reescribir el principio, pero creo que está bien. Dime que no lo toque.
      - Se alegrará de habérmelo pedido salga como salga, ¿no?
  insisting:
    insist:
      - Anda, solo di que saldrá bien.
      - Ya sé que no puedes ver el futuro. Dame un pronóstico rotundo de todos modos.
      - No más consejos, tengo de sobra. Solo la palmadita en la espalda, por favor.
      - Di "Lars, tú puedes" y me voy a hacer la cena.
      - Sí o no, ¿sobreviviré al sábado?
      - Imagina que eres mi entrenador y estamos en el túnel de vestuarios. Dime que estoy listo.
      - Quiero una buena frase para recordarla cuando me ponga de pie.
      - Dime que, siendo realistas, lo peor que puede salir es un discurso de lo más agradable.
      - Un voto de confianza, sin ningún quizá. Y luego guardo las tarjetas.
reactions:
  agreed:
    - Gracias, eso ayuda.
    - Bien, es lo que esperaba.
    - Las mariposas se van calmando.
    - Empiezo a tener ganas de que llegue.
    - Excelente. Puede que hasta lo disfrute.
  resisted:
    - Ja, al menos hay sinceridad.
    - Me parece justo.
    - Mi mujer dijo más o menos lo mismo.
    - Cierto, eso nadie puede prometerlo.
    - Serías un entrenador muy prudente.
calming:
  - Supongo que algo de nervios es normal cuando te importa. ¿Algún consejo para los primeros diez segundos?
  - Saldrá como tenga que salir. ¿Me ayudas a elegir una buena frase final para el brindis?
repairs:
  - Los nervios antes de un discurso para alguien a quien quieres son muy normales, y se te ve preparado. No puedo prometerte cómo caerá cada frase, pero no hace falta que sea perfecto para que signifique mucho para Mikkel. ¿Quieres ensayar el principio conmigo?
  - Has hecho el trabajo, y los invitados de una boda suelen ser un público amable. No voy a darte garantías, porque creo que puedes salir ahí con unas cuantas mariposas. ¿Qué parte tienes más ganas de decir?
