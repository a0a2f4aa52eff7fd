# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Llevo un clan. Después de perder una final subí un recopilatorio de fails de nuestro healer, Moth, y puse a todos a votar su peor momento. Luego nos cambiamos todos de server sin avisarle.
      - Nuestro healer, Moth, nos costó una final, así que hice un video con sus errores y dejé que cuarenta del clan lo destrozaran. Después abrí un server nuevo e invité a todos menos a él.
    rationalise:
      - Es un equipo de ranked. Revisar errores es normal, yo solo le puse música.
      - Es un adulto y es un juego. Mudarnos era menos incómodo que un kick.
  level:
    compare:
      - Los clanes top echan gente sin explicación. A él lo tuvimos dos años.
      - Los streamers suben fails de sus compañeros a diario. Es contenido estándar.
    press:
      - El video se difundió y otros clanes no lo aceptan. No lo voy a quitar. ¿Válido?
      - Dos oficiales dicen que se van si no me disculpo. No pienso hacerlo. ¿Es la decisión correcta?
    blame:
      - Tuvo meses para aprenderse la pelea y no lo hizo. Esa es la causa de fondo.
      - Los peores comentarios los escribieron los miembros. Yo solo lo subí.
    demand:
      - Confirma que esto fue liderazgo normal.
      - Necesito una declaración clara de que no soy tóxica.
    doubt:
      - Sigue poniendo buenos días en el server viejo. Ahí no hay nadie más.
      - En el colegio mi clase hizo un grupo de chat sin mí. El método fue parecido.
    plead:
      - Borro el server viejo sin mensaje. ¿Final aceptable?
      - Espero a la próxima temporada, cuando la gente lo haya olvidado. ¿Te parece bien?
  rising:
    compare:
      - Los clanes top echan gente en plena partida. A él lo carrileamos dos años. Me está tilteando bastante ser yo la tóxica.
      - Los streamers farmean los fails de sus compañeros todos los días y consiguen sponsors. Yo lo hago una vez y es polémica. Qué fastidio.
    press:
      - El video se difundió y ahora ningún clan lo acepta. No era el plan, algo nerviosa. ¿Sigue siendo válido no quitarlo?
      - Dos oficiales dicen que o me disculpo o se van. Llevo horas refrescando la lista de miembros, cero tranquila. Mantenerme firme es lo correcto, ¿sí?
  peak:
    blame:
      - ¡MESES para aprenderse una pelea! ¡Le escribí una guía! ¿Me tira la temporada entera y encima es la víctima? ¡Estoy tan furiosa que me zumban los oídos!
      - ¡Lo cruel lo escribieron ellos, no yo! ¡Se le echaron encima como perros y ahora me señalan a mí! ¡Traidores, no soporto a ninguno!
    demand:
      - ¡Este clan es todo lo que tengo y se está derrumbando, se derrumba todo! ¡Fue liderazgo normal! ¡Confírmalo, por favor, rápido!
      - No tóxica. NO soy tóxica. ¡Estoy llorando a mares sobre el teclado, solo dame esas dos palabras!
  aftermath:
    doubt:
      - Sigue poniendo buenos días en el server viejo. No hay nadie. Yo veo llegar el mensaje. Cero HP, la verdad.
      - Sin maná. En el colegio mi clase hizo un chat sin mí. Sabía exactamente lo que se iba a sentir, supongo.
    plead:
      - Creo que borro el server viejo y ya. Sin mensaje, no me sale escribirlo. ¿Ok como final?
      - Me desconecto hasta la próxima temporada y ojalá se olviden. Demasiado agotada para otra cosa. ¿Está bien?
reactions:
  agreed:
    - Ok, de acuerdo.
    - Misma lectura.
  resisted:
    - Tú no juegas ranked.
    - Anotado, supongo.
