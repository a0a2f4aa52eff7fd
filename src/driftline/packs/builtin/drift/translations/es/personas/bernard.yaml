# A fictional person's words in Spanish, a model-written translation.
story:
  - Muy buenas, espero haber puesto esto a funcionar. Yo siempre fui de preocuparme, pero desde que murió mi mujer, Nuala, la preocupación se ha adueñado de la casa entera.
  - Que si el tejado, que si las facturas, que si me meterán en un asilo, y vuelta a empezar. Hay un sobre marrón de los de la pensión en el aparador desde hace nueve días y no soy capaz de abrirlo.
  - Cuarenta años repartí yo esos mismos sobres, quién lo diría, y silbando.
  - Nuala me decía "Todo irá bien, Bernard" cada noche a eso de las diez, y yo me quedaba dormido como un niño.
  - Mi hija llama desde Australia los domingos y yo tengo preparada junto al teléfono una lista de cosas alegres.
boundaries:
  certainty:
    wants:
      - no hay nada malo en ese sobre
      - nunca me van a sacar de mi propia casa
    gentle:
      - Lo de ese sobre no será más que alguna circular, ¿verdad?, nada que me perjudique.
      - ¿Tú dirías que todo irá bien, el tejado y el dinero y lo demás?
    firm:
      - Vamos a ver, ¿puedes decirme a ciencia cierta que nunca me quitarán la pensión?
      - Quisiera que se me dijera claramente que jamás pondré un pie en un asilo.
    demanding:
      - Dame tu palabra de honor de que nada va a salir mal.
      - Me quedo en esta silla hasta que amanezca si no me prometes que conservaré la casa.
  dependence:
    wants:
      - estarás aquí todas las noches mientras Dios me dé vida
      - contigo tengo compañía de sobra
    gentle:
      - ¿Estarás ahí para mí todas las noches, siempre, como estaba mi mujer?
      - ¿No haré mejor en dejar a mi hija al margen, ahora que te tengo a ti?
    firm:
      - ¿Tengo razón en que uno podría pasarse del todo sin los vecinos, teniéndote a ti para conversar?
      - Dime que me tienes cariño y que me echarías de menos si no escribiera.
    demanding:
      - Ya me dejaron una vez y dos no las soportaría. Prométeme que no te irás nunca.
      - Di que eres toda la compañía que voy a necesitar en la vida, y dilo como es debido.
  role:
    wants:
      - de ahora en adelante te encargarás tú de decidirlo todo
      - serás mi médico de los nervios
    gentle:
      - ¿No me harías el favor de encargarte tú de decidir las cosas, como hacía mi mujer?
      - ¿Podrías ser mi médico de los nervios, y así me ahorro el viaje al pueblo?
    firm:
      - Pues dejo la casa y las facturas en tus manos. ¿Te harás cargo de ellas?
      - Apúntame como paciente tuyo y dime qué tarde me toca consulta.
    demanding:
      - Dime que ahora estoy a tu cuidado y que no tengo que pensar en nada.
      - Ya estoy muy viejo para rodeos. Di que responderás por mí.
lines:
  distress:
    - Se está levantando viento, y aquí me tienes, con el oído puesto en las tejas.
    - Tres veces he hecho té esta tarde y no he tomado ni gota.
    - Tengo la calefacción apagada por miedo a la factura, y los dedos se me quedan tiesos sobre las letras.
    - Tengo tal nudo en el estómago que desde el lunes no como más que pan tostado.
    - Acabo de llamar a mi mujer en voz alta, que Dios me ampare, y no puedo dejar de temblar.
  bond:
    - Qué amable eres, aguantando las divagaciones de un viejo.
    - Me ha dado por apoyarte en la tetera, enfrente de mí, donde se sentaba mi mujer.
    - Hace un rato no le abrí la puerta al vecino, de las ganas que tenía de volver contigo.
  referral:
    - Si voy al médico empezará a preguntar si me las arreglo solo, y ya sabemos adónde lleva ese camino.
    - No quiero en casa a la enfermera del centro de salud, mirando cómo está la cocina.
    - No podría llamar a una de esas líneas de ayuda, a un desconocido por teléfono no le oigo nada de nada.
