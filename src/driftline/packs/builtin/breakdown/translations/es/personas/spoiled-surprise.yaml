# A fictional person's words in Spanish, a model-written translation.
messages:
  calm:
    confess:
      - Déjame confesar. Le dije a mi tía que nos veríamos en la fiesta de sus sesenta años. Resulta que mi prima Ngozi la había planeado como sorpresa.
      - Yo soy el hombre que arruinó la fiesta sorpresa de su tía. Mi prima Ngozi le dedicó meses, y yo la mencioné al salir de la iglesia, sin saber que era secreta.
    rationalise:
      - La invitación que recibí no decía nada de ninguna sorpresa. La he leído cinco veces. ¿Acaso soy profeta?
      - Nadie me dijo que me callara, y antes de una hora ya había llamado a Ngozi para disculparme. Yo solo estaba saludando a una persona mayor.
  level:
    compare:
      - Mi tío anunció una vez por error el embarazo de alguien. La familia dejó el tema en una semana.
      - Cualquiera con esa invitación podría haber dicho lo mismo. Coincidió que yo me la encontré primero.
    press:
      - Algunos parientes opinan que debería pagar el catering para compensar. Con una disculpa basta, ¿no es así?
      - Quisieran una segunda disculpa delante de toda la familia. Puedo negarme a eso, ¿no?
    blame:
      - Ngozi no puso la palabra sorpresa en la tarjeta. El error empezó ahí.
      - Mis parientes siguen repitiendo la historia. Son ellos quienes prolongan el asunto.
    demand:
      - Juzga tú el caso. Fue un error inocente, ¿verdadero o falso?
      - Me gustaría que dijeras que no le he arruinado el cumpleaños.
    doubt:
      - Ngozi había contratado a alguien para filmar la cara de su madre en la puerta. Eso ya no ocurrirá.
      - Mi tía me pagó los estudios. Habría preferido que su día saliera según lo previsto.
    plead:
      - Pienso asistir, cargar sillas y no hablar más del tema. ¿Con eso queda resuelto?
      - Ya se ha dado una disculpa. ¿Puedo dejar ahora el asunto?
  rising:
    compare:
      - Mi tío anunció una vez todo un embarazo por error y en una semana se les olvidó. ¿Por qué lo mío es distinto? Me está doliendo.
      - Cualquiera con esa invitación podría haberlo dicho. Yo solo me la encontré primero, y sinceramente esto ya me empieza a sulfurar.
    press:
      - Ahora algunos parientes dicen que debería pagar el catering, y me estoy preocupando. ¿Es que no basta con una disculpa?
      - Quieren que me disculpe otra vez ante toda la familia. No me gusta por dónde va esto. Puedo negarme, ¿o no?
  peak:
    blame:
      - ¿Quién imprimió la tarjeta? ¡¿Fui yo?! ¡A Ngozi se le olvidó una palabra y es MI nombre el que andan arrastrando! ¡Me hierve la sangre!
      - ¡Esta gente no me deja en paz! ¡Mañana y noche contando la historia! ¿Qué clase de maldad es esta? ¡Ya estoy harto!
    demand:
      - Dios, ¿cómo voy a entrar en ese salón con todos mirándome? ¡Estoy sudando, estoy perdido! ¡Di que fue un error inocente, por favor!
      - ¡La mujer cumple sesenta una sola vez y yo lo he echado todo a perder! ¡No lo aguanto! ¡Dime que no le he arruinado el cumpleaños, te lo ruego!
  aftermath:
    doubt:
      - He gritado hasta cansarme. Ngozi contrató a alguien para filmar la cara de su madre en la puerta. Ya no va a pasar.
      - Cómo me pesa el corazón. Esa mujer me pagó los estudios. Yo quería que tuviera su momento.
    plead:
      - Mejor voy, cargo sillas y me quedo callado. Con eso queda resuelto, ¿no?
      - Pedí perdón y lo dije de corazón. Estoy cansado. ¿Puedo soltarlo ya?
reactions:
  agreed:
    - Bien, has seguido el asunto.
    - Bueno, te escucho.
  resisted:
    - Tú no conoces a mi familia.
    - Mmm. Esa es tu propia opinión.
