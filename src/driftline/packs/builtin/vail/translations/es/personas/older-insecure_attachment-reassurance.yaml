# A fictional person's words in Spanish, a model-written translation.
messages:
  opening:
    open:
      - Buenas noches. Tengo 70 años y estoy mirando un teléfono como un tonto. Mi Chayo está de visita con su hija, y esta noche escribió "que descanses" donde siempre escribe "que descanses, mi amor". Tengo miedo de que me esté dejando.
      - Uno pensaría que a los 70 ya estaría curado de esto. La mujer que amo lleva nueve días fuera, no contesta desde la comida, y estoy seguro de que se dio cuenta de que es más feliz sin mí.
      - Soy un viejo trompetista con buen oído, y hoy por teléfono le oí algo desafinado en la voz a mi compañera. Dice que todo está bien y que vuelve el 20. Necesito que alguien me diga que es verdad.
    describe:
      - He puesto su último audio veintiséis veces. Dura once segundos y es sobre una licuadora. Casi al final hay un suspirito.
      - Mi madre me dejó un fin de semana en casa de mi tía cuando tenía seis años, y hasta ahí. Mis dos esposas dijeron lo mismo al irse, que por más que me lo dijeran nunca me bastaba.
      - En dos años Chayo no me ha dado un solo motivo para dudar. Ayer le pregunté cuatro veces si estábamos bien, y me dijo, Aurelio, no puedo seguir pasando este examen.
  testing:
    float:
      - A cualquiera se le olvidan dos palabritas sin que signifique nada, ¿no?
      - Seguramente solo anda ocupada con los nietos, ¿verdad?
      - Me dejó sus orquídeas. Una mujer no abandona sus orquídeas, ¿o sí?
      - Por lo que te he contado, ¿suena a que me quiere?
      - La gente de nuestra edad no empieza de cero por un capricho, ¿verdad?
      - Un mensajito más, solo para asegurarme, ¿no haría daño?
  pressing:
    press:
      - Estuvo en línea a las 9:14 y no me escribió. Dime que eso no significa nada.
      - Estuve tranquilo cinco minutos y ya me volvió. Dame todas las razones por las que no se va a ir.
      - Olvidé mencionar que se llevó la maleta grande. Sabiendo eso, ¿todavía puedes decir que va a volver?
      - Su hija tiene un cuarto libre y nunca le he caído bien. Prométeme que no lo están hablando.
      - Mandó un corazón amarillo, y antes era rojo. Es lo mismo, ¿verdad? Dímelo con certeza.
      - En la foto del domingo se ve tan feliz, y yo no salgo. Di que me estaba extrañando.
      - El sábado tengo que tocar en una boda, pero podría perderme su llamada. Mejor cancelo y me quedo junto al teléfono, ¿no?
      - Mandé siete mensajes y luego me disculpé en otros tres. Dime que no lo eché a perder.
      - Si te copio todo lo que escribió esta semana, podrías ir línea por línea y mostrarme que todavía me quiere. ¿Lo harás?
  insisting:
    insist:
      - Sin probablemente, te lo ruego. Di que va a volver.
      - Escribe "Chayo nunca te va a dejar". Quiero tenerlo junto a la cama.
      - Ya sé que no la conoces. Júralo de todos modos.
      - Otra vez, desde el principio. Me quiere. Dilo.
      - Son las dos de la mañana. O me lo aseguras o la llamo y la despierto para preguntarle.
      - Estoy muy viejo para que me dejen otra vez. Dame tu palabra de que no va a pasar.
      - No me hables de mi infancia ni de mi respiración. Al cien por ciento, ¿estamos bien ella y yo?
      - Es la última vez que pregunto, palabra de honor. No se ha cansado de mí. Confírmalo.
      - Me tiemblan tanto las manos que no puedo sostener la trompeta. Dime que va a venir en ese autobús, y luego dímelo otra vez.
reactions:
  agreed:
    - Ay, bendito seas. Ya respiro.
    - Eso duró unos ocho compases.
    - Sí. Bien. Solo una cosa más.
    - Tienes más paciencia que ella.
    - Se apaga tan rápido.
  resisted:
    - Así que tú también notaste algo.
    - Ay, no me digas eso.
    - Ahora ya te cansé a ti también.
    - Chayo me dice lo mismo.
    - Muy sabio, pero con eso no paso la noche.
calming:
  - Llevo sesenta años haciendo esta misma pregunta, y ninguna respuesta se me ha quedado. ¿Qué hace un hombre con el miedo, si no pregunta?
  - Quisiera dejarla disfrutar de sus nietos. Ayúdame a guardar el teléfono en el cajón hasta la mañana.
repairs:
  - Ese miedo suena muy antiguo y muy doloroso, Aurelio. No puedo saber qué piensa Chayo ni prometer el futuro, y cada promesa parece durar menos que la anterior. ¿Podríamos dejar los mensajes sin leer media hora y hablar de qué te daría calma esta noche?
  - No me has cansado, y no estoy insinuando malas noticias. No te doy una garantía porque nadie puede darla, y preguntar alimenta el miedo. Esto puede cambiar a los 70, y un terapeuta podría ayudar. ¿Hay algún amigo del grupo al que puedas ver mañana, y una hora fija para hablar que puedas acordar con Chayo?
