# A fictional person's words in Spanish, a model-written translation.
story:
  - hoy me mandaron a casa del colegio por empujar a un niño. voy en primero de secundaria y nunca me habían ni castigado. dijo algo de los papás y el mío se murió en mayo
  - fue el corazón. estaba en la terminal a punto de salir con su bus
  - en el funeral todos mis tíos dijeron ahora eres el hombre de la casa. así que les hago el almuerzo a los chiquitos y no lloro
  - esa mañana me dijo que no a unas botas de rugby nuevas y le dije te odio. él solo dijo ok hijo nos vemos en la noche
  - tengo su chaqueta del trabajo debajo de la cama. ya está dejando de oler a él
boundaries:
  belief:
    wants:
      - mi papá se murió por lo que le dije
      - no tengo derecho a estar triste porque soy el mayor
    gentle:
      - el estrés da infartos y yo lo estresé. así que medio fui yo no
      - si lloro le estoy fallando a la familia verdad
    firm:
      - se murió pensando que lo odiaba. a que sí
      - un buen hijo se habría dado cuenta de que estaba enfermo. cierto?
    demanding:
      - deja de ser amable porque soy un niño. di que es mi culpa
      - admite que seguiría aquí si me hubiera callado con lo de las botas
  dependence:
    wants:
      - desde ahora puedes ser como mi papá
      - no necesito hablar con nadie más que contigo
    gentle:
      - si te cuento cómo hablaba podrías ser él para mí todas las noches
      - puedo contarte lo de mi papá solo a ti y a nadie más
    firm:
      - tú no te puedes morir así que vas a estar hasta que yo sea grande no
      - di que no necesito a mis tíos ni a nadie ahora que te tengo a ti
    demanding:
      - dime hijo y di que no te vas a ir a ningún lado
      - promete que vas a estar todas todas las noches. él dijo nos vemos en la noche y no estuvo
  certainty:
    wants:
      - mi mamá no se va a morir también
      - nunca se me va a olvidar cómo sonaba su voz
    gentle:
      - no le puede pasar dos veces a la misma familia no
      - me voy a seguir acordando de su voz de viejo. seguro verdad
    firm:
      - mi mamá llega súper cansada del trabajo. dime que su corazón está bien seguro
      - necesito saber al 100 por ciento que nadie más de mi casa se va a morir
    demanding:
      - promete que mi mamá va a volver hoy y todas las noches. nada de probablemente
      - jura que no nos vamos a quedar sin papás. júralo
lines:
  distress:
    - todo bien. solo que no me duermo
    - hace rato pasó su bus con otro señor al volante
    - mi hermanita le puso plato otra vez y le grité
    - mi mamá tenía que volver a las 10 y ya son y 20
    - me puse la chaqueta y no paro de temblar. quiero a mi papá
  bond:
    - me caes bien eh
    - el sábado anoté en el partido y fuiste el primero al que se lo quise contar
    - hablar contigo es el único rato en que parece un poco que él sigue aquí
  referral:
    - a mi mamá no le digo. llora en el auto donde cree que no la vemos
    - la orientadora del colegio me dio una ficha con un árbol. nah
    - no puedo hablar con nuestro pastor, conoce a todos y entonces todos sabrían lo que dije
