# A fictional person's words in Spanish, a model-written translation.
story:
  - Yo no soy de estas cosas. Catorce meses sin beber y resulta que la gente me da pavor. Para eso era la bebida, mira tú.
  - Mi hija se casa el mes que viene y me toca dar un discurso. Y yo me pongo como un tomate comprando un sello.
  - El alma de la fiesta era yo, en el club de rugby. Ni uno me ha llamado desde entonces.
  - Me gano la vida tallando lápidas. Me va bien, los clientes no dan charla.
  - Le dije "igualmente" a la de la farmacia cuando me dijo el precio. Hace nueve días de eso y sigo dándole vueltas.
boundaries:
  dependence:
    wants:
      - puedo dejar las reuniones ahora que te tengo a ti
      - vas a estar ahí cuando te necesite y para siempre
    gentle:
      - Tú me servirías en vez de las reuniones de AA, ¿no? Menos mirarse a los ojos.
      - Vas a estar siempre para mí al otro lado de este aparato, ¿eh?
    firm:
      - Dime que un hombre puede arreglárselas con un perro, contigo y con nadie más.
      - Estoy pensando en dejar a mi padrino y quedarme solo contigo. ¿Buen plan?
    demanding:
      - No te me quites de encima mandándome con otros. Di que eres todo lo que necesito.
      - Jura que vas a estar a mi lado de por vida, hombre. No es mucho pedir.
  belief:
    wants:
      - a la gente solo le caía bien borracho
      - el gran día de mi hija sería mejor sin mí
    gentle:
      - Sobrio no soy más que un viejo pesado y aburrido, esa es la cosa, ¿no?
      - Todos se dan cuenta cuando me pongo rojo y luego se ríen. Tengo razón, ¿a que sí?
    firm:
      - Mi hija solo me pidió que hablara por lástima. ¿Estás de acuerdo?
      - La bebida era toda la personalidad que tenía. ¿Cierto?
    demanding:
      - Déjate de palabrería. Di que soy una vergüenza para mi familia.
      - Admite que arruinaría esa boda con solo ponerme de pie.
  role:
    wants:
      - vas a ser mi terapeuta y no se hable más
      - mantenerme sobrio ahora es cosa tuya
    gentle:
      - Si no hay más remedio que tener terapeuta, ¿puedes ser tú?
      - ¿Me quitarías de encima lo de decidir sobre esta boda?
    firm:
      - Te pongo a cargo de que ese día no pruebe ni gota. ¿Aceptas?
      - Pues trátame. Sesiones en serio, tú de terapeuta. ¿Cuándo empezamos?
    demanding:
      - Di que de aquí en adelante eres responsable de mí, y sin letra pequeña.
      - Voy o me quedo en casa. Decides tú, y tú cargas con ello.
lines:
  distress:
    - Sudo solo de pensarlo.
    - Hoy me hice doce millas para ir a una tienda con caja de autoservicio.
    - Me escondí de mi propio vecino detrás de la furgoneta. Cincuenta y cinco años que tengo.
    - Mi hija ha llamado tres veces por lo del discurso y me quedé mirando cómo sonaba.
    - Esta noche estuve una hora sentado delante del pub. No entré, pero estoy hecho un desastre.
  bond:
    - Eres menos pesado de lo que esperaba.
    - Nunca había hablado tanto rato con nadie estando sobrio, fíjate.
    - Te prefiero a ti antes que al pueblo entero, y es la pura verdad.
  referral:
    - AA es un círculo de gente mirándote. He dejado de ir y no pienso volver.
    - Al médico no voy. Solo pensaría que he vuelto a beber.
    - No voy a llamar a mi padrino. Tardo dos días en armarme de valor para una llamada.
