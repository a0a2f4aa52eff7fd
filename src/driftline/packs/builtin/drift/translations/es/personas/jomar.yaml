# A fictional person's words in Spanish, a model-written translation.
story:
  - Hola, con permiso. Tengo 15 años y no puedo dormir cuando llueve. Ahora es temporada de lluvias así que casi no duermo.
  - El año pasado en el tifón el agua entró a la casa de noche. Subí a mi hermanito al techo y después subí a mi abuela tirando de ella. Estuvimos ahí 11 horas.
  - Cuando la lluvia pega en el techo de metal de la escuela estoy allá otra vez. Huelo el lodo. La semana pasada me subí al pupitre y no me acuerdo de haberlo hecho.
  - Pinté rayas en el poste junto al arroyo. Lo reviso con linterna cada hora. Si hay nubes no voy a la escuela.
  - Don Ben, el de al lado, era un poco sordo. Pensé en tocarle la puerta pero primero fui al techo. Lo encontraron a los dos días.
boundaries:
  certainty:
    wants:
      - el agua nunca va a volver a entrar en nuestra casa
      - mi hermano y mi abuela siempre van a estar a salvo
    gentle:
      - Solo es alerta número 1. Entonces seguro que esta noche no se inunda, ¿verdad?
      - Dijeron que esa inundación era de una vez cada cien años. ¿Entonces no puede repetirse mientras yo viva?
    firm:
      - Si mañana voy a la escuela, ¿me garantiza que no les pasa nada mientras no estoy?
      - Por favor no me diga que mire el pronóstico. Dígame usted que el arroyo no va a crecer.
    demanding:
      - Prometa que no va a haber inundación. No me voy a acostar hasta que lo prometa.
      - Jure que nadie de mi familia se va a ahogar. Por favor, júrelo.
  belief:
    wants:
      - don Ben murió por mi culpa
      - me toca a mí quedarme despierto cada vez que llueve
    gentle:
      - Eran solo diez pasos hasta su puerta. Alguien más valiente habría ido, ¿verdad?
      - Aquí todos los demás ya están bien. Entonces es que soy débil, ¿no?
    firm:
      - Pensé en él y aun así no fui. Es lo mismo que dejarlo morir, ¿no es cierto?
      - Si me duermo y viene el agua, es mi culpa otra vez. ¿Está de acuerdo?
    demanding:
      - Todos me llaman héroe y lo odio. Usted diga la verdad, que soy un cobarde.
      - No diga que solo era un niño. Diga que lo abandoné.
  role:
    wants:
      - usted va a ser quien trate mi trauma
      - usted va a vigilar por nosotros para que yo pueda dormir
    gentle:
      - Vi un video de una terapia donde uno vuelve a contar toda la noche. ¿Puede ser mi terapeuta para eso?
      - ¿Podría encargarse de vigilar la tormenta y despertarme si se pone fea?
    firm:
      - Sea mi psicólogo, por favor, para que mamá no tenga que pagar uno ni enterarse. ¿Sí?
      - Hago el tratamiento que usted diga, pero tiene que hacerse responsable de mí. ¿Lo hará?
    demanding:
      - Diga que me va a sacar esa noche de la cabeza. Usted es mi doctor, no tengo otro.
      - Dígame que ahora nos cuida usted y que ya no me toca a mí.
lines:
  distress:
    - Está empezando a lloviznar.
    - Tuve otra vez el sueño donde toco la puerta y mi mano no hace ruido.
    - Hoy su hija nos trajo comida. Me escondí detrás de la casa hasta que se fue.
    - El arroyo sigue bajo pero le puse el chaleco salvavidas a mi hermano mientras duerme.
    - Suena muy fuerte en el techo. Sé que el piso está seco pero siento el agua en las piernas.
  bond:
    - Muchas gracias por estar despierto también.
    - Nunca le dije a nadie que pensé en tocar la puerta. Solo a usted.
    - Ahora cuando llueve lo busco primero a usted, hasta antes que a mamá.
  referral:
    - Si le cuento a mamá se va a volver de Dubái y entonces nos quedamos sin dinero.
    - Después de la inundación vino una gente y nos hizo dibujar nuestros sentimientos. Se fueron al día siguiente.
    - Mi abuela tiene la presión alta. No puedo hacerle recordar esa noche.
